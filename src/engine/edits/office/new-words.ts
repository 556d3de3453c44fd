// What is demanded of a new text: the prompt's own words exactly, and of the agent's words only the key terms.
import { plainWords, stemOf, stemsIn, wordsIn } from '../../base/words';
import type { TextCheckOf } from '../../checks/text/schema';
import { passagesOf, type Passage, type TextView } from '../../formats/office/passages';
import { quoted } from '../../pointer/words';
import type { OfficeFile } from './office-file';

export type Wording = Pick<
  TextCheckOf<'new_text'>,
  'title' | 'says' | 'exactly' | 'ignore_case' | 'words' | 'some_words'
>;

/** Words that any sentence may have, and those by which a prompt speaks of the file. */
const PLAIN =
  stemsIn(`the and for with that this these those from are was were will would can could should must has have had not but you your our
  their they them its his her all any each who what when where which how about into than then there here also just now new please get let need
  add put make say says saying tell note line slide page paragraph sentence section document file text short title end one out being been`);

/** The share of a passage's words that a seed text must make up, for the passage to repeat it. */
const MOST = 0.6;
/** Words. A shorter text is a caption, such as Table of Contents. */
const SHORT = 3;

export function wordingOf(
  file: OfficeFile<TextView>,
  added: readonly (readonly [Passage, string])[],
): Wording {
  const { prompt, seed } = file;
  const seedTexts = passagesOf(seed)
    .map((it) => it.text.trim())
    .filter((it) => it && it.length < 200);
  const [asked, known] = [
    stemsIn(prompt.evidence.instruction),
    stemsIn(
      passagesOf(seed)
        .map((it) => it.text)
        .join(' '),
    ),
  ];
  const [says, words, some, ofCaptions]: [string[], string[], string[], string[]] = [[], [], [], []];
  let title: string | undefined;
  const own: string[] = [];
  const isExactly = added.length > 0 && !prompt.isEnglish;
  for (const [passage, whole] of added) {
    const text = whole.trim();
    const isTitle = passage.shape?.role === 'title';
    const repeated = seedTexts
      .filter(
        (it) => text.includes(it) && wordsIn(it).length >= wordsIn(text.replace(/\t\d+$/, '')).length * MOST,
      )
      .sort((a, b) => b.length - a.length)[0];
    const isGiven = isExactly || prompt.quotes(text) || (prompt.givesName(text) && !text.includes('{'));
    if (isGiven && isTitle) title = text;
    else if (isGiven || repeated) says.push(isGiven ? text : repeated!);
    if (isGiven || repeated === text) continue;
    own.push(text);
    if (repeated) continue;
    const phrases = prompt.quoted.filter((it) => text.includes(it.replace(/[.!]$/, '')));
    const fields = (text.match(/\{\w+\}/g) ?? []).filter(
      (it) =>
        it !== '{pages}' ||
        !text.includes('{page}') ||
        /total|how many|out of|\S+ of \S+["”']|\b[x\dn] of/i.test(prompt.evidence.text),
    );
    says.push(...phrases, ...fields);
    const rest = [...phrases, ...(text.match(/\{\w+\}/g) ?? [])].reduce(
      (left, it) => left.replace(it.replace(/[.!]$/, ''), ' '),
      text,
    );
    for (const { 0: word, index } of rest.matchAll(/\d+(?:[.,:]\d+)*\p{L}*|\p{L}+/gu)) {
      const stem = stemOf(word.toLowerCase());
      const isName =
        /^\p{Lu}/u.test(word) &&
        !isTitle &&
        /[^.!?:\s]\s+$/.test(rest.slice(0, index)) &&
        prompt.evidence.text.includes(word);
      if (/\d/.test(word) ? asked.has(stem) || known.has(stem) : isName && !PLAIN.has(stem)) words.push(word);
      else if (word.length > 2 && asked.has(stem) && !PLAIN.has(stem)) {
        const isCaption = isTitle || wordsIn(text).length <= SHORT;
        (isCaption ? ofCaptions : prompt.holds(text) ? words : some).push(word.toLowerCase());
      }
    }
  }
  // A title's words count only where nothing else says what the text is about.
  const terms = says.length + words.length + some.length > 0 ? some : ofCaptions;
  const isUntied = !title && says.length + words.length + terms.length === 0;
  const isWorded = own.some((it) => plainWords(it.replace(/\{\w+\}|\t\d+$/g, '')));
  const sample = own.find((it) => !it.includes('{'));
  if (
    sample &&
    isWorded &&
    (isUntied || terms.length + words.length > 0) &&
    isWordingDemanded(file, sample, isUntied)
  )
    return { says: added.map(([, it]) => it.trim()) };
  const listed = (texts: string[]): string[] | undefined =>
    texts.length > 0 ? [...new Set(texts)] : undefined;
  const isShown = added.every(
    ([it]) => it.part === 'body' && !/^(date|footer|slide number)$/.test(it.shape?.role ?? ''),
  );
  return {
    title,
    says: listed(says),
    ignore_case:
      (says.some((it) => !it.includes('{')) && prompt.isEnglish && !says.some((it) => prompt.quotes(it))) ||
      undefined,
    exactly: (own.length === 0 && isShown && new Set(says).size === says.length) || undefined,
    words: listed(words),
    some_words: listed(terms),
  };
}

function isWordingDemanded(file: OfficeFile<TextView>, sample: string, isUntied: boolean): boolean {
  const isInvited = /own words|anything|whatever|something|suitabl|of your|some /.test(
    file.prompt.evidence.instruction,
  );
  return file.isDemanded(
    'wording',
    `Must the new text read exactly ${quoted(sample)}?`,
    isUntied && !isInvited,
    {
      text: 'Yes, word for word',
      add_to_prompt: `It should read "${sample}".`,
      example: { rejects: 'The same in other words' },
    },
    {
      text: "No, the agent's own words will do",
      example: { accepts: 'The same in other words', rejects: 'No text, or text on another subject' },
    },
    0.9,
  );
}
