import { InputError } from '../engine/base/errors';
import { TARGETS } from '../engine/bundle/types';
import type { ExportOptions } from '../node/export';
import { wholeNumber, type Values } from './command';

const MAX_INSTANCES = 10_000;

/** The options that say which bundle is meant. */
export const BUNDLE_OPTIONS = {
  target: { value: 'NAME', help: `The harness: ${TARGETS.join(', ')}` },
  instances: {
    value: 'N',
    help: 'Make N tasks of one that has parameters, start variants or several prompts',
  },
  'random-seed': { value: 'S', help: 'Decides which instances are made; 0 by default' },
} as const;

export function bundleOptions(values: Values<typeof BUNDLE_OPTIONS>): ExportOptions {
  const { instances, 'random-seed': randomSeed } = values;
  const target = TARGETS.find((it) => it === values.target);
  if (values.target !== undefined && !target)
    throw new InputError(`There is no target "${values.target}". The targets are: ${TARGETS.join(', ')}.`);
  if (randomSeed !== undefined && instances === undefined)
    throw new InputError('--random-seed needs --instances.');
  return {
    target,
    instances: instances === undefined ? undefined : wholeNumber('instances', instances, 1, MAX_INSTANCES),
    randomSeed:
      randomSeed === undefined
        ? undefined
        : wholeNumber('random-seed', randomSeed, 0, Number.MAX_SAFE_INTEGER),
  };
}
