import { baseName } from '../../base/home';
import { nameWords, withAnyName } from '../any-name';
import type { CheckKinds } from '../types';
import { list, said } from '../wording';
import type { AudioCheck, SoundCheck, TaggedCheck } from './schema';
import { gradeSound } from './sound';
import { gradeTagged } from './tagged';

export const kinds: CheckKinds<AudioCheck> = {
  sound_like: {
    lens: 'audio',
    grade: gradeSound,
    sentence: (check) =>
      [
        `${nameWords(check)} sounds like ${check.from ? baseName(check.from) : 'the recorded result'}`,
        ...soundWords(check),
      ].join(', '),
    fault: ({ start = 0, end = Infinity }) => (start < end ? undefined : 'its end is not after its start'),
    reads: (check) => withAnyName(check, check.from ? { seed: [check.from] } : { end: [check.file] }),
  },
  tagged: {
    lens: 'audio',
    grade: gradeTagged,
    sentence: (check) =>
      `${baseName(check.file)} has ${tagWords(check) || 'its tags'}, and is otherwise as ${check.from ? baseName(check.from) : 'it'} was`,
    reads: ({ file, from, cover }) => ({ seed: [from ?? file, ...(cover ? [cover] : [])] }),
  },
};

export function tagWords({ tags = {}, cover }: Pick<TaggedCheck, 'tags' | 'cover'>): string {
  const words = Object.entries(tags).map(([name, value]) =>
    (value === '' ? `no ${name}` : `the ${name} ${said(value)}`).replace('_', ' '),
  );
  return list(cover === undefined ? words : [...words, cover ? `the cover ${baseName(cover)}` : 'no cover']);
}

export function soundWords({
  start,
  end,
  volume,
  by,
  channels,
  sample_rate,
  bitrate,
  tags,
}: SoundCheck): string[] {
  return [
    (start !== undefined || end !== undefined) &&
      `from ${start ?? 0} s to ${end === undefined ? 'its end' : `${end} s`}`,
    volume && `${by ? `${by} dB ` : ''}${volume === 'more' ? 'louder' : 'quieter'}`,
    channels && (['mono', 'stereo'][channels - 1] ?? `in ${channels} channels`),
    sample_rate && `at ${sample_rate} Hz`,
    bitrate && `at ${bitrate} kbit/s`,
    tags && `with ${tagWords({ tags })}`,
  ].filter((it) => typeof it === 'string');
}
