import { baseName } from '../../base/home';
import { jsonEqual, own } from '../../base/json-value';
import { soundWords, tagWords } from '../../checks/audio/index';
import type { SoundCheck, TaggedCheck } from '../../checks/audio/schema';
import { SAME_VOLUME, SECONDS_WITHIN, soundAt, soundFault } from '../../checks/audio/sound';
import { COUNTS } from '../../checks/audio/tagged';
import { viewIfAny } from '../../checks/open-file';
import { findSound } from '../../formats/audio/likeness';
import { contentDigest, type Media } from '../../formats/audio/model';
import { levelAt, STEP, type Sound } from '../../formats/audio/sound';
import { compact, round } from '../../formats/compact';
import type { HomeViews } from '../../capture/types';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { madeFileEdit, madeFiles, numbersIn, similarTo, sourcesFor } from './files-of';

const SOUNDS_DECODED = 12;
const BY_EAR_WITHIN = 0.6;

/** A sound file tagged, trimmed, converted or changed in volume; failing that, one that sounds as recorded. */
export const recogniseSounds: Recogniser = (context) =>
  madeFiles(context, 'audio').flatMap(({ path }): NamedEdit[] => {
    const made = mediaAt(context.reference.end, path);
    const sources = [...sourcesFor(path, ['audio'], context)];
    const twin = sources.find((it) => mediaAt(context.reference.seed, it).content === made.content);
    const check = twin ? tagged(path, made, twin, context) : soundLike(path, made, sources, context);
    if (!check) return [];
    const name = baseName(path);
    const opening =
      check.from && check.from !== path ? `Save ${baseName(check.from)} as ${name}` : `Save ${name}`;
    const sentence =
      check.kind === 'tagged'
        ? `${opening} with ${tagWords(check)}`
        : [check.from ? opening : `Make ${name} sound as recorded`, ...soundWords(check)].join(', ');
    const reason = 'a sound file is its tags and its sound, whatever wrote it';
    if (check.kind === 'tagged')
      return [
        { sentence, file: path, files: [path], checks: [check], rules: [similarTo(path, reason, 'tagged')] },
      ];
    return [madeFileEdit(sentence, check, check.from ? [check.from] : [], reason, context)];
  });

function mediaAt(views: HomeViews, path: string): Media {
  return viewIfAny<Media>(views, path, 'audio')!;
}

function tagged(
  file: string,
  made: Media,
  from: string,
  { reference: { seed }, prompt }: EditContext,
): TaggedCheck | undefined {
  const source = mediaAt(seed, from);
  const tags = Object.keys({ ...source.tags, ...made.tags })
    .filter((name) => own(source.tags, name) !== own(made.tags, name))
    .filter(
      (name) =>
        !COUNTS.includes(name) || /total|\d ?(of|\/) ?\d/.test(prompt.instruction) || own(source.tags, name),
    )
    .map((name) => [name, own(made.tags, name) ?? '']);
  const isCover = (path: string): boolean =>
    seed.lensFor(path) === 'picture' && jsonEqual([contentDigest([seed.parsed(path)!.bytes])], made.covers);
  const cover = jsonEqual(source.covers, made.covers)
    ? undefined
    : made.covers
      ? seed.home.paths.find(isCover)
      : '';
  if (tags.length === 0 && cover === undefined) return undefined;
  return compact<TaggedCheck>({
    kind: 'tagged',
    file,
    from: from === file ? undefined : from,
    tags: Object.fromEntries(tags),
    cover,
  });
}

function decoded(views: HomeViews, path: string): Sound | undefined {
  try {
    return soundAt(views, path);
  } catch {
    return undefined;
  }
}

function soundLike(
  file: string,
  made: Media,
  sources: readonly string[],
  context: EditContext,
): SoundCheck | undefined {
  const { seed, end } = context.reference;
  const sound = decoded(end, file);
  if (!sound) return undefined;
  const heard: Sound[] = [];
  for (const from of sources.slice(0, SOUNDS_DECODED)) {
    const source = decoded(seed, from);
    if (!source) continue;
    heard.push(source);
    const match =
      sound.seconds <= source.seconds + SECONDS_WITHIN
        ? findSound(source, sound, 0, source.seconds - sound.seconds + SECONDS_WITHIN)
        : undefined;
    if (!match) continue;
    const before = mediaAt(seed, from);
    const changes = compact({
      ...trimOf(file, match.start, sound, source, context),
      ...volumeOf(file, match.gain, before.channels !== made.channels, context),
    });
    const facts = factsOf(made, before, context);
    const isIdle =
      made.kind === before.kind &&
      Object.keys(changes).length === 0 &&
      Object.entries(facts).every(([name, value]) => jsonEqual(value, before[name as keyof Media]));
    return isIdle ? undefined : { kind: 'sound_like', file, from, ...changes, ...facts };
  }
  const isToldApart = heard.every((source) => soundFault({}, sound, source));
  return isToldApart ? { kind: 'sound_like', file, ...factsOf(made, undefined, context) } : undefined;
}

