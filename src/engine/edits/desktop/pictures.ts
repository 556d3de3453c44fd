import { baseName } from '../../base/home';
import { MEASURES } from '../../checks/picture/colors';
import { hasShape, pictureAt, pictureFault, type PictureWanted } from '../../checks/picture/grade';
import { changeWords } from '../../checks/picture/index';
import { compact, round } from '../../formats/compact';
import { overlapOf } from '../../formats/picture/find-crop';
import { wholeOf } from '../../formats/picture/likeness';
import type { Picture } from '../../formats/picture/picture';
import type { Pose, Region } from '../../formats/picture/pixels';
import { isEnglish } from '../../task/prompt/clauses';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { madeFiles, numbersIn, madeFileEdit, sourcesFor } from './files-of';
import { cropChange, wholeChange, type PictureChange } from './picture-changes';

const CROP_SOURCES_TRIED = 6;
const MEASURED_OVERLAP = 0.88;
const SPEAKS_OF_SHAPE = /square|ratio|shape|proportion|\d ?(:|x|×|by|to) ?\d/;
const SPEAKS_OF_SUBJECT = /\b(only|just|around|to) (the|my|his|her|our)\b/;
const SPEAKS_OF_PLACE =
  /half|third|quarter|corner|cent|middle|the (left|right)|top|bottom|upper|lower|border|margin|edge|side|strip/;
const USUAL_RATIOS = [1, 4 / 3, 3 / 2, 16 / 9, 5 / 4, 2, 3].flatMap((it) => [it, 1 / it]);
const MEASURE_WORDS = {
  brightness: /bright|dark|\blight|expos|\bdim/,
  contrast: /contrast/,
  sharpness: /blur|sharp|soft|crisp|focus/,
  saturation: /saturat|vivid|vibran|colou?rful|muted/,
};
const UPPER_LIMIT =
  /at most|no (more|larger|bigger|wider|taller|higher) than|not exceed|\bmax|or (less|smaller|fewer)|up to \d/;

interface Subject {
  context: EditContext;
  path: string;
  made: Picture;
}

/** A picture converted, resized, cropped, turned or changed in tone; failing that, one that looks as recorded. */
export const recognisePictures: Recogniser = (context) =>
  madeFiles(context, 'picture').flatMap(({ path }) => {
    const subject = { context, path, made: pictureAt(context.reference.end, path) };
    const wanted = derivationOf(subject) ?? likeRecorded(subject);
    return wanted ? editOf(subject, compact(wanted)) : [];
  });

function editOf({ context, path, made }: Subject, wanted: PictureWanted): NamedEdit {
  const [name, changes] = [baseName(path), changeWords(wanted).join(', ')];
  const origin =
    wanted.from && wanted.from !== path ? `Save ${baseName(wanted.from)} as ${name}` : `Save ${name}`;
  const sentence = wanted.from
    ? changes
      ? `${origin}, ${changes}`
      : `${origin}, a ${made.kind.toUpperCase()}`
    : `Make ${name} look as recorded${changes && `, ${changes}`}`;
  const reason = 'a picture is what it shows, whatever encoded it';
  return madeFileEdit(
    sentence,
    { kind: 'picture_like', file: path, ...wanted },
    wanted.from ? [wanted.from] : [],
    reason,
    context,
  );
}

function derivationOf(subject: Subject): PictureWanted | undefined {
  const { context, path, made } = subject;
  const named = [...MEASURES, 'sharpness' as const].filter((measure) =>
    MEASURE_WORDS[measure].test(context.prompt.instruction),
  );
  const tried: string[] = [];
  const from = (source: string, find: typeof wholeChange): PictureWanted | undefined => {
    const picture = pictureAt(context.reference.seed, source);
    const change = find(picture, made, named);
    const wanted = change && wantedOf(subject, source, picture, change);
    // Nothing of the edit was told apart, if a plain copy would do.
    const isIdle =
      wanted && picture.kind === made.kind && !wanted.max_bytes && !pictureFault(wanted, picture, picture);
    return isIdle ? undefined : wanted;
  };
  for (const source of sourcesFor(path, ['picture'], context)) {
    const wanted =
      from(source, wholeChange) ??
      (tried.push(source) <= CROP_SOURCES_TRIED ? from(source, cropChange) : undefined);
    if (wanted) return wanted;
  }
  return undefined;
}

