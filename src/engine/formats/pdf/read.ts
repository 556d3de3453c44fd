// unpdf is held at 1.4, whose PDF.js runs on Node 18 as a verifier must.
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { latin1 } from '../../base/bytes';
import { setOwn } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import { compact, round, sortedBy, unless } from '../compact';
import type { Pdf, PdfAnnotation, PdfPage } from './model';
import { picturesOn } from './pictures';

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Document['getPage']>>;
type TextItem = Extract<Awaited<ReturnType<Page['getTextContent']>>['items'][number], { str: string }>;

/** The fields that we read of PDF.js's untyped annotations. */
interface Annotation {
  subtype?: string;
  contentsObj?: { str: string };
  quadPoints?: ArrayLike<number> | null;
  fieldName?: string;
  fieldValue?: string | string[] | null;
}

const END_MARK_WITHIN = 2048;
/** Form fields are read apart, a pop-up is its note's window, and tools drop links as they please. */
const NOT_ANNOTATIONS = ['Widget', 'Popup', 'Link'];

// The one thing that PDF.js needs and Node lacks before 21. Without it, a page's drawing stops at its first font.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

export async function readPdf(bytes: Uint8Array): Promise<Pdf> {
  // PDF.js mends what it can, so it would give a file that is cut short as if it were whole.
  if (!latin1(bytes.subarray(-END_MARK_WITHIN)).includes('%%EOF')) throw new Error('it is cut short');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    maxImageSize: LIMITS.pixels,
    disableFontFace: true,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
  });
  try {
    if (pdf.numPages > LIMITS.pages) throw new LimitError(`it has more than ${LIMITS.pages} pages`);
    const pages: PdfPage[] = [];
    const fields: Record<string, string> = {};
    for (let number = 1, characters = 0; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const annotations: Annotation[] = await page.getAnnotations();
      pages.push(await readPage(page, annotations));
      page.cleanup();
      characters += pages.at(-1)!.text.length;
      if (characters > LIMITS.nodes) throw new LimitError(`it has more than ${LIMITS.nodes} characters`);
      for (const { fieldName, fieldValue } of annotations) {
        const value = [fieldValue ?? []].flat().join(', ').replace(/\r\n?/g, '\n').trim();
        if (fieldName && value && value !== 'Off') setOwn(fields, fieldName, value);
      }
    }
    const { Title, Author } = (await pdf.getMetadata()).info as Record<string, string | undefined>;
    return compact({ pages, fields, title: Title || undefined, author: Author || undefined });
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readPage(page: Page, annotations: Annotation[]): Promise<PdfPage> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  const text = items
    .map((item) => item.str + (item.hasEOL ? '\n' : ''))
    .join('')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const painters = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const pictures = await picturesOn(
    page,
    argsArray.flatMap((args, i) => (painters.includes(fnArray[i]!) ? [args[0]] : [])),
  );
  if (!text && pictures.includes(''))
    throw new Error(`the pictures on its page ${page.pageNumber} cannot be decoded`);
  const shapes = text || pictures.length > 0 ? 0 : fnArray.filter((it) => it === OPS.constructPath).length;
  const { width, height } = page.getViewport({ scale: 1 });
  const marks = annotations
    .filter(({ subtype }) => subtype && !NOT_ANNOTATIONS.includes(subtype))
    .map((it): PdfAnnotation =>
      compact({
        type: it.subtype!.toLowerCase(),
        text: it.contentsObj?.str.trim() || undefined,
        on: wordsUnder(it.quadPoints ?? [], items) || undefined,
      }),
    );
  return compact({
    text,
    width: round(width, 0),
    height: round(height, 0),
    rotation: unless((page.rotate + turnOfText(items)) % 360, 0),
    pictures,
    shapes: unless(shapes, 0),
    annotations: sortedBy(marks, (it) => JSON.stringify(it)),
  });
}

/** Some tools turn a page by a flag, and others by drawing it sideways. */
function turnOfText(items: readonly TextItem[]): number {
  const lengths = [0, 0, 0, 0];
  for (const { str, transform } of items) {
    lengths[(4 - Math.round(Math.atan2(transform[1], transform[0]) / (Math.PI / 2))) % 4]! += str.length;
  }
  return 90 * lengths.indexOf(Math.max(...lengths));
}

/** PDF.js places whole runs of text, so a word's place is estimated from its offset in the run. */
function wordsUnder(quadPoints: ArrayLike<number>, items: readonly TextItem[]): string {
  const words: string[] = [];
  for (let at = 0; at + 8 <= quadPoints.length; at += 8) {
    const [left, top, right, bottom] = [0, 1, 6, 7].map((i) => quadPoints[at + i]!) as [
      number,
      number,
      number,
      number,
    ];
    for (const { str, transform, width, height } of items) {
      const middle = transform[5] + height / 3;
      if (middle < bottom || middle > top) continue;
      for (const { 0: word, index } of str.matchAll(/\S+/g)) {
        const centre = transform[4] + (width * (index + word.length / 2)) / str.length;
        if (centre >= left && centre <= right) words.push(word);
      }
    }
  }
  return words.join(' ');
}
