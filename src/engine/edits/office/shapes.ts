// Pictures and shapes that were added, moved, resized or coloured, and what shows behind a slide.
import { jsonEqual } from '../../base/json-value';
import { shapeWords, whereWords } from '../../checks/text/index';
import type { TextCheckOf } from '../../checks/text/schema';
import type { TextDocument } from '../../formats/document/model';
import { mayDrift, isRewritten } from '../../formats/office/first-save';
import { pairSlides, passagesOf, shapesOn } from '../../formats/office/passages';
import type { Box, Shape, Slides } from '../../formats/slides/model';
import { coversText } from '../../formats/slides/regions';
import { canPrint, printSelector } from '../../pointer/selector';
import type { SingleCheck } from '../../task/schema';
import { regionsOf } from './regions';
import { newSlides, slideTerms, zoneAround } from './new-content';
import type { OfficeFile } from './office-file';
import type { OfficePrompt } from './topics';
import { familyOf } from './wanted-look';

type Placed = TextCheckOf<'placed'>;

const BOX = ['x', 'y', 'width', 'height'] as const;
const CM_PER_POINT = 2.54 / 72;
/** Centimetres. Less than this is rounding. */
const NUDGE = 0.07;

/** The sizes that the prompt gives, in centimetres, inches or millimetres. */
function givenSizes(prompt: OfficePrompt, box: Box): Pick<Placed, 'width' | 'height'> {
  const given = (length = 0): number | undefined =>
    /\d ?(cm|mm|in\b|inch|centim|")/.test(prompt.evidence.text) &&
    [1, 10, 1 / 2.54].some((it) => prompt.givesNumber(length * it))
      ? Number(length.toFixed(2))
      : undefined;
  return { width: given(box.width), height: given(box.height) };
}

function selectorOf(shape: Shape, others: readonly Shape[]): string | undefined {
  const keys = shape.kind === 'image' ? (['content'] as const) : (['kind', 'role', 'name', 'text'] as const);
  const key = keys.find(
    (it) =>
      shape[it] &&
      canPrint({ key: it, value: shape[it] }) &&
      (it === 'content' || others.every((other) => other === shape || other[it] !== shape[it])),
  );
  return key && printSelector([{ key, value: shape[key]! }]);
}

const ratioOf = ({ width = 1, height = 1 }: Box): number => Number((width / height).toFixed(3));

export function recogniseShapes(file: OfficeFile<Slides>): void {
  const { prompt, seed, end } = file;
  const partners = pairSlides(end, seed);
  const made = newSlides(file);
  const added = new Map<string, { check: Placed; slides: number[] }>();
  end.slides.forEach((slide, index) => {
    const old = seed.slides[partners[index] ?? -1];
    const [shapes, earlier] = [shapesOn(end, slide), old ? shapesOn(seed, old) : []];
    const isAlike = (a: Shape, b: Shape): boolean =>
      a.kind === b.kind &&
      a.text === b.text &&
      a.name === b.name &&
      (a.content === b.content || (!!a.pixels && a.pixels === b.pixels));
    for (const shape of shapes) {
      const alike = earlier.filter((it) => isAlike(it, shape));
      const selector = selectorOf(shape, shapes);
      const regions = regionsOf(prompt, shape, end.page);
      if (!selector || !regions) continue;
      const clear_of_text =
        (shape.kind === 'image' || prompt.asks('covering')) &&
        !shapes.some((it) => it !== shape && coversText(shape, it));
      const sizes = givenSizes(prompt, shape);
      const common = {
        kind: 'placed',
        file: file.path,
        shape: selector,
        regions: regions.length > 0 ? regions : undefined,
        ...sizes,
        clear_of_text: clear_of_text || undefined,
      } as const;
      if (
        alike.length === 0 &&
        shape.kind === 'image' &&
        (old
          ? earlier
              .filter((it) => it.kind === 'image')
              .every((it) => shapes.some((other) => isAlike(it, other)))
          : made.includes(index) && slide.shapes.includes(shape))
      ) {
        const check = { ...common, proportions: sizes.width && sizes.height ? undefined : ratioOf(shape) };
        const key = JSON.stringify(check);
        (added.get(key) ?? added.set(key, { check, slides: [] }).get(key)!).slides.push(index);
      } else if (alike.length === 1 && slide.shapes.includes(shape))
        recogniseMove(file, index, alike[0]!, shape, common);
    }
    if (old) recogniseFills(file, index, old.shapes);
  });
  for (const { check, slides } of added.values()) {
    const where = { slides: slides.map((it) => it + 1) };
    const { checks, rules } = slideTerms(file, slides);
    if (file.add(`Add a picture${whereWords(where)}`, [{ ...check, ...where }, ...checks], rules))
      file.makesSomething = true;
  }
  recogniseSlideField(file, 'background');
  recogniseSlideField(file, 'transition');
}

function recogniseMove(
  file: OfficeFile<Slides>,
  index: number,
  before: Shape,
  after: Shape,
  common: Placed,
): void {
  const { prompt, seed, end } = file;
  const drifts = (field: string): boolean =>
    mayDrift(seed, end) &&
    isRewritten({
      names: [field, 'shapes'],
      before: before[field as 'x'],
      after: after[field as 'x'],
      written: [before],
      saved: [after],
    });
  const changed = BOX.filter((it) => Math.abs(after[it]! - before[it]!) > NUDGE && !drifts(it));
  if (
    changed.length === 0 ||
    (after.text && changed.every((it) => it === 'height' || it === 'y') && changed.includes('height'))
  )
    return;
  const isResized = changed.includes('width') || changed.includes('height');
  const way = after.width! * after.height! > before.width! * before.height! ? 'larger' : 'smaller';
  const isSized = (common.width ?? common.height) !== undefined;
  const isMoved = !!common.regions || (prompt.asks('covering') && common.clear_of_text);
  if (!isMoved && !isSized && !(isResized && prompt.asks(way))) return;
  const keepsProportions = after.kind === 'image' && Math.abs(ratioOf(after) / ratioOf(before) - 1) < 0.03;
  const check: Placed = {
    ...common,
    slides: [index + 1],
    size: isSized
      ? undefined
      : isResized
        ? prompt.asks(way) && !common.regions?.some((it) => it.includes(' '))
          ? way
          : undefined
        : after.text || prompt.asks('covering')
          ? undefined
          : 'same',
    proportions:
      keepsProportions &&
      !(isSized && !/proportion|ratio|squash|stretch|distort/.test(prompt.evidence.instruction))
        ? ratioOf(before)
        : undefined,
    clear_of_text: isSized && !isMoved ? undefined : common.clear_of_text,
  };
  // One side that is set by its figure takes the other along, or not, as Keep ratio is ticked.
  const fields =
    isSized && !isMoved ? BOX.filter((it) => changed.includes(it) || it === 'width' || it === 'height') : BOX;
  const steps = ['slides', index, 'shapes', common.shape];
  const checks: SingleCheck[] = [check];
  if (
    isSized &&
    !isMoved &&
    !check.proportions &&
    (common.width === undefined) !== (common.height === undefined)
  ) {
    const [set, other] = common.width ? (['width', 'height'] as const) : (['height', 'width'] as const);
    const ends = [before[other]!, (before[other]! * after[set]!) / before[set]!];
    const pointer = file.rule([...steps, other], 'near', '').place.pointer!;
    checks.push({
      kind: 'value_compare',
      file: file.path,
      lens: 'slides',
      pointer,
      at_least: Number((Math.min(...ends) - 0.05).toFixed(2)),
      at_most: Number((Math.max(...ends) + 0.05).toFixed(2)),
    });
  }
  const rules = fields.map((it) =>
    file.rule([...steps, it], 'within a region', 'a check holds its place and size as the prompt words them'),
  );
  file.add(`${isMoved ? 'Move' : 'Resize'} ${shapeWords(common.shape)} on slide ${index + 1}`, checks, rules);
}

function recogniseFills(file: OfficeFile<Slides>, index: number, earlier: readonly Shape[]): void {
  const { shapes } = file.end.slides[index]!;
  shapes.forEach((shape, place) => {
    for (const field of shapes.length === earlier.length ? (['fill', 'line'] as const) : []) {
      const [before, after] = [earlier[place]![field], shape[field]];
      const drifts = isRewritten({ names: [field], before, after, written: [], saved: [] });
      const family = after && after !== before && !drifts && familyOf(file, after);
      if (!family) continue;
      const rule = file.rule(
        ['slides', index, 'shapes', place, field],
        'of a colour family',
        'the prompt names no shade',
      );
      const check: SingleCheck = {
        kind: 'value_equals',
        file: file.path,
        lens: 'slides',
        pointer: rule.place.pointer!,
        value: family,
        match: 'colour',
      };
      file.add(
        `Make ${shapeWords(selectorOf(shape, shapes) ?? '')} on slide ${index + 1} ${family}`,
        [check],
        [rule],
      );
    }
  });
}

/** A background in words is its family, and a transition that the prompt does not name is any. */
function recogniseSlideField(file: OfficeFile<Slides>, field: 'background' | 'transition'): void {
  const { prompt, seed, end } = file;
  const partners = pairSlides(end, seed);
  const changed = end.slides.flatMap((slide, i) =>
    partners[i] !== undefined && slide[field] !== seed.slides[partners[i]]![field] ? i : [],
  );
  const values = new Set(changed.map((it) => end.slides[it]![field]));
  const [value] = values;
  if (!value || values.size > 1) return;
  const isOpen =
    prompt.asks('transition') &&
    !prompt.holds(value) &&
    !prompt.mayAsk('copiedLook') &&
    prompt.quoted.length === 0 &&
    /\b(a|any|some|simple) transition/.test(prompt.evidence.instruction);
  const family = field === 'background' ? familyOf(file, value) : undefined;
  const match = family
    ? ({ value: family, match: 'colour' } as const)
    : field === 'transition' && isOpen
      ? ({ value: '', match: 'contains' } as const)
      : { value };
  const isAll = end.slides.every((it) => it[field] === value) && changed.length > 1;
  if (!isAll && (!('match' in match) || changed.length > 6)) return;
  const source = { file: file.path, lens: 'slides' } as const;
  const checks: SingleCheck[] = isAll
    ? [{ kind: 'bulk', ...source, pointer: '/slides', fields: [{ pointer: `/${field}`, ...match }] }]
    : changed.map((it) => ({ kind: 'value_equals', ...source, pointer: `/slides/${it}/${field}`, ...match }));
  const rules = (isAll ? ['*'] : changed).map((it) =>
    file.rule(
      ['slides', it, field],
      family ? 'of a colour family' : 'similar to',
      `a check holds the ${field}`,
    ),
  );
  file.add(
    `Give ${isAll ? 'every slide' : whereWords({ slides: changed.map((it) => it + 1) }).slice(4)} ${family ? `a ${family} ${field}` : `the ${field} ${value}`}`,
    checks,
    rules,
  );
}

export function recognisePictures(file: OfficeFile<TextDocument>): void {
  const { prompt, seed, end } = file;
  const [before, after] = [seed.images ?? [], end.images ?? []];
  const holders = passagesOf(end).flatMap((it, place) =>
    new Array<number>(it.paragraph.images ?? 0).fill(place),
  );
  after.forEach((image, index) => {
    const old = before.find(
      (it) => it.content === image.content || (before.length === after.length && it === before[index]),
    );
    const box = { width: image.width! * CM_PER_POINT, height: image.height! * CM_PER_POINT };
    const check = {
      kind: 'placed',
      file: file.path,
      shape: `[content=${image.content}]`,
      ...givenSizes(prompt, box),
    } as const;
    const proportions = check.width && check.height ? undefined : ratioOf(box);
    if (!prompt.isEnglish || /wrap|caption|alt(ernative)? text|descri/.test(prompt.evidence.instruction))
      return;
    if (!old && after.length > before.length && holders[index] !== undefined) {
      const place = holders[index];
      const { part, text } = passagesOf(end)[place]!;
      const where = part === 'body' ? zoneAround(file, place + Number(text !== ''), place) : {};
      const reason = 'a check holds the picture and where it stands';
      const rules = [
        file.rule(['images'], 'similar to', reason, 'new'),
        file.rule(['paragraphs', '[text=]'], 'any', reason),
        file.rule(['paragraphs', '*', 'images'], 'any', reason),
      ];
      if (
        part === 'body' &&
        file.add(`Add a picture${whereWords(where)}`, [{ ...check, ...where, proportions }], rules)
      )
        file.makesSomething = true;
    } else if (old && Math.abs(old.width! - image.width!) > 2 && !jsonEqual(old, image)) {
      const size = image.width! > old.width! ? 'larger' : 'smaller';
      const isSized = (check.width ?? check.height) !== undefined;
      const rules = ['width', 'height'].map((it) =>
        file.rule(['images', index, it], 'near', 'a check holds its size as the prompt words it'),
      );
      if (isSized || prompt.asks(size))
        file.add('Resize the picture', [{ ...check, proportions, size: isSized ? undefined : size }], rules);
    }
  });
}
