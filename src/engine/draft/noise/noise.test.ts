import { describe, expect, test } from 'vitest';
import { draftOf, drafted, versionsOf } from '../testing';
import { viewsOf } from '../../testing';
import { differencesOf } from '../places/differences';
import { Classifier, NOISE_RULES } from './classify';

/** The rule that classifies each difference, with an edit in another entry beside them. */
function rulesFor(marked: string, entry = 'content.xml'): (string | undefined)[] {
  const [seed, end] = versionsOf(marked).map((body, side) => {
    const text = entry.endsWith('.xml') ? `<r xmlns:text="t" xmlns:office="o">${body}</r>` : body;
    return viewsOf({ file: { zip: { [entry]: text, 'edit.xml': `<edit v="${side}"/>` } } }).parsed('file');
  });
  const differences = differencesOf(seed, end);
  new Classifier(differences);
  return differences.slice(0, -1).map(({ noise }) => noise?.name);
}

const UUID = '{0cc175b9-c0f1-46a8-a1c3-99e269772661|92eb5ffe-e6ae-4fec-aad7-1c777531578f}';
const EDIT = undefined;

type Example = [name: string, marked: string, rules: (string | undefined)[], entry?: string];

const EXAMPLES: Example[] = [
  ['a tag that names view state', '<select>{mc:0|mc:1}</select>', ['view-name']],
  ['an attribute that names view state', '<map zoomFactor="{1|2}"/>', ['view-name']],
  ['a key that names view state', '{"window":{"left":{1|2}}}', ['view-name'], 'a.json'],
  [
    'the printer and the history of saves',
    '<printer k="{a|b}"/><history n="{1|2}"/>',
    ['view-name', 'view-name'],
  ],
  ['a name of several words for view state', '<item name="CursorPositionX">{1|2}</item>', ['view-setting']],
  [
    'a settings path for how a panel shows',
    '<setting key="/treeeditor/visible" value="{0|1}"/>',
    ['view-setting'],
  ],
  ['but not a name that a person gave', '<item name="Bay window" price="{1|2}"/>', [EDIT]],
  ['a thumbnail in an archive', '{a|b}', ['rendered-preview'], 'Thumbnails/thumbnail.png'],
  [
    'an id shifted by an insertion',
    '{|<t id="1" name="a"/>}<t id="{1|2}" name="b"/>',
    [EDIT, 'numbered-by-position'],
  ],
  ['an id numbered on saving', '<s xml:id="id{1|2}"/>', ['numbered-on-saving']],
  ['a time', '<s at="2026-01-0{1|2}T10:00:00"/>', ['time']],
  ['a stamped date in parts', '<mdate><year>2026</year><day>{1|2}</day></mdate>', ['stamped-date']],
  [
    'a stamped date written whole',
    '<date-entered><date>2026-01-0{1|2}</date></date-entered>',
    ['stamped-date'],
  ],
  ['but not a birthday in parts', '<birthday><year>1990</year><day>{1|2}</day></birthday>', [EDIT]],
  ['a uid in JSON', `{"uid":"${UUID}"}`, ['generated-uid'], 'a.json'],
  ['a UUID', `<s etag="${UUID}"/>`, ['generated-id']],
  [
    'but not a reference to an element that the seed holds',
    `<a id="92eb5ffe-e6ae-4fec-aad7-1c777531578f"/><s account="${UUID}"/>`,
    [EDIT],
  ],
  ['an id element of type guid', '<id type="guid">{a1|b2}</id>', ['assigned-id']],
  [
    'an epoch time',
    '<s modified="{1767225600|1767229999}" n="{1767225600123|1767225699123}"/>',
    ['epoch-time', 'epoch-time'],
  ],
  ['but not a telephone number', '<s phone="{2025550143|1845550199}"/>', [EDIT]],
  ['base64 data', '<image data="iVBORw0KGgo{A|B}"/>', ['encoded-data']],
  ['an id counter', '<map nextobjectid="{4|5}"/>', ['id-counter']],
  [
    'the id of what was made last',
    '<s lastobject="{a1|a2}"/><m id="a1"/>{|<m id="a2"/>}',
    ['latest-id', EDIT],
  ],
  [
    "a duration and a count in a document's metadata",
    '<meta><spent>PT{1|2}M</spent><words>{5|6}</words></meta>',
    ['document-statistic', 'document-statistic'],
  ],
  ['control characters', '<option>{a|&#x85;}</option>', ['control-characters']],
  ['slots', '<slots>{|<slot><key>k</key></slot>}</slots>', ['slots']],
  [
    'a count of descendants',
    '<map branchCount="{1|2}"><c><b k="x">{|<b k="y"/>}</b></c></map>',
    ['member-counter', EDIT],
  ],
  [
    'a count in an element',
    '<count-data>{1|2}</count-data><t id="a"/>{|<t id="b"/>}',
    ['member-counter', EDIT],
  ],
  ['but not a count that a user enters', '<item><title>Eggs</title><count>{1|2}</count></item>', [EDIT]],
  ['nor a new count of one child', '<deps {|Count="1"}><dep/></deps>', [EDIT]],
  [
    "a new record's id in a list of members",
    '<all>{|<e id="6"><t>Go</t></e>}</all><lesson>{|<e id="6"/>}</lesson>',
    [EDIT, 'membership'],
  ],
  [
    'a text that shows another field',
    '<f name="label">{K1|K2}</f><shown><text>{K1|K2}</text><of>label</of></shown>',
    [EDIT, 'shown-field'],
  ],
  ['a style container', '<office:automatic-styles>{|<s/>}</office:automatic-styles>', ['styles']],
  ['an automatic style swapped', '<p text:style-name="{P1|MT1}"/>', ['styles']],
  ['but not a named style', '<p text:style-name="{P1|Heading}"/>', [EDIT]],
  ['a master slide', '<s k="{a|b}"/>', ['styles'], 'ppt/slideMasters/slideMaster1.xml'],
  ['whitespace', '<f>{x|\n  x\n}</f>', ['whitespace']],
  [
    'a box around new text',
    '<l><o><a name="obj_bb"><r val="1,1;{2|3},2"/></a><a name="elem_width"><r val="{2|3}"/></a><s>{Go|Stop}</s></o></l>',
    ['fitted-to-text', 'fitted-to-text', EDIT],
  ],
  [
    "but not directly in one of the root's children",
    '<o><r width="{2|3}"/><s>{Go|Stop}</s></o>',
    [EDIT, EDIT],
  ],
  ['nor on the element whose text changed', '<l><o><s width="{2|3}">{Go|Stop}</s></o></l>', [EDIT, EDIT]],
  [
    'nor four levels below',
    '<l><o><a><b><c><r width="{2|3}"/></c></b></a><s>{Go|Stop}</s></o></l>',
    [EDIT, EDIT],
  ],
  ['a widget that grew with the model', '<diagram><w height="{70|85}"/></diagram>', ['redrawn']],
];

