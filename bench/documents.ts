import { strToU8, zipSync } from 'fflate';
import initSqlJs from 'sql.js';

const sqlite = await initSqlJs();

/** `graded` is right but not the end's bytes, so that no comparison can be skipped. */
export type Version = 'seed' | 'end' | 'graded';

export interface Format {
  file: string;
  /** About how many bytes a record takes; for a workbook, of its sheet's XML. */
  recordBytes: number;
  write(records: number, version: Version): Uint8Array | string;
}

const EDITED = 'Item 777';
const NEW_PRICE = '9876.5';
export const PROMPT = `In Ledger, set the price of "${EDITED}" to ${NEW_PRICE} and save.`;

type Item = { id: number; name: string; price: string; note: string };

function each(records: number, version: Version, print: (item: Item) => string, between = '\n'): string {
  const itemAt = (id: number): Item => {
    const name = `Item ${id}`;
    const price = name === EDITED && version !== 'seed' ? NEW_PRICE : `${(id * 37) % 1000}.25`;
    return { id, name, price, note: `Shelf ${id % 97}, kept dry and cool` };
  };
  return Array.from({ length: records }, (_, i) => print(itemAt(i + 1))).join(between);
}

export function workbook(rows: string, comment: string): Uint8Array {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const links = (type: string, target: string): string =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="${types}/${type}" Target="${target}"/></Relationships>`;
  const entries = {
    '[Content_Types].xml':
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>',
    '_rels/.rels': links('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${types}"><sheets><sheet name="Stock" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links('worksheet', 'worksheets/sheet1.xml'),
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><sheetData>${rows}</sheetData></worksheet>${comment}`,
  };
  return zipSync(Object.fromEntries(Object.entries(entries).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}

export const FORMATS = {
  XML: {
    file: 'stock.xml',
    recordBytes: 100,
    write: (records, version) =>
      `<stock saved="2026-01-0${version.length}T10:00:07">\n${each(records, version, (it) => `<item id="${it.id}" name="${it.name}"><price>${it.price}</price><note>${it.note}</note></item>`)}\n</stock>\n`,
  },
  JSON: {
    file: 'stock.json',
    recordBytes: 90,
    write: (records, version) =>
      `{"saved": "2026-01-0${version.length}T10:00:07", "items": [${each(records, version, (it) => `{"id": ${it.id}, "name": "${it.name}", "price": ${it.price}, "note": "${it.note}"}`, ',\n')}]}`,
  },
  text: {
    file: 'stock.txt',
    recordBytes: 56,
    write: (records, version) =>
      each(records, version, (it) => `${it.name} costs ${it.price} (${it.note})`) +
      (version === 'graded' ? '' : '\n'),
  },
  SQLite: {
    file: 'stock.db',
    recordBytes: 57,
    write(records, version) {
      const database = new sqlite.Database();
      const inserts = each(
        records,
        version,
        (it) => `insert into items values (${it.id}, '${it.name}', ${it.price}, '${it.note}');`,
      );
      database.exec(
        `pragma user_version = ${version.length}; create table items (id integer primary key, name, price, note); begin; ${inserts} commit;`,
      );
      const bytes = database.export();
      database.close();
      return bytes;
    },
  },
  workbook: {
    file: 'stock.xlsx',
    recordBytes: 195,
    write(records, version) {
      const text = (address: string, value: string): string =>
        `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
      const rows = each(
        records,
        version,
        ({ id, name, price, note }) =>
          `<row r="${id}">${text(`A${id}`, name)}<c r="B${id}"><v>${price}</v></c>${text(`C${id}`, note)}</row>`,
      );
      return workbook(rows, `<!-- ${version} -->`);
    },
  },
} satisfies Record<string, Format>;
