import { describe, expect, it } from 'vitest';
import { seen, seenAt } from '../testing-lenses';

describe('table', () => {
  it.each([
    'Part,Note\nBell,"a, ""b"""\n',
    '"Part";"Note"\r\n"Bell";"a, ""b"""\r\n\r\n',
    '\ufeffPart\tNote\rBell\t"a, ""b"""',
    'sep=|\nPart|Note\nBell|"a, ""b"""',
  ])('reads %j whatever its separator, quoting and line end', (text) => {
    expect(seen('parts.csv', text)).toEqual({
      header: ['Part', 'Note'],
      rows: [{ Part: 'Bell', Note: 'a, "b"' }],
    });
  });

  it('keeps columns whose headings are empty or repeated', () => {
    expect(seen('a.csv', 'n,,n\n1,2,3,4\n')).toMatchObject({
      rows: [{ n: '1', 'column 2': '2', 'n (3)': '3', 'column 4': '4' }],
    });
  });

  it('refuses a file that is cut off inside a quoted field', () => {
    expect(() => seen('a.csv', 'a,b\n1,"two')).toThrow('row 2 is never closed');
  });
});

describe('data', () => {
  it('reads YAML, TOML and JSON Lines as values', () => {
    expect(seen('a.yaml', 'a: 1\rb: 2\r')).toEqual({ a: 1, b: 2 });
    expect(seen('a.yaml', 'base: &b {port: 80}\nweb: {<<: *b, id: 9007199254740993}')).toEqual({
      base: { port: 80 },
      web: { port: 80, id: { integer: '9007199254740993' } },
    });
    expect(seen('a.toml', '[web]\nport = 80\nsince = 2026-03-01')).toEqual({
      web: { port: 80, since: '2026-03-01' },
    });
    expect(seen('a.jsonl', '{"a":1}\n\n[2]\n')).toEqual([{ a: 1 }, [2]]);
  });

  it('says which line is damaged', () => {
    expect(() => seen('a.jsonl', '{"a":1}\n{"a":')).toThrow('line 2 is not JSON');
  });
});

describe('drawing', () => {
  const dxf = (...entities: string[]): string =>
    `0 SECTION 2 ENTITIES ${entities.join(' ')} 0 ENDSEC 0 EOF`.replaceAll(' ', '\n');

  it('has layers and entities', () => {
    const drawing = seenAt<{ layers: unknown[]; entities: unknown[] }>(
      'fixtures/corpus/librecad-add-circles/end/Documents/gasket.dxf',
    );
    expect(drawing.layers).toContainEqual({ name: 'Holes', color: 1 });
    expect(drawing.entities).toContainEqual({ type: 'circle', layer: 'Holes', x: 15, y: 65, radius: 4 });
  });

  it('does not depend on handles, on the order of drawing, or on the end that a line starts from', () => {
    expect(seen('a.dxf', dxf('0 LINE 5 A1 10 0 20 0 11 5 21 5', '0 POINT 10 1 20 2'))).toEqual(
      seen('b.dxf', dxf('0 POINT 10 1.0 20 2.0', '0 LINE 5 F7 10 5 20 5 11 0 21 0')),
    );
  });

  it('refuses a drawing that is cut short', () => {
    expect(() => seen('a.dxf', dxf('0 POINT 10 1 20 2').slice(0, -6))).toThrow('cut short');
  });
});