describe('noise', () => {
  test.each(EXAMPLES)('%s', (_name, marked, rules, entry) => {
    expect(rulesFor(marked, entry)).toEqual(rules);
  });

  test('every rule has an example', () => {
    expect(new Set(EXAMPLES.flatMap(([, , rules]) => rules.filter(Boolean)))).toEqual(
      new Set(NOISE_RULES.map(({ name }) => name)),
    );
  });

  test('a style is the edit when nothing else is', async () => {
    const { checks, codes } = await drafted('<r zoom="1"><styles><s size="9"/></styles></r>', [
      ['9', '12'],
      ['"1"', '"2"'],
    ]);
    expect([checks, codes]).toEqual([['value_equals styles/s/@size 12'], []]);
  });

  test('a widget is the edit when the model did not change', async () => {
    const { checks } = await drafted('<r><diagram><w x="40"/></diagram></r>', [['40', '90']]);
    expect(checks).toEqual(['value_equals diagram/w/@x 90']);
  });

  test("as many checks as fit stay in the application's own state", async () => {
    const state = (n: number) => ({
      '.config/quill/view.xml': `<window a="${n}" b="${n}" c="${n}" d="${n}" e="${n}"/>`,
    });
    const { task, notes } = await draftOf({ seed: state(1), end: state(2) });
    expect(task.checks).toHaveLength(5);
    expect(notes).toMatchObject([{ code: 'view_state_only', pointers: task.checks.map((it) => it.pointer) }]);
  });

  test('a time is not checked even when it is all there is', async () => {
    const { checks, codes } = await drafted('<r><window at="2026-01-01T10:00:00"/></r>', [
      ['10:00', '11:00'],
    ]);
    expect([checks, codes]).toEqual([[], ['view_state_only']]);
  });

  test("noise never makes its ancestor's whole text a check", async () => {
    const { checks } = await drafted('<r><n id="a"><zoom>1</zoom></n><n id="b"/></r>', [['>1<', '>2<']]);
    expect(checks).toEqual(['text_equals n[@id=a]/zoom 2']);
  });

  test('each classification keeps its reason in words', async () => {
    const { values } = await drafted('<r zoom="1"/>', [['1', '2']]);
    expect(values[0].reason).toMatch(/how the document was viewed/);
  });
});
