import { describe, test } from 'vitest';
import { expectNoFaults } from './testing';

describe('a list kept as one text', () => {
  const file = 'Documents/library.xml';
  const library = (keywords: string, more = '') =>
    `<library><book title="Emma" keywords="${keywords}"/><book title="Ulysses" keywords="long"/>${more}</library>`;

  test('a new keyword may go anywhere', () =>
    expectNoFaults({
      file,
      prompt: 'Give "Emma" the keyword "comedy" as well.',
      seed: library('novel; classic'),
      end: library('novel; classic; comedy'),
      right: { first: library('comedy; novel; classic'), tight: library('novel;classic;comedy') },
      wrong: {
        replaced: library('novel; comedy'),
        twice: library('novel; classic; comedy; comedy'),
        joined: library('novel; classic comedy'),
      },
    }));

  test('so may those of a new record', () =>
    expectNoFaults({
      file,
      prompt: 'Add the book "Kim" with the keywords "india" and "spies".',
      seed: library('novel'),
      end: library('novel', '<book title="Kim" keywords="india, spies"/>'),
      right: { turned: library('novel', '<book title="Kim" keywords="spies, india"/>') },
      wrong: { one: library('novel', '<book title="Kim" keywords="india"/>') },
    }));

  test.each([
    'Give "Emma" the keyword "comedy", after the others.',
    'Set the keywords of "Emma" to "novel; comedy".',
  ])('the prompt can fix the order: %s', (prompt) =>
    expectNoFaults({
      file,
      prompt,
      seed: library('novel'),
      end: library('novel; comedy'),
      wrong: { first: library('comedy; novel') },
    }),
  );

  test('plugins are switched on in any order, but buttons keep theirs', () => {
    const settings = (plugins: string, buttons: string) =>
      `[main]\nactive_plugins=${plugins}\ntoolbar=${buttons}\n`;
    return expectNoFaults({
      file: '.config/editor/editor.conf',
      prompt: 'Turn on the plugins spell and git, and give the toolbar a print button.',
      seed: settings('files;', 'open;save;'),
      end: settings('files;spell;git;', 'open;save;print;'),
      right: { turned: settings('files;git;spell;', 'open;save;print;') },
      wrong: {
        partial: settings('files;git;', 'open;save;print;'),
        shuffled: settings('files;spell;git;', 'save;open;print;'),
      },
    });
  });
});
