// For tests and benchmarks alone: pictures, sounds, PDFs and mail from a few numbers.
import { encode } from 'fast-png';
import { concatBytes, dataView, utf8 } from './base/bytes';
import type { Pixels } from './formats/picture/pixels';

/** Soft colours with a few discs, alike at any size. Each `variety` is another picture. */
export function scene(width: number, height: number, variety = 1): Pixels {
  const data = new Uint8Array(width * height * 4).fill(255);
  const discs = [1, 2, 3, 4, 5, 6].map(
    (n) => [(n * 0.37 * variety + 0.1) % 1, (n * n * 0.13 + variety * 0.2) % 1] as const,
  );
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    const disc = discs.findIndex(([a, b]) => (x - a) ** 2 + (y - b) ** 2 < 0.012);
    data[4 * at] = disc < 0 ? 60 + 150 * x : 230 - 35 * disc;
    data[4 * at + 1] = disc < 0 ? 70 + 120 * y : 30 + ((disc * 90) % 200);
    data[4 * at + 2] = disc < 0 ? 130 + 70 * Math.sin(5 * variety * x * y) : 40 * disc;
  }
  return { width, height, data };
}

export function png(pixels: Pixels): Uint8Array {
  return encode(pixels, { zlib: { level: 1 } });
}

/** A tune of four notes a second, from second `from` to second `to`. Each `interval` is another tune. */
export function wav(from: number, to: number, { interval = 5, volume = 0.4 } = {}): Uint8Array {
  const rate = 8000;
  const samples = Int16Array.from({ length: Math.round((to - from) * rate) }, (_, i) => {
    const time = from + i / rate;
    const pitch = 220 * 2 ** (((Math.floor(time * 4) * interval) % 23) / 12);
    return 32767 * volume * Math.sin(2 * Math.PI * pitch * time) * (1 - ((time * 4) % 1));
  });
  const header = utf8('RIFF....WAVEfmt ....................data....');
  const words = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: rate,
    28: 2 * rate,
    32: 0x100002,
    40: samples.byteLength,
  };
  for (const [at, word] of Object.entries(words)) dataView(header).setUint32(Number(at), word, true);
  return concatBytes([header, new Uint8Array(samples.buffer)]);
}

/** `extra` is more of the page's dictionary, such as `/Rotate 90`. */
export type TestPage = string | { text: string; extra: string };

export function pdf(pages: readonly TestPage[], producer = 'Tests'): Uint8Array {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Kids[${pages.map((_, i) => `${5 + 2 * i} 0 R`).join(' ')}]/Count ${pages.length}>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    `<</Producer(${producer})>>`,
    ...pages.flatMap((page, i) => {
      const { text, extra } = typeof page === 'string' ? { text: page, extra: '' } : page;
      const stream = `BT /F 12 Tf 16 TL 72 786 Td ${text
        .split('\n')
        .map((line) => `(${line})'`)
        .join(' ')} ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${6 + 2 * i} 0 R${extra}>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let body = '%PDF-1.4\n%\0\n';
  const offsets = objects.map((object, i) => {
    const offset = body.length;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const count = objects.length + 1;
  return utf8(
    `${body}xref\n0 ${count}\n0000000000 65535 f \n${offsets.join('')}trailer\n<</Size ${count}/Root 1 0 R/Info 4 0 R>>\nstartxref\n${body.length}\n%%EOF\n`,
  );
}

export function message(
  id: number | string,
  { status = '0000', to = 'ada@example.org', subject = `Note ${id}`, text = `Text of ${id}` } = {},
): string {
  return `X-Mozilla-Status: ${status}\nMessage-ID: <${id}@example.org>\nFrom: Bo <bo@example.org>\nTo: ${to}\nSubject: ${subject}\n\n${text}\n`;
}

export function mbox(...messages: string[]): string {
  return messages.map((it) => `From - Mon Jan 05 10:00:00 2026\n${it}\n`).join('');
}
