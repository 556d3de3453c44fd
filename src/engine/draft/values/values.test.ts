import { describe, expect, test } from 'vitest';
import { draftOf, drafted, shortPointer } from '../testing';

async function referents(seed: string, ...edit: [string, string][]): Promise<string[] | undefined> {
  const { values } = await drafted(seed, edit);
  return values.find((it) => it.refers_to)?.refers_to?.map(({ element }) => element);
}

describe('refers_to', () => {
  const keyed = '<cat key="4" name="Food"/><pay key="4" name="Shop"/>';

  test('names the element whose tag shares the stem of the attribute', async () => {
    const { values } = await drafted(`<r>${keyed}<ope category="1" payee="1"/></r>`, [
      ['"1"', '"4"'],
      ['"1"', '"4"'],
    ]);
    expect(values.map((it) => it.refers_to)).toEqual([
      [{ attribute: 'category', value: '4', element: '<cat key="4" name="Food"/>' }],
      [{ attribute: 'payee', value: '4', element: '<pay key="4" name="Shop"/>' }],
    ]);
  });

  test('leaves out a view that mirrors the model', async () => {
    const seed =
      '<r xmlns:xmi="x"><c xmi:id="k1" name="Int"/><listview><i id="k1" n="x"/></listview><a type="k0"/></r>';
    expect(await referents(seed, ['k0', 'k1'])).toEqual(['<c xmi:id="k1" name="Int"/>']);
  });

  test('shows an element whose child holds the id with its name', async () => {
    const seed = '<r><account><id>k1</id><name>Food</name></account><s><account>k0</account></s></r>';
    expect(await referents(seed, ['k0', 'k1'])).toEqual(['<account><name>Food</name>…</account>']);
  });

  test('names at most five', async () => {
    expect(
      await referents(`<r>${'<m id="k1" n="x"/>'.repeat(7)}<a to="k0"/></r>`, ['k0', 'k1']),
    ).toHaveLength(5);
  });

  test('names the record that a new membership stands for', async () => {
    const seed = '<r><all></all><lesson></lesson></r>';
    const { values } = await drafted(seed, [
      ['<all>', '<all><entry id="6"><t>Go</t></entry>'],
      ['<lesson>', '<lesson><entry id="6"/>'],
    ]);
    expect(values[1]).toMatchObject({
      note: 'upkeep',
      refers_to: [{ element: '<entry id="6"><t>Go</t>…</entry>' }],
    });
  });

  test("is not given for a new element's own id", async () => {
    expect(await referents(`<r>${keyed}</r>`, ['</r>', '<tag key="4" name="New"/></r>'])).toBeUndefined();
  });
});

describe('alternatives', () => {
  test('are at most three, each held alone', async () => {
    const seed =
      '<r><t id="a" title="same" label="l" aname="m" bname="n" cname="o"><s>Go</s></t><t id="b" title="same"/></r>';
    const { values } = await drafted(seed, [['Go', 'Stop']]);
    expect(values[0].alternatives.map(shortPointer)).toEqual(
      ['label=l', 'aname=m', 'bname=n'].map((it) => `t[@${it}]/s/children/0`),
    );
  });
});

describe('the list of values', () => {
  test('has edited text, other edits, those by position, then noise', async () => {
    const { values } = await drafted(
      '<r zoom="1"><b v="1"/><b v="1"/><b v="2"/><b v="2"/><a v="1"/><t>Go</t></r>',
      '<r zoom="2"><b v="1"/><b v="2"/><b v="2"/><b v="2"/><a v="3"/><t>Stop</t></r>',
    );
    expect(values.map(({ after, note }) => note ?? after)).toEqual([
      'Stop',
      '3',
      'by_position',
      'view_state',
    ]);
  });

  const record = (keys: number, value: string): string =>
    JSON.stringify(Object.fromEntries(Array.from({ length: keys }, (_, i) => [`k${i}`, value])));

  test.each([
    [20, false],
    [21, true],
  ])('of %i is cut at 20: %s', async (keys, cut) => {
    const { draft, values } = await drafted(record(keys, 'a'), record(keys, 'b'));
    expect([values.length, draft.files[0].values_cut]).toEqual([20, cut]);
  });

  test('holds 8 KB a file and 24 KB a draft', async () => {
    const home = (letter: string) =>
      Object.fromEntries(
        [...'abcde'].map((name) => [`Documents/${name}.json`, record(15, `${letter} `.repeat(400))]),
      );
    const { files } = await draftOf({ seed: home('a'), end: home('b') });
    const sizes = files.map(({ values }) => Buffer.byteLength(JSON.stringify(values)));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(8 * 1024);
    expect(sizes.reduce((a, b) => a + b)).toBeGreaterThan(22 * 1024);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(24 * 1024);
    expect(files.every((it) => it.values_cut)).toBe(true);
  });

  test('is empty for text', async () => {
    expect((await drafted('a\n', 'b\n')).values).toEqual([]);
  });
});
