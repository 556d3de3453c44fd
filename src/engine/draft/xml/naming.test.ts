import { describe, expect, test } from 'vitest';
import { drafted } from '../testing';

/** The selector by which the first check reaches the element whose `v` goes from `a` to `b`. */
async function selectorIn(members: string): Promise<string | undefined> {
  const { checks } = await drafted(`<r>${members}</r>`, [['v="a"', 'v="b"']]);
  return checks[0]?.replace(/^value_equals |\/@v b$/g, '');
}

const UUIDS = ['0cc175b9-c0f1-46a8-a1c3-99e269772661', '92eb5ffe-e6ae-4fec-aad7-1c777531578f'];

describe('a selector names a member', () => {
  test.each([
    ['by its tag when that is enough', '<m id="1" v="a"/><n/>', 'm'],
    ['by its name before its id', '<m id="7" name="x" v="a"/><m id="9" name="y"/>', 'm[@name=x]'],
    ['by xml:id as an identifier', '<m k="w" xml:id="x" v="a"/><m k="z" xml:id="y"/>', 'm[@xml:id=x]'],
    [
      'by two identifiers together',
      '<m name="x" id="p" v="a"/><m name="x" id="q"/><m name="y" id="p"/>',
      'm[@id=p][@name=x]',
    ],
    ['by its identifiers alone, or not at all', '<m name="x" k="w" v="a"/><m name="x" k="z"/>', undefined],
    ['by a name-like key before a word', '<m k="w" ANNAME="x" v="a"/><m k="z" ANNAME="y"/>', 'm[@ANNAME=x]'],
    ['by a word before an integer', '<m n="1" k="w" v="a"/><m n="2" k="z"/>', 'm[@k=w]'],
    ['by five digits before six', '<m a="123456" b="12345" v="a"/><m a="223456" b="22345"/>', 'm[@b=12345]'],
    [
      'by two attributes before a coordinate',
      '<m XPOS="1.5" Row="2" Col="3" v="a"/><m XPOS="2.5" Row="2" Col="4"/><m XPOS="3.5" Row="1" Col="3"/>',
      'm[@Col=3][@Row=2]',
    ],
    [
      'by both coordinates on a grid',
      '<m x="1" y="1" v="a"/><m x="1" y="2"/><m x="2" y="1"/>',
      'm[@x=1][@y=1]',
    ],
    [
      'by a word before an id of random case',
      '<m id="ubcgF2AWfBmHh" k="w" v="a"/><m id="uMn6bVc3XzLkj" k="z"/>',
      'm[@k=w]',
    ],
    [
      'by view state only when nothing else does',
      '<m selected="yes" v="a"/><m selected="no"/>',
      'm[@selected=yes]',
    ],
    ['never by a value that stands for none', '<m Id="(null)" Nb="4" v="a"/><m Id="x" Nb="5"/>', 'm[@Nb=4]'],
    [
      "by a length before a child's text",
      '<m h="2.6cm" v="a"><t>w</t></m><m h="1cm"><t>z</t></m>',
      'm[@h=2.6cm]',
    ],
    [
      "by a child's text before a child's identifier",
      '<m v="a"><o id="p"/><t>w</t></m><m><o id="q"/><t>z</t></m>',
      'm[>t=w]',
    ],
    [
      "by a child's identifier before joined text",
      '<m v="a"><p><q>1</q></p><o id="ok"/></m><m><p><q>2</q></p><o id="no"/></m>',
      'm[>o@id=ok]',
    ],
    [
      "never by a child's generated identifier",
      '<m v="a"><o id="ID_329023692"/><p><q>1</q></p></m><m><o id="ID_429023692"/><p><q>2</q></p></m>',
      'm[>p=1]',
    ],
    [
      'by a GUID last',
      `<m uuid="{${UUIDS[0]}}" v="a"><h>w</h></m><m uuid="{${UUIDS[1]}}"><h>z</h></m>`,
      'm[>h=w]',
    ],
    [
      'by a GUID when nothing else does',
      `<m u="${UUIDS[0]}" v="a"/><m u="${UUIDS[1]}"/>`,
      `m[@u=${UUIDS[0]}]`,
    ],
    ['never by a value that a selector cannot spell', '<m k="a][b" n="1" v="a"/><m k="c" n="2"/>', 'm[@n=1]'],
  ])('%s', async (_name, members, selector) => {
    expect(await selectorIn(members)).toBe(selector);
  });

  test('only where it holds alone at both ends', async () => {
    const { checks } = await drafted('<r><m k="w" n="1" v="a"/><m k="z" n="2"/></r>', [
      ['v="a"', 'v="b"'],
      ['k="z"', 'k="w"'],
    ]);
    expect(checks).toEqual(['value_equals m[@n=1]/@v b', 'value_equals m[@n=2]/@k w']);
  });

  test('that is new never by its generated id', async () => {
    const { checks } = await drafted(`<r><m u="${UUIDS[0]}"/></r>`, [['</r>', `<m u="${UUIDS[1]}"/></r>`]]);
    expect(checks).toEqual(['member_count /children [name=m] 2']);
  });
});

