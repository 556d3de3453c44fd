const LETTERS = [...'ABCDEFGH'];
const MAX_WORDS = 4;

/** The options of a choice that lists none: the other letters, or those that the prompt offers as "a, b or c". */
export function impliedChoices(right: string, prompt: string): string[] {
  const isRight = (option: string): boolean => option.toLowerCase() === right.toLowerCase();
  if (LETTERS.some(isRight)) return LETTERS.filter((letter) => !isRight(letter));
  const wordCount = right.split(' ').length;
  const offered = prompt
    .replaceAll('"', '')
    .split(/[:;?!()\n]|\.(?!\w)/)
    .filter((clause) => clause.includes(' or '))
    .map((clause) => {
      const [first = '', ...rest] = clause.trim().split(/,? or |, /);
      // The first option ends the words that lead up to it, as in "Is the lamp red or blue".
      return [first.split(' ').slice(-wordCount).join(' '), ...rest];
    })
    .find((options) => options.some(isRight));
  return (offered ?? []).filter((option) => !isRight(option) && option.split(' ').length <= MAX_WORDS);
}
