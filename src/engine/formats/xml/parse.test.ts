import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { LIMITS, LimitError } from '../../base/limits';
import type { XmlElement, XmlNode } from '../types';
import { parseXml, XmlError } from './parse';

// For a longer fuzz: FUZZ_RUNS=200000 FUZZ_SEED=2 npx vitest run src/engine/formats/xml --testTimeout 0
const FUZZ = { numRuns: Number(process.env.FUZZ_RUNS ?? 1000), seed: Number(process.env.FUZZ_SEED ?? 1) };

function ours(text: string): XmlElement | undefined {
  try {
    return parseXml(text).root;
  } catch (error) {
    if (error instanceof XmlError) return undefined;
    throw error;
  }
}

/** The same view from saxes' events, or its complaint. */
function bySaxes(text: string): XmlElement | string {
  const parser = new SaxesParser({ xmlns: true });
  const top = { children: [] as XmlNode[], preserve: false, hasText: false };
  const open = [top];
  parser.on('opentag', ({ name, attributes: given }) => {
    // saxes misses this rule of namespaces.
    if ([name, ...Object.keys(given)].some((it) => /:[\d.-]/.test(it))) throw new Error('a bad local name');
    const attributes = Object.fromEntries(Object.values(given).map((it) => [it.name, it.value]));
    const [parent, space, children] = [open.at(-1)!, attributes['xml:space'], [] as XmlNode[]];
    parent.children.push({ name, attributes, children });
    open.push({
      children,
      preserve: space === undefined ? parent.preserve : space === 'preserve',
      hasText: false,
    });
  });
  parser.on('text', (content) => {
    open.at(-1)!.children.push(content);
    open.at(-1)!.hasText ||= /[^ \t\r\n]/.test(content);
  });
  parser.on('cdata', (content) => {
    if (content) open.at(-1)!.children.push(content);
    open.at(-1)!.hasText ||= content !== '';
  });
  parser.on('closetag', () => {
    const { children, preserve, hasText } = open.pop()!;
    const elements = children.filter((it) => typeof it !== 'string');
    if (!preserve && !hasText && elements.length > 0) children.splice(0, Infinity, ...elements);
  });
  try {
    parser.write(text).close();
    return top.children.find((it) => typeof it !== 'string')!;
  } catch (error) {
    return (error as Error).message;
  }
}

const oneOf = (...pieces: string[]): fc.Arbitrary<string> => fc.constantFrom(...pieces);
const joined = (piece: fc.Arbitrary<string>, maxLength: number): fc.Arbitrary<string> =>
  fc.array(piece, { maxLength }).map((pieces) => pieces.join(''));

const name = oneOf('a', 'b', 'ab', 'Aa', 'BB', 'p:a', 'q:b', 'é', '名', '𐐀', '_x.y-1', 'constructor');
const characters = joined(
  oneOf(...' \t\n\r', '\r\n', ...'x>]=/é\xa0😀', '&lt;', '&amp;', '&quot;', '&#32;', '&#xD;', '&#x1F600;'),
  4,
);
const attributes = fc
  .uniqueArray(
    fc.tuple(fc.oneof(name, oneOf('xml:space')), fc.oneof(characters, oneOf('preserve')), oneOf('"', "'")),
    {
      maxLength: 3,
      selector: ([key]) => key,
    },
  )
  .map((list) => list.map(([key, value, quote]) => ` ${key}=${quote}${value}${quote}`).join(''));
const aside = oneOf('<!-- c -->', '<!---->', '<?pi data?>', '<?pi?>', ' ', '\n');
const { element } = fc.letrec<{ element: string }>((tie) => ({
  element: fc
    .tuple(
      name,
      attributes,
      oneOf('', '', ' xmlns:q="urn:q"', ' xmlns="urn:d"'),
      oneOf('', ' ', '\n'),
      joined(
        fc.oneof(
          { maxDepth: 4 },
          characters,
          aside,
          characters.map((it) => `<![CDATA[${it}]]>`),
          { arbitrary: tie('element'), weight: 3 },
        ),
        3,
      ),
    )
    .map(([tag, given, declared, space, content]) => {
      const opening = `<${tag}${given}${declared}${space}`;
      return content || space === ' ' ? `${opening}>${content}</${tag}${space}>` : `${opening}/>`;
    }),
}));
const document = fc
  .tuple(oneOf('', '<?xml version="1.0"?>', '<!DOCTYPE r SYSTEM "r.dtd">'), joined(aside, 2), element, aside)
  .map(([head, before, inner, after]) => [head, `${before}<r xmlns:p="urn:p">${inner}</r>${after}`] as const);

