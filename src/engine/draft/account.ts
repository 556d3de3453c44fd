import type { Check } from '../task/schema';
import { describeCheck } from '../task/words';
import type { Draft } from './types';

export function account(_draft: Draft, checks: readonly Check[]): string {
  return checks.map(describeCheck).join('\n');
}
