import { readFileSync } from 'node:fs';
import type { VerifierParts } from '../engine/bundle/types';
import { packagePath } from './package-root';

export function loadVerifierParts(): VerifierParts {
  return JSON.parse(readFileSync(packagePath('lib/verifier-parts.json'), 'utf8'));
}
