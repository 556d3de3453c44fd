import { describe, expect, test } from 'vitest';
import { drafted, versionsOf } from '../testing';

type Example = [name: string, marked: string, checks: string[]];

async function checksFor(marked: string): Promise<string[]> {
  return (await drafted(...versionsOf(`<r xmlns:w="w">${marked}</r>`))).checks;
}

function examples(title: string, rows: Example[]): void {
  describe(title, () => {
    test.each(rows)('%s', async (_name, marked, checks) => expect(await checksFor(marked)).toEqual(checks));
  });
}

examples('the order of checks', [
  [
    'text, whole elements, values changed, added and removed, then counts',
    '<a {gone="1"|} {|new="1"} v="{1|2}"/><m id="x"/>{|<m id="y"/>}<t>{old|new}</t>',
    [
      'text_equals t new',
      'value_equals m[@id=y]/@id y',
      'value_equals a/@v 2',
      'value_equals a/@new 1',
      'value_absent a/@gone',
      'member_count /children [name=m] 2',
    ],
  ],
]);

examples('text checks', [
  [
    'go up to the nearest ancestor that an attribute names',
    '<s id="a"><box><t>{Go|Stop}</t></box></s><s id="b"/>',
    ['text_equals s[@id=a] Stop'],
  ],
  [
    'go up from a run that an attribute names',
    '<p id="a">At <c k="x">{2|3}</c> <c k="y">pm</c></p><p id="b"/>',
    ['text_equals p[@id=a] At 3 pm'],
  ],
  [
    'normalize a line that the application lays out',
    '<f id="a"><eq>\n  f(x) = {1|2}\n  <list/></eq><min>0</min></f><f id="b"/>',
    ['text_equals f[@id=a]/eq f(x) = 2 normalize_whitespace=true'],
  ],
  [
    'leave an image that was added in the paragraph its own check',
    '<p id="a">See {this|that}{|<image src="a.png"/>}</p><p id="b"/>',
    ['text_equals p[@id=a] See that', 'value_equals p[@id=a]/image/name image'],
  ],
  [
    'leave a line break that was removed its own check',
    '<p id="a">See{<br/>this| that}</p><p id="b"/>',
    ['text_equals p[@id=a] See that', 'value_absent p[@id=a]/br'],
  ],
  [
    'name a table above its rows by its own name',
    '<b><table name="Q1"><row><c>x</c></row><row><c>{x|y}</c></row></table></b>',
    ['text_equals b/table[@name=Q1] xy'],
  ],
  ['check text that was cleared', '<m>{Go|}</m><n>Stay</n>', ['text_equals m ']],
  [
    'check paragraphs that swapped places',
    '<l><p>{One|Two}</p><p>{Two|One}</p></l>',
    ['text_equals l TwoOne'],
  ],
  [
    'check a new paragraph that an attribute names',
    '<b><p xid="3">One</p>{|<p xid="7">Two</p>}</b>',
    ['text_equals b/p[@xid=7] Two', 'member_count b/children [name=p] 2'],
  ],
  [
    "read a new paragraph of Word's runs as text",
    '<l><w:p><w:r><w:t>One</w:t></w:r></w:p>{|<w:p><w:r><w:t>Two</w:t></w:r></w:p>}</l>',
    ['text_equals l OneTwo'],
  ],
  [
    'read runs that split a sentence at a space as text',
    '<l><m><n>Call</n></m>{|<m><n>Meet </n><on>Monday</on></m>}</l>',
    ['text_equals l CallMeet Monday'],
  ],
  [
    'are not put on an element that holds a stamped date',
    '<e id="a"><l><t>x</t><t>{x|Salt}</t><cdate><year>2026</year></cdate></l></e><e id="b"/>',
    ['text_contains e[@id=a]/l Salt'],
  ],
  [
    'check an edited item that its position places by itself',
    '<l><text x="1.5" y="2.5">{Go|Stop}</text><text x="7.5" y="9.5">Stay</text></l>',
    ['text_equals l/text[@x=1.5] Stop'],
  ],
  [
    'seek a placed item in the nearest element that a check can name',
    '<page/><page><l><text x="1" y="2">Stay</text>{|<text x="7" y="9">New</text>}</l></page>',
    ['text_contains . New'],
  ],
]);

