import { describe, expect, test } from 'vitest';
import { drafted, versionsOf } from '../testing';

async function guardsFor(marked: string): Promise<string[]> {
  return (await drafted(...versionsOf(marked))).guards;
}

describe('guards in XML', () => {
  test.each([
    [
      'name a sibling by its id where its name is what they read',
      '<r><o id="4" name="{a|z}"/><o id="9" name="b"/></r>',
      ['value_equals o[@id=9]/@name b', 'member_count /children [name=o] 2'],
    ],
    [
      'read another field where nothing else names the sibling',
      '<r><t name="a" work="8" type="x"/><t name="b" work="9" type="x"/>{|<t name="c" work="8" type="x"/>}</r>',
      ['value_equals t[@name=b]/@work 9', 'value_equals t[@name=a]/@work 8'],
    ],
    ['are none where there is no other name and no other field', '<r><t name="a"/>{|<t name="c"/>}</r>', []],
    [
      'leave out a sibling that changed too',
      '<r><t id="a" v="{1|2}"/><t id="b" v="{3|4}"/><t id="c" v="5"/></r>',
      ['value_equals t[@id=c]/@v 5', 'member_count /children [name=t] 3'],
    ],
    [
      'normalize the lines that the application lays out',
      '<r><f id="a"><e>\n {x|z}\n</e><m>0</m></f><f id="b"><e>\n y\n</e><m>0</m></f></r>',
      ['text_equals f[@id=b]/e y normalize_whitespace=true', 'member_count /children [name=f] 2'],
    ],
    [
      'of a coordinate come after the others',
      '<r><t id="a" x="{1|2}" k="{u|v}"/><t id="b" x="3" k="w"/></r>',
      ['value_equals t[@id=b]/@k w', 'value_equals t[@id=b]/@x 3', 'member_count /children [name=t] 2'],
    ],
    [
      'never read noise',
      '<r><t id="a" v="{1|2}" zoom="1"/><t id="b" v="1" zoom="2"/></r>',
      ['value_equals t[@id=b]/@v 1', 'member_count /children [name=t] 2'],
    ],
    ['do not count the runs of a checked text', '<r><b><p>{a|c}</p><p>b</p></b></r>', []],
  ])('%s', async (_name, marked, guards) => expect(await guardsFor(marked)).toEqual(guards));

  test('are at most four a file, with the count outside that cap', async () => {
    const guards = await guardsFor(
      '<r><t id="p" a="1" b="1" c="1"/><t id="q" a="{2|9}" b="{2|9}" c="{2|9}"/><t id="s" a="3" b="3" c="3"/></r>',
    );
    expect(guards.map((it) => it.split(' ')[0])).toEqual([...Array(4).fill('value_equals'), 'member_count']);
  });

  test('try no more than the 16 nearest siblings', async () => {
    const among = async (between: number) =>
      guardsFor(`<r><t id="a" v="{1|2}"/>${'<t/>'.repeat(between)}<t id="b" v="3"/></r>`);
    expect([(await among(15)).length, (await among(16)).length]).toEqual([2, 1]);
  });

  test('are marked as guards, and numbered apart from the checks', async () => {
    const { draft } = await drafted('<r><t id="a" v="1"/><t id="b" v="3"/></r>', [['"1"', '"2"']]);
    expect(draft.guards).toMatchObject([
      { id: 'guard-1', guard: true },
      { id: 'guard-2', guard: true },
    ]);
  });
});

test('an edit in JSON is guarded by the count of the innermost array that it went through', async () => {
  const guards = await guardsFor(
    '{"l":[{"id":"a","m":[{"id":"x","type":"t","n":{1|2}},{"id":"y","type":"t"}]},{"id":"b"}]}',
  );
  expect(guards).toEqual(['member_count /l/[id=a]/m [type=t] 2']);
});

describe('guards in text', () => {
  test.each([
    [
      'are lines of the same keyword in other records',
      'msgid "Cut"\nmsgstr "Knip"\n\nmsgid "Open"\nmsgstr "{|Opene}"\n\nmsgid "Quit"\nmsgstr ""\n\nmsgid "Save"\nmsgstr "Bewaar"\n',
      ['msgstr "Knip"', 'msgstr "Bewaar"'],
    ],
    ['are lines of the same key', 'who: Ann\ntown: Ely\nwho: Bo\ntown: {Rye|Hay}\n', ['town: Ely']],
    [
      'are lines that the same command opens',
      '\\section{A}\nWords\n{|\\section[B]\n}More\n',
      ['\\section{A}'],
    ],
    ['are the lines around a removed one', 'one\ntwo\n{three\n|}four\nfive\n', ['four', 'two']],
  ])('%s', async (_name, marked, lines) =>
    expect(await guardsFor(marked)).toEqual([`lines_present ${JSON.stringify(lines)}`]),
  );
});
