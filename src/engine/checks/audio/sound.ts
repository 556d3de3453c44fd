import type { HomeViews } from '../../capture/types';
import { findSound } from '../../formats/audio/likeness';
import type { Media } from '../../formats/audio/model';
import { soundOf, type Sound } from '../../formats/audio/sound';
import { madePath } from '../any-name';
import { requireMade, requireReference, requireView } from '../open-file';
import { failed, PASSED } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import type { SoundCheck } from './schema';
import { tagFault } from './tagged';

export const SECONDS_WITHIN = 0.25;
/** In decibels. A low bitrate loses a little, and tools mix two channels into one at different levels. */
export const SAME_VOLUME = { within: 1.2, ifRemixed: 3.6 };

export function gradeSound(check: SoundCheck, input: GradeInput): Outcome {
  const { seed, end } = requireReference(input);
  const [views, path] = check.from ? [seed, check.from] : [end, check.file];
  const source = requireView<Media>(views, path, 'audio');
  const made = madePath(check, input);
  const found = requireMade<Media>(input.views, made, 'audio');
  const fault =
    factFault(check, found) ??
    tagFault(check.tags ?? {}, found) ??
    soundFault(check, soundAt(views, path), soundAt(input.views, made), source.channels !== found.channels);
  return fault ? failed(fault) : PASSED;
}

export function soundAt(views: HomeViews, path: string): Sound {
  return soundOf(views.parsed(path)!.bytes);
}

function factFault(check: SoundCheck, found: Media): string | undefined {
  const isOff = (fact: 'channels' | 'sample_rate' | 'bitrate'): boolean =>
    check[fact] !== undefined &&
    Math.abs((found[fact] ?? 0) - check[fact]) > (fact === 'bitrate' ? 0.04 * check[fact] : 0);
  const fact = (['channels', 'sample_rate', 'bitrate'] as const).find(isOff);
  return fact && `it has ${found[fact]} for its ${fact.replace('_', ' ')}, not ${check[fact]}`;
}

export function soundFault(
  check: Omit<SoundCheck, 'kind' | 'file'>,
  source: Sound,
  found: Sound,
  isRemixed = false,
): string | undefined {
  const { start = 0, end = source.seconds, tolerance = SECONDS_WITHIN, volume, by } = check;
  if (Math.abs(found.seconds - (end - start)) > 2 * tolerance)
    return `it lasts ${found.seconds.toFixed(1)} s, not ${(end - start).toFixed(1)} s`;
  const starts = [start, end - found.seconds];
  const match = findSound(source, found, Math.max(...starts) - tolerance, Math.min(...starts) + tolerance);
  if (!match) return 'it holds another sound';
  const louder = volume === 'less' ? -match.gain : match.gain;
  const isRight = !volume
    ? Math.abs(louder) <= SAME_VOLUME[isRemixed ? 'ifRemixed' : 'within']
    : by
      ? Math.abs(louder - by) <= 1
      : louder > SAME_VOLUME.within && louder < 40;
  return isRight ? undefined : `its volume has changed by ${match.gain.toFixed(1)} dB`;
}
