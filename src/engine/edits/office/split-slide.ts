import type { Slide, Slides } from '../../formats/slides/model';
import { quoted } from '../../pointer/words';
import type { SingleCheck } from '../../task/schema';
import type { OfficeFile } from './office-file';

function linesOf({ shapes }: Slide): string[] {
  return shapes
    .flatMap((it) => (it.role === 'body' || !it.role ? (it.text ?? '').split('\n') : []))
    .map((it) => it.trim())
    .filter(Boolean);
}

/** One slide's lines, shared between two. Either of them could be called the old one, so both are checked whole. */
export function recogniseSplitSlide(file: OfficeFile<Slides>): boolean {
  const { prompt, seed, end } = file;
  const sorted = (lines: string[]): string => [...lines].sort().join('\n');
  const at = seed.slides.findIndex(
    (slide, i) => sorted(linesOf(slide)) !== sorted(linesOf(end.slides[i] ?? slide)),
  );
  const halves = end.slides.slice(at, at + 2);
  if (!prompt.isEnglish || at < 0 || end.slides.length !== seed.slides.length + 1) return false;
  const isPlain = (slide: Slide): boolean =>
    linesOf(slide).length > 0 && !slide.notes && slide.shapes.every((it) => it.kind === 'text');
  if (!halves.every(isPlain) || sorted(halves.flatMap(linesOf)) !== sorted(linesOf(seed.slides[at]!)))
    return false;
  const checks: SingleCheck[] = halves.map((slide, i) => ({
    kind: 'new_text',
    file: file.path,
    slides: [at + i + 1],
    whole: true,
    title:
      slide.title &&
      (prompt.quotes(slide.title) && slide.title !== seed.slides[at]!.title ? slide.title : '*'),
    says: linesOf(slide),
    exactly: true,
  }));
  checks.push({
    kind: 'member_count',
    file: file.path,
    lens: 'slides',
    pointer: '/slides',
    equals: end.slides.length,
  });
  const rules = [at, at + 1].map((it) =>
    file.rule(['slides', it], 'holds these words', 'checks hold the lines of both slides'),
  );
  if (!file.add(`Split the slide ${quoted(seed.slides[at]!.title ?? String(at + 1))} in two`, checks, rules))
    return false;
  return (file.makesSomething = true);
}
