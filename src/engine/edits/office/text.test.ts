import { describe, expect, it } from 'vitest';
import { recommend } from '../../recommend/recommend';
import { expectNoFaults } from '../../recommend/testing';
import { recordingOf } from '../../testing-captures';
import { deck, text } from './testing';

describe('a document', () => {
  const file = 'Documents/guide.fodt';
  const [VISITS, OPEN, FEES, PAY] = [
    '# large| Visits',
    'The garden is open every day.',
    '# large| Fees',
    'Pay at the garden gate.',
  ];
  const seed = text(VISITS, OPEN, FEES, PAY);

  it("takes a sentence in the agent's own words, anywhere in its section", () =>
    expectNoFaults({
      prompt: 'In the Visits section, mention that we close on 14 March for pruning.',
      file,
      seed,
      end: text(VISITS, OPEN, 'We close on 14 March for pruning.', FEES, PAY),
      right: {
        reworded: text(VISITS, 'bold| Pruning keeps the garden closed on March 14th!', '', OPEN, FEES, PAY),
        runOn: text(VISITS, `${OPEN} It is closed for pruning on 14 March.`, FEES, PAY),
      },
      wrong: {
        day: text(VISITS, OPEN, 'We close on 4 March for pruning.', FEES, PAY),
        section: text(VISITS, OPEN, FEES, PAY, 'We close on 14 March for pruning.'),
        replaced: text(VISITS, 'We close on 14 March for pruning.', FEES, PAY),
        white: text(VISITS, OPEN, 'white| We close on 14 March for pruning.', FEES, PAY),
        stray: text(VISITS, OPEN, 'We close on 14 March for pruning.', FEES, PAY, 'asdf'),
      },
    }));

  it('takes a quoted sentence word for word', () =>
    expectNoFaults({
      prompt: 'Add the line "No dogs" at the very end.',
      file,
      seed,
      end: text(VISITS, OPEN, FEES, PAY, 'No dogs'),
      right: { stop: text(VISITS, OPEN, FEES, PAY, '', 'No dogs.') },
      wrong: {
        more: text(VISITS, OPEN, FEES, PAY, 'No dogs or cats'),
        early: text(VISITS, OPEN, FEES, 'No dogs', PAY),
      },
    }));

  it('takes lines made into a table, and not a table beside them', () => {
    const lines = ['Adult, 5', 'Child, 2'];
    const rows = lines.map((it) => it.split(', '));
    return expectNoFaults({
      prompt: 'Turn the lines with the fees into a table.',
      file,
      seed: text(FEES, ...lines, PAY),
      end: text(FEES, rows, PAY),
      right: { headed: text(FEES, [['bold| Who', 'bold| Fee'], ...rows], '', PAY) },
      wrong: {
        beside: text(FEES, ...lines, rows, PAY),
        oneColumn: text(
          FEES,
          lines.map((it) => [it]),
          PAY,
        ),
        short: text(FEES, [rows[0]], PAY),
      },
    });
  });

  it('takes headings in any look, but no other paragraph as one', () =>
    expectNoFaults({
      prompt: 'Make the section titles proper headings.',
      file,
      seed: text('Visits', OPEN, 'Fees', PAY),
      end: seed,
      right: { plain: text('# navy| Visits', OPEN, '# navy| Fees', PAY) },
      wrong: {
        lookAlike: text('large| Visits', OPEN, 'large| Fees', PAY),
        more: text(VISITS, `# ${OPEN}`, FEES, PAY),
      },
    }));

  it('takes a word made bold wherever it occurs', () => {
    const marked = (line) => line.replace('garden', '*garden*');
    return expectNoFaults({
      prompt: 'Put the word garden in bold throughout.',
      file,
      seed,
      end: text(VISITS, marked(OPEN), FEES, marked(PAY)),
      right: { space: text(VISITS, OPEN.replace('garden ', '*garden *'), FEES, marked(PAY)) },
      wrong: {
        once: text(VISITS, marked(OPEN), FEES, PAY),
        whole: text(VISITS, `bold| ${OPEN}`, FEES, marked(PAY)),
      },
    });
  });

  it('names a replacement as one edit', async () => {
    const end = text(VISITS, OPEN.replace('garden', 'park'), FEES, PAY.replace('garden', 'park'));
    const recording = await recordingOf({ seed: { [file]: seed }, end: { [file]: end } });
    const { edits } = recommend(recording, { name: 'a', prompt: 'It is called a park now.' });
    expect(edits.map((it) => it.sentence)).toEqual(['Replace “garden” with “park” throughout']);
  });
});