/** Only where the likeness is fine enough to tell the edit from the pictures that were there. */
function likeRecorded({ context, path, made }: Subject): PictureWanted | undefined {
  const sources = [...sourcesFor(path, ['picture'], context)].map((it) =>
    pictureAt(context.reference.seed, it),
  );
  const isTransparent = ({ pixels }: Picture): boolean =>
    pixels.data.some((value, at) => at % 4 === 3 && value < 128);
  const isCutOut =
    isTransparent(made) &&
    sources.some((it) => it.width === made.width && it.height === made.height && !isTransparent(it));
  const guesses: PictureWanted[] = isCutOut ? [{ cut_out: true }, {}] : [{}];
  return guesses.find((wanted) => sources.every((source) => pictureFault(wanted, made, source)));
}

function wantedOf(subject: Subject, from: string, source: Picture, change: PictureChange): PictureWanted {
  const { context, made } = subject;
  const isPaletted =
    made.palette &&
    !source.palette &&
    made.kind !== 'gif' &&
    /palette|index/.test(context.prompt.instruction);
  const maxBytes = byteLimit(subject, from);
  return {
    from,
    ...poseFields(change.pose),
    ...(change.crop
      ? cropFields(subject, source, change.crop)
      : sizeFields(subject, source, change.pose, maxBytes !== undefined)),
    max_bytes: maxBytes,
    ...(isPaletted && { colors: 'palette' }),
    ...change.colors,
    by: amountOf(subject, change),
  };
}

function poseFields({ turn, mirrored }: Pose): PictureWanted {
  if (mirrored && turn === 180) return { flip: 'vertical' };
  return { flip: mirrored ? 'horizontal' : undefined, turn: turn || undefined };
}

/** A size in the prompt that the source is over and the result is under. */
function byteLimit({ context, path }: Subject, from: string): number | undefined {
  const [, count, unit] =
    /(\d+(?:\.\d+)?) ?([km])(?:i?b|(?:ilo|ega)bytes?)\b/.exec(context.prompt.instruction) ?? [];
  const limit = Math.floor(Number(count) * (unit === 'k' ? 1024 : 1024 ** 2));
  const { seed, end } = context.reference;
  return end.parsed(path)!.bytes.length <= limit && limit < seed.parsed(from)!.bytes.length
    ? limit
    : undefined;
}

function sizeFields(
  { context, path, made }: Subject,
  source: Picture,
  { turn }: Pose,
  isLimitedInBytes: boolean,
): PictureWanted {
  const [across, down] = turn % 180 ? [source.height, source.width] : [source.width, source.height];
  const numbers = numbersIn(context);
  const [givesWidth, givesHeight] = [numbers.includes(made.width), numbers.includes(made.height)];
  if (isLimitedInBytes && !givesWidth && !givesHeight) return { width: across, or_smaller: true };
  if (made.width === across && made.height === down) return {};
  if (!hasShape(made, across / down)) return { width: made.width, height: made.height };
  const size = givesHeight && !givesWidth ? { height: made.height } : { width: made.width };
  if (made.width > across) return size;
  if (UPPER_LIMIT.test(context.prompt.instruction)) {
    // The recording may have stayed well within the limit.
    const [limit] = numbers.filter(
      (it) => it >= Math.max(made.width, made.height) && it < Math.max(across, down),
    );
    const side = /wide|width/.test(context.prompt.instruction) || across >= down ? 'width' : 'height';
    return { ...(givesWidth || givesHeight || !limit ? size : { [side]: limit }), or_smaller: true };
  }
  if (givesWidth || givesHeight) return size;
  const chosen = context.ask({
    id: `picture-size:${path}`,
    text: `Must ${baseName(path)} be ${made.width} × ${made.height}?`,
    chosen: 'same',
    options: [
      { id: 'same', text: 'Yes, that size', add_to_prompt: `Make it ${made.width} pixels wide.` },
      { id: 'smaller', text: 'No, any smaller size' },
    ],
    weight: 0.7,
  });
  return chosen === 'same' ? size : { width: across - 1, or_smaller: true };
}

