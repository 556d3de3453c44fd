import { baseName } from '../base/home';
import { nameStem, wordsOf } from '../base/names';
import { leavesOf, type Part } from '../formats/tree/part';
import { intentOf, type Intent } from '../task/prompt/intent';
import { holdsWords, spells } from '../task/prompt/spelling';
import { instructionOf, promptValues, type PromptValue } from '../task/prompt/values';

const LEAVES_SEARCHED = 2000;
const SHORTEST_ABBREVIATION = 4;
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** The prompt, read once, to ask about many parts. */
export class PromptEvidence {
  readonly values: PromptValue[];
  readonly intent: Intent;
  readonly instruction: string;
  private readonly stems: Set<string>;

  constructor(readonly text: string) {
    this.values = promptValues(text);
    this.intent = intentOf(text);
    this.instruction = instructionOf(text);
    this.stems = new Set(this.instruction.match(/\p{L}{3,}/gu)?.map(nameStem));
  }

  get isEmpty(): boolean {
    return this.text.trim() === '';
  }

  valueOf(leaf: Part, kind?: PromptValue['kind']): PromptValue | undefined {
    if (!leaf.isLeaf || leaf.inner === 'digest' || leaf.text.length > 20_000) return undefined;
    return this.values.find((value) => (kind ?? value.kind) === value.kind && spells(value, leaf.value!));
  }

  /** Whether the prompt gives the leaf's value, quoted or in passing. */
  gives(leaf: Part): boolean {
    return this.valueOf(leaf) !== undefined || this.says(leaf.text) || this.namesLanguage(leaf);
  }

  /** "French (France)" for `lang="fr-FR"`. */
  private namesLanguage({ text, label }: Part): boolean {
    if (!/^[a-z]{2}(-[A-Z]{2})?$/.test(text) || !/lang|locale/i.test(label)) return false;
    return holdsWords(this.text, LANGUAGES.of(text.slice(0, 2)) ?? '');
  }

  /** As `gives`, but not by a coincidence such as a 1 or a `true`. */
  givesClearly(leaf: Part): boolean {
    const value = this.valueOf(leaf);
    if (value?.kind !== 'number')
      return (
        value !== undefined || (this.says(leaf.text) && leaf.text.includes(' ')) || this.namesLanguage(leaf)
      );
    const isWhole = Math.abs(Number(value.text.replaceAll(',', '')) - Number(leaf.text)) < 1e-6;
    return isWhole && (value.text.length > 2 || this.mentions(leaf.label) > 0);
  }

  givesTextIn(part: Part): boolean {
    return leavesOf(part, LEAVES_SEARCHED).some(
      (leaf) => this.valueOf(leaf, 'text') !== undefined || (this.says(leaf.text) && leaf.text.includes(' ')),
    );
  }

  /** Whether the text stands in the prompt, apart from any list mark or markup around it. */
  says(text: string): boolean {
    const bare =
      text.length > 2000 ? '' : text.replace(/^(?:\[.\]|[^\p{L}\p{N}]|\d+[.)] )+|[^\p{L}\p{N}]+$/gu, '');
    return /\p{L}[\p{L}\d]|\d\p{L}|\p{L}-\d/u.test(bare) && holdsWords(this.text, bare);
  }

  /** How many words of a field's name the prompt uses. A name may cut a word short: `lang` for "language". */
  mentions(label: string): number {
    const isUsed = (stem: string): boolean =>
      this.stems.has(stem) ||
      (stem.length >= SHORTEST_ABBREVIATION && [...this.stems].some((it) => it.startsWith(stem)));
    return wordsOf(label).filter((word) => word.length > 2 && isUsed(nameStem(word))).length;
  }

  /** Whether the prompt uses all the words of a field's name, or two of them. */
  namesField(label: string): boolean {
    const words = wordsOf(label).filter((word) => word.length > 2).length;
    return words > 0 && this.mentions(label) >= Math.min(words, 2);
  }

  namesFile(path: string): boolean {
    const stem = baseName(path).replace(/\.[^.]+$/, '');
    return this.text.includes(baseName(path)) || holdsWords(this.text, stem.replaceAll('_', ' '));
  }
}