examples('text in attributes', [
  [
    'one run of words is text',
    '<f ANNAME="a"><s><T CH="Spring {Fair|Sale}"/></s></f><f ANNAME="b"/>',
    ['text_equals f[@ANNAME=a] Spring Sale text_attribute=CH'],
  ],
  [
    "a run's font keeps its own check",
    '<f ANNAME="a"><T FONT="Sans {Book|Bold}" CH="Spring "/><T FONT="Sans Book" CH="{Fair|Sale}"/></f><f ANNAME="b"/>',
    [
      'text_equals f[@ANNAME=a] Spring Sale text_attribute=CH',
      'value_equals f[@ANNAME=a]/T[@CH=Spring ]/@FONT Sans Bold',
    ],
  ],
  [
    'also on the run whose text changed',
    '<f ANNAME="a"><T CH="Spring " FONT="Book"/><T CH="{Fair|Sale}" FONT="{Book|Bold}"/></f><f ANNAME="b"/>',
    [
      'text_equals f[@ANNAME=a] Spring Sale text_attribute=CH',
      'value_equals f[@ANNAME=a]/T[@CH=Sale]/@FONT Bold',
    ],
  ],
  [
    'a frame that holds text nodes has no runs in attributes',
    '<f ANNAME="a">Note<T CH="Spring {Fair|Sale}"/></f><f ANNAME="b"/>',
    ['value_equals f[@ANNAME=a]/T/@CH Spring Sale'],
  ],
  [
    'a new frame is checked by its text',
    '<f ANNAME="b"/>{|<f ANNAME="a"><T CH="Spring "/><T CH="Sale"/></f>}',
    ['text_equals f[@ANNAME=a] Spring Sale text_attribute=CH', 'member_count /children [name=f] 2'],
  ],
]);

examples('decimals', [
  ['are numbers with a tolerance', '<a v="{1|146.83}"/>', ['value_equals a/@v 146.83 tolerance=0.001']],
  ['are exact when the seed is as close', '<a v="{1e1|10.0004}"/>', ['value_equals a/@v 10.0004']],
  ["are exact text when an element's seed is as close", '<m>{10|10.0}</m>', ['text_equals m 10.0']],
]);

examples('new elements', [
  [
    "one that copies a sibling's attributes only exists",
    '<t name="a" work="8" type="x"/><t name="b" work="9" type="x"/>{|<t name="c" work="8" type="x"/>}',
    ['value_equals t[@name=c]/@name c', 'member_count /children [name=t][@type=x] 3'],
  ],
  [
    'an attribute that every record holds alike is not checked',
    '<t version="2"><d>Rent</d><n>Jan</n></t>{|<t version="2"><d>Tea</d><n>Feb</n></t>}',
    ['text_equals t[>d=Tea]/n Feb', 'member_count /children [name=t] 2'],
  ],
  [
    "a field that lists records gets its records' fields",
    '<t><d>Rent</d></t>{|<t><d>Tea</d><l><s><a>Cash</a><v>-4</v></s><s><a>Food</a><v>4</v></s></l></t>}',
    [
      'text_equals t[>d=Tea]/l/s[>a=Cash]/v -4',
      'text_equals t[>d=Tea]/l/s[>a=Food]/v 4',
      'member_count /children [name=t] 2',
    ],
  ],
  [
    'a field that holds ids of its own, and a time, are left out',
    '<t><d>Rent</d></t>{|<t><d>Tea</d><n>Feb</n><at>2026-01-01T10:00:00</at><o><id>0cc175b9c0f146a8a1c399e269772661</id><k>x</k></o></t>}',
    ['text_equals t[>d=Tea]/n Feb', 'member_count /children [name=t] 2'],
  ],
  [
    'a record of repeated fields is no check of its list',
    '<l><row><f>Rent</f><f>Jan</f></row>{|<row><f>Tea</f><f>Feb</f></row>}</l>',
    ['text_contains l/row[>f=Tea] Feb', 'member_count l/children [name=row] 2'],
  ],
  [
    'nested records get three attributes each and six in all',
    `<t id="a"/>{|<t id="b">${['p', 'q', 'r'].map((id) => `<s id="${id}" a="a${id}" b="b${id}" c="c${id}" d="d${id}"/>`).join('')}</t>}`,
    [
      ...['p', 'q'].flatMap((id) =>
        ['a', 'b', 'c'].map((key) => `value_equals t[@id=b]/s[@id=${id}]/@${key} ${key}${id}`),
      ),
      'member_count /children [name=t] 2',
    ],
  ],
]);

examples('counts', [
  [
    'are of the kind that the members share',
    '<o id="a" shape="box"/><o id="b" shape="box"/><o id="c" shape="ring"/>{<o id="d" shape="box"/>|}',
    ['value_absent o[@id=d]', 'member_count /children [name=o][@shape=box] 2'],
  ],
  [
    'are left out where the number did not change',
    '<o id="a"/>{<o id="b" k="x"/>|<o id="c" k="y"/>}',
    ['value_absent o[@id=b]', 'value_equals o[@id=c]/@k y'],
  ],
  [
    'are not of elements in mixed content',
    '<p>A<img id="a"/>{|<img id="b"/>}</p>',
    ['value_equals p/img[@id=b]/@id b'],
  ],
  ['are not of noise', '<a v="{1|2}"/><windows><w id="a"/>{|<w id="b"/>}</windows>', ['value_equals a/@v 2']],
]);