describe('a condition that survives a new sibling', () => {
  test.each([
    [
      'is not given to a top-level list without an identifier',
      '<l k="w"><m id="p" v="a"/><m id="q"/></l>',
      'l/m[@id=p]',
    ],
    ['is not given to a top-level element that holds no list', '<l id="x"><m v="a"/></l>', 'l/m'],
    [
      'is an id other than the name',
      '<l name="n" id="x"><m id="p" v="a"/><m id="q"/></l>',
      'l[@id=x]/m[@id=p]',
    ],
    [
      'is the id of the only member of a list named for it',
      '<pages><page id="x"><m v="a"/></page></pages>',
      'pages/page[@id=x]/m',
    ],
    [
      "or else that member's name-like child",
      '<Sheets><Sheet name="n"><Name>Budget</Name><m v="a"/></Sheet></Sheets>',
      'Sheets/Sheet[>Name=Budget]/m',
    ],
    ['or else its name', '<entries><entry name="n"><m v="a"/></entry></entries>', 'entries/entry[@name=n]/m'],
    ['is not given to other steps', '<box><page id="x"><m v="a"/></page></box>', 'box/page/m'],
    [
      'also tells a top-level list from a namesake that is there already',
      '<l name="n"><m id="p" v="a">Go</m><m id="q"/></l><l name="n"/>',
      'l[>m=Go]/m[@id=p]',
    ],
  ])('%s', async (_name, members, selector) => {
    expect(await selectorIn(members)).toBe(selector);
  });
});

describe('pairing', () => {
  test('a rename goes by its own names where the other attribute numbers the members', async () => {
    const seed =
      '<r><s><l name="Layer" src="data/layer-00.png"/><l name="Sky" src="data/layer-01.png"/></s></r>';
    const { checks } = await drafted(seed, [['Layer', 'Sun']]);
    expect(checks).toEqual(['value_equals s/l[@name=Sun]/@name Sun', 'value_absent s/l[@name=Layer]']);
  });

  test('an identifier that changed with another attribute is another member', async () => {
    const { values } = await drafted('<r><m name="x" k="w" n="1"/><m name="y"/></r>', [
      ['"x" k="w"', '"z" k="v"'],
    ]);
    expect(values.map(({ kind }) => kind)).toEqual(['removed', 'added']);
  });

  test('an id that the application renumbered is no rename', async () => {
    const seed = '<r><m xml:id="id1" k="w"/><m xml:id="id2" k="z"/><n v="a"/></r>';
    const { checks, noted } = await drafted(seed, [
      ['id1', 'id7'],
      ['"a"', '"b"'],
    ]);
    expect(checks).toEqual(['value_equals n/@v b']);
    expect(noted).toEqual({ 'm[@k=w]/@xml:id': 'renumbered' });
  });

  test('ids numbered by position name nothing after a removal', async () => {
    const { checks } = await drafted(
      '<r><t id="1" name="a"/><t id="2" name="b"/><t id="3" name="c"/></r>',
      '<r><t id="1" name="b"/><t id="2" name="c"/></r>',
    );
    expect(checks).toEqual(['value_absent t[@name=a]', 'member_count /children [name=t] 2']);
  });

  test("ids that count from one stay identity beside a child's text", async () => {
    const { checks } = await drafted('<r><e id="1"><t>One</t></e></r>', [
      ['</r>', '<e id="2"><t>Two</t></e></r>'],
    ]);
    expect(checks[0]).toBe('text_equals e[@id=2]/t Two');
  });

  test('members that swap names keep their ids', async () => {
    const { checks } = await drafted(
      '<r><o id="4" name="a"/><o id="9" name="b"/></r>',
      '<r><o id="4" name="b"/><o id="9" name="a"/></r>',
    );
    expect(checks).toEqual(['value_equals o[@id=4]/@name b', 'value_equals o[@id=9]/@name a']);
  });

  test('an edited paragraph beside a deleted one pairs with the one that it is like', async () => {
    const { values } = await drafted(
      '<r><p>Keep</p><p>Cut this out</p><p>Tea is at four</p></r>',
      '<r><p>Keep</p><p>Tea is at five</p></r>',
    );
    expect(values.find(({ kind }) => kind === 'changed')).toMatchObject({ before: 'Tea is at four' });
  });
});