function cropFields({ context, path, made }: Subject, source: Picture, region: Region): PictureWanted {
  const [x, y, width, height] = [region.x, region.y, region.width, region.height].map(Math.round) as [
    number,
    number,
    number,
    number,
  ];
  const numbers = numbersIn(context);
  const isResized = width * height !== made.width * made.height;
  const givesSize = numbers.includes(made.width) && numbers.includes(made.height);
  const shape: PictureWanted =
    givesSize || isResized
      ? { width: made.width, height: made.height }
      : {
          ratio: USUAL_RATIOS.map((it) => round(it, 4)).find(
            (it) =>
              hasShape(made, it) &&
              (SPEAKS_OF_SHAPE.test(context.prompt.instruction) || !isEnglish(context.prompt.text)),
          ),
        };
  const crop = { x, y, width, height };
  const margins = [x, y, source.width - x - width, source.height - y - height].filter((it) => it > 0);
  const others = numbers.filter((it) => it !== made.width && it !== made.height);
  const givesPlace = givesSize
    ? [x, y].every((it) => it === 0 || numbers.includes(it)) && (others.length > 0 || x + y === 0)
    : margins.every((it) => numbers.includes(it));
  if (givesPlace) return { crop, ...shape };
  const chosen = context.ask({
    id: `picture-crop:${path}`,
    text: `Which part of the picture must ${baseName(path)} show?`,
    chosen: 'near',
    options: [
      { id: 'near', text: 'About the recorded part' },
      {
        id: 'exact',
        text: 'Exactly the recorded part',
        add_to_prompt: `Crop it to ${width} × ${height} pixels, from ${x}, ${y}.`,
      },
      ...(shape.width || shape.ratio ? [{ id: 'any', text: 'Any part of that shape' }] : []),
    ],
    weight: 0.8,
  });
  if (chosen !== 'near') return { crop, ...shape, overlap: chosen === 'any' ? 0 : undefined };
  const { instruction } = context.prompt;
  const isOfSubject =
    SPEAKS_OF_SUBJECT.test(instruction) &&
    !SPEAKS_OF_PLACE.test(instruction) &&
    !SPEAKS_OF_SHAPE.test(instruction);
  // A half, a corner or the very middle was measured out, unless the prompt names only a subject.
  const isMeasured =
    !isOfSubject &&
    [
      [x, source.width - x - width],
      [y, source.height - y - height],
    ].every(([a, b]) => a! <= 1 || b! <= 1 || Math.abs(a! - b!) <= 2);
  // Nearer to the recorded part than that is to the whole picture, so that no crop at all fails.
  const overlap = Math.min(
    0.98,
    round(Math.max(MEASURED_OVERLAP, (1 + overlapOf(region, wholeOf(source))) / 2), 2),
  );
  return { crop, ...shape, ...(isMeasured ? { overlap } : { around: true }) };
}

/** How far the tone must move, where the prompt gives an amount or the author wants one. */
function amountOf({ context, path, made }: Subject, { colors, steps }: PictureChange): number | undefined {
  const measure = MEASURES.find((it) => colors[it]);
  if (!measure) return undefined;
  const words = context.prompt.instruction.replace(
    /quality\D{0,12}\d+|\d+ ?%? quality|\d+ ?[km]i?b\b|\d+\.\d+\.\d+/g,
    '',
  );
  const givesAmount = (words.match(/(?<![a-wyz\d])\d+/g) ?? []).some(
    (it) => ![made.width, made.height].includes(Number(it)),
  );
  const chosen = context.ask({
    id: `picture-amount:${path}`,
    text: `Must the ${measure} of ${baseName(path)} change about as much as it did in the recording?`,
    chosen: givesAmount ? 'same' : 'any',
    options: [
      {
        id: 'any',
        text: 'No, any plain change in that direction',
        example: { accepts: `A slight change of ${measure}`, rejects: 'No change, or one the other way' },
      },
      {
        id: 'same',
        text: 'Yes, within 30%',
        add_to_prompt: `Change its ${measure} by about ${Math.round(Math.abs(steps[measure]))} points of 100.`,
      },
    ],
    weight: 0.6,
  });
  return chosen === 'same' ? round(Math.abs(steps[measure]), 1) : undefined;
}
