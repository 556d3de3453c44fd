import { InputError } from '../base/errors';
import type { Capture, CapturedState, RecordingOptions } from './types';

export interface ChosenStates {
  seed: CapturedState;
  end: CapturedState;
  attempts: CapturedState[];
  variants: { name: string; seed: CapturedState; end: CapturedState }[];
}

export function chooseStates(capture: Capture, options: RecordingOptions): ChosenStates {
  const seed = stateNamed(capture, options.seedCheckpoint, 'seed');
  const end = stateNamed(capture, options.endCheckpoint, 'end');
  const endTime = capture.timeline.lastIndexOf(end.name);
  if (endTime >= 0 && endTime < capture.timeline.indexOf(seed.name)) {
    throw new InputError(
      `${capture.name}: the end checkpoint "${end.name}" comes before the seed checkpoint "${seed.name}". Swap them.`,
    );
  }
  const others = capture.states.filter((state) => state !== seed && state !== end);
  const variants = others.flatMap((start) => {
    const name = /^(?:seed|before)-(.+)$/.exec(start.name)?.[1];
    if (name === undefined) return [];
    const finish = others.find((state) => state.name === `end-${name}` || state.name === `after-${name}`);
    if (finish || seed === end) return [{ name, seed: start, end: finish ?? start }];
    if (capture.timeline.includes(start.name)) return [];
    throw new InputError(
      `${capture.name} has ${start.name}/ but no end-${name}/. Record the end of that start variant, or remove it.`,
    );
  });
  return { seed, end, attempts: others.filter((state) => state.label), variants };
}

function stateNamed(capture: Capture, chosen: string | undefined, part: 'seed' | 'end'): CapturedState {
  const name = chosen ?? capture[part];
  const matches = capture.states.filter((state) => state.name === name);
  if (matches.length > 1 && chosen !== undefined) {
    throw new InputError(
      `${capture.name} has ${matches.length} checkpoints named "${name}". Choose one whose name is its own.`,
    );
  }
  const state = matches.at(part === 'seed' ? 0 : -1);
  if (state) return state;
  const names = capture.states.map((it) => it.name).join(', ');
  throw new InputError(
    `${capture.name} has no checkpoint "${name}" to take as the ${part}. It has: ${names}.`,
  );
}