describe('a presentation', () => {
  const file = 'Documents/talk.fodp';
  const [OPENING, COSTS, DATES] = [
    { title: 'Spring fair' },
    { title: 'Costs', body: ['- Tent', '- Band'] },
    { title: 'Dates', body: ['- May'] },
  ];
  const seed = deck(OPENING, COSTS, DATES);

  it('takes an agenda that lists the titles', () => {
    const agenda = (title, ...body) => deck(OPENING, { title, body }, COSTS, DATES);
    return expectNoFaults({
      prompt: 'Add an agenda after the opening slide that lists the topics.',
      file,
      seed,
      end: agenda('Agenda', '- Costs', '- Dates'),
      right: { today: agenda('Today', '1. Costs', '2. Dates') },
      wrong: {
        short: agenda('Agenda', '- Costs'),
        last: deck(OPENING, COSTS, DATES, { title: 'Agenda', body: ['- Costs', '- Dates'] }),
      },
    });
  });

  it('takes a colour by its family, on the titles alone', () => {
    const titled = (style, body = COSTS.body) =>
      deck(...[OPENING, { ...COSTS, body }, DATES].map((it) => ({ ...it, title: `${style}| ${it.title}` })));
    return expectNoFaults({
      prompt: 'Make all the titles blue.',
      file,
      seed,
      end: titled('navy'),
      right: { blue: titled('blue') },
      wrong: { red: titled('red'), body: titled('navy', ['- navy| Tent', '- Band']) },
    });
  });

  it('takes a background by its family', () => {
    const on = (background, first = background) =>
      deck({ ...OPENING, background: first }, ...[COSTS, DATES].map((it) => ({ ...it, background })));
    return expectNoFaults({
      prompt: 'Give every slide a light blue background.',
      file,
      seed,
      end: on('#cce5ff'),
      right: { other: on('#729fcf') },
      wrong: { pink: on('#ffcccc'), missed: on('#cce5ff', '') },
    });
  });

  it('takes a picture in its corner, at any size, undistorted', () => {
    const logo = (...picture) => deck({ ...OPENING, picture }, COSTS, DATES);
    return expectNoFaults({
      prompt: 'Put the logo in the top right corner of the first slide.',
      file,
      seed,
      end: logo(23, 1, 4, 2),
      right: { smaller: logo(24.5, 0.3, 3, 1.5) },
      wrong: {
        left: logo(1, 0, 4, 2),
        low: logo(23, 13, 4, 2),
        squashed: logo(23, 1, 4, 4),
        off: logo(26, 1, 4, 2),
      },
    });
  });

  it('names a slide that was moved', async () => {
    const recording = await recordingOf({
      seed: { [file]: seed },
      end: { [file]: deck(DATES, OPENING, COSTS) },
    });
    const { edits } = recommend(recording, { name: 'a', prompt: 'Start with the dates.' });
    expect(edits.map((it) => it.sentence)).toEqual(['Move “Dates” to place 1']);
  });
});

describe('a line added to a slide', () => {
  const file = 'Documents/talk.fodp';
  const [AIMS, RISKS] = [
    { title: 'Aims', body: ['Grow'] },
    { title: 'Risks', body: ['Frost'] },
  ];
  const jobs = (...body) => ({ title: 'Jobs', body });
  const seed = deck(AIMS, RISKS, jobs('Dig', 'Sow'));

  it('keeps a place that it would not have fallen into', () =>
    expectNoFaults({
      prompt: 'The Jobs slide should lead with "Weed".',
      file,
      seed,
      end: deck(AIMS, RISKS, jobs('Weed', 'Dig', 'Sow')),
      wrong: { last: deck(AIMS, RISKS, jobs('Dig', 'Sow', 'Weed')) },
    }));

  it('takes no place from a sentence that moves a slide', () =>
    expectNoFaults({
      prompt: 'Move Risks before Aims. Add "Weed" to the Jobs slide.',
      file,
      seed,
      end: deck(RISKS, AIMS, jobs('Dig', 'Sow', 'Weed')),
      right: { first: deck(RISKS, AIMS, jobs('Weed', 'Dig', 'Sow')) },
      wrong: { unmoved: deck(AIMS, RISKS, jobs('Dig', 'Sow', 'Weed')) },
    }));
});