function trimOf(
  file: string,
  found: number,
  sound: Sound,
  source: Sound,
  context: EditContext,
): Partial<SoundCheck> {
  const clock = [...context.prompt.text.matchAll(/(\d+):(\d\d(?:\.\d+)?)/g)].map(
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  const given = [...numbersIn(context), ...clock].flatMap((it) => [it, source.seconds - it]);
  // A recording made with the mouse is a little off the time that the prompt gives.
  const snapped = (time: number): number => round(given.find((it) => Math.abs(it - time) < 0.15) ?? time, 2);
  const start = found > 0.1 ? snapped(found) : undefined;
  const end = found + sound.seconds < source.seconds - 0.1 ? snapped(found + sound.seconds) : undefined;
  const cut = source.seconds - sound.seconds;
  if (start === undefined && end === undefined) return {};
  const isByEar =
    given.length === 0 &&
    !cutsOnlySilence(source, start ?? 0, end ?? source.seconds) &&
    context.ask({
      id: `sound-trim:${file}`,
      text: `How exactly must ${baseName(file)} be trimmed?`,
      chosen: 'near',
      options: [
        { id: 'near', text: `Within ${BY_EAR_WITHIN} s of the recording` },
        {
          id: 'exact',
          text: `Within ${SECONDS_WITHIN} s`,
          add_to_prompt: `Keep the part from ${start ?? 0} s to ${end ?? round(source.seconds, 1)} s.`,
        },
      ],
      weight: 0.5,
    }) === 'near';
  const tolerance = round(Math.min(isByEar ? BY_EAR_WITHIN : SECONDS_WITHIN, cut / 3), 2);
  return { start, end, tolerance: tolerance === SECONDS_WITHIN ? undefined : tolerance };
}

/** Then the right place to cut is plain to see, and a looser one would lose the start of the sound. */
function cutsOnlySilence(source: Sound, start: number, end: number): boolean {
  let [kept, cut] = [0, 0];
  for (let step = 0; step < source.steps; step++) {
    if (step * STEP > start - 0.1 && step * STEP < end + 0.1) kept = Math.max(kept, levelAt(source, step));
    else cut = Math.max(cut, levelAt(source, step));
  }
  return cut < 0.05 * kept;
}

function volumeOf(file: string, gain: number, isRemixed: boolean, context: EditContext): Partial<SoundCheck> {
  if (Math.abs(gain) <= SAME_VOLUME[isRemixed ? 'ifRemixed' : 'within']) return {};
  const chosen = context.ask({
    id: `sound-amount:${file}`,
    text: `Must the volume of ${baseName(file)} change by ${Math.abs(gain).toFixed(1)} dB, as recorded?`,
    chosen:
      numbersIn(context).length > 0 || /half|twice|double/.test(context.prompt.instruction) ? 'same' : 'any',
    options: [
      { id: 'any', text: 'No, any plain change in that direction' },
      { id: 'same', text: 'Yes, within 1 dB' },
    ],
    weight: 0.6,
  });
  return { volume: gain > 0 ? 'more' : 'less', by: chosen === 'same' ? round(Math.abs(gain), 1) : undefined };
}

/** What the prompt gives of the file's make. Encoders differ in the rest, and in the tags that they carry over. */
function factsOf(made: Media, source: Media | undefined, context: EditContext): Partial<SoundCheck> {
  const { prompt } = context;
  const numbers = numbersIn(context);
  const rate = made.sample_rate ?? 0;
  const keepsTags = /\btag|metadata/.test(prompt.instruction);
  const tags = Object.entries(made.tags).filter(([name, value]) => {
    const isKept = own(source?.tags ?? {}, name) === value;
    return isKept
      ? keepsTags && ['title', 'artist', 'album'].includes(name)
      : !prompt.instruction.trim() ||
          prompt.says(String(value)) ||
          (numbers.includes(Number(value)) && prompt.mentions(name) > 0);
  });
  return compact({
    channels:
      /mono|stereo|channel/.test(prompt.instruction) || made.channels! < (source?.channels ?? 0)
        ? made.channels
        : undefined,
    sample_rate: numbers.some((it) => it === rate || (it === rate / 1000 && /khz/.test(prompt.instruction)))
      ? rate
      : undefined,
    bitrate: numbers.find((it) => it >= 32 && Math.abs(it - (made.bitrate ?? 0)) <= 0.03 * it),
    tags: Object.fromEntries(tags),
  });
}