const debris = oneOf(
  '',
  ...'<>/&;"\'=!?-[]: #x1\0\x01\r\uffff',
  '<a>',
  '</a>',
  '--',
  ']]>',
  '<![CDATA[',
  '&#0;',
  '<?xml ?>',
);
const mangled = fc
  .tuple(document, fc.array(fc.tuple(fc.nat(), fc.nat(3), debris), { minLength: 1, maxLength: 3 }))
  .map(([[head, body], edits]) => {
    const points = [...body];
    for (const [at, removed, inserted] of edits) points.splice(at % points.length, removed, inserted);
    return head + points.join('');
  });

/** Faults that alter no name, attribute or text, which we let pass. */
const HARMLESS =
  /undefine prefix|XML declaration|version|(may not|must) .*(bind|bound|assign)|duplicate attribute: \{/;

function expectAgreement(text: string): void {
  const [expected, found] = [bySaxes(text), ours(text)];
  if (typeof expected !== 'string') expect(found).toEqual(expected);
  else if (!HARMLESS.test(expected)) expect(found, expected).toBeUndefined();
}

describe('against saxes', () => {
  test('generated documents give the same tree', () => {
    fc.assert(
      fc.property(document, (parts) => expectAgreement(parts.join(''))),
      FUZZ,
    );
  });

  test('mangled documents give the same tree, or are refused by both', () => {
    fc.assert(fc.property(mangled, expectAgreement), FUZZ);
  });

  test('a soup of markup is parsed or refused, and nothing else is thrown', () => {
    fc.assert(
      fc.property(joined(fc.oneof(debris, name, characters), 12), (soup) =>
        expectAgreement(`<a>${soup}</a>`),
      ),
      FUZZ,
    );
  });
});

test('no document that is cut short is read', () => {
  const text = '<?xml version="1.0"?><!DOCTYPE a><a b="&amp;"><!-- c --><![CDATA[d]]><e/>f</a>';
  expect(ours(text)).toBeDefined();
  for (let length = 0; length < text.length; length++) expect(ours(text.slice(0, length))).toBeUndefined();
});

test.each([
  ['whitespace between elements is dropped', '<a> <b/>&#10;<b/>\n</a>', ['b', 'b']],
  ['it stays beside other text', '<a><b/> <b/>.</a>', ['b', ' ', 'b', '.']],
  ['it stays where there is no element', '<a> </a>', [' ']],
  ['it stays under xml:space', '<a xml:space="preserve"> <b/></a>', [' ', 'b']],
  ['a no-break space is text', '<a>\xa0<b/> </a>', ['\xa0', 'b', ' ']],
  ['comments and instructions split text', '<a>x<!-- -->y<?p?>z</a>', ['x', 'y', 'z']],
  ['CDATA is a string of its own', '<a>x<![CDATA[<y>]]>z</a>', ['x', '<y>', 'z']],
  ['line ends become LF, unless written as references', '<a>x\r\ny\rz&#13;</a>', ['x\ny\nz\r']],
])('%s', (_, text, children) => {
  expect(ours(text)!.children.map((it) => (typeof it === 'string' ? it : it.name))).toEqual(children);
});

test.each([
  ['an internal subset', '<!DOCTYPE a [<!ENTITY x "y">]><a/>'],
  ['an unknown entity', '<a>&nbsp;</a>'],
  ['a prefix declared only on a sibling', '<a><b xmlns:p="u"/><p:b/></a>'],
  ['a second declaration', '<a><?xml version="1.0"?></a>'],
  ['a second root', '<a/><a/>'],
])('%s is refused', (_, text) => expect(() => parseXml(text)).toThrow(XmlError));

test('the doctype gives its name and identifiers', () => {
  expect(parseXml(`<!DOCTYPE a PUBLIC "p" 's'><a/>`).doctype).toEqual({
    name: 'a',
    public_id: 'p',
    system_id: 's',
  });
});

test('an attribute named __proto__ is an attribute', () => {
  expect(Object.entries(ours('<a __proto__="x"/>')!.attributes)).toEqual([['__proto__', 'x']]);
});

test('nesting is read up to the limit, and refused past it', () => {
  const nested = (depth: number): string => '<a>'.repeat(depth + 1) + '</a>'.repeat(depth + 1);
  expect(ours(nested(LIMITS.depth))).toBeDefined();
  expect(() => parseXml(nested(1_000_000))).toThrow(LimitError);
});

test('too many elements are refused', () => {
  expect(() => parseXml(`<r>${'<a/>'.repeat(LIMITS.nodes)}</r>`)).toThrow(/more than 10000000 elements/);
});
