import type { LensVariation } from '../formats/lens';
import { isLine } from '../formats/tree/part';
import { isRecord } from '../formats/tree/records';
import type { Subject } from './subject';
import type { Trial } from './types';
import { sentence, thingWords } from './wording';

/** Results that are right unless the prompt rules them out, and what a lens knows to be harmless or wrong. */
export function otherSolutions(subject: Subject): Trial[] {
  const { file, setting, view, seed } = subject;
  const lens = setting.reference.end.toolkit.lenses.find(({ name }) => name === subject.lens);
  const variations = [...movedMember(subject), ...(lens?.variations?.(view, seed ?? undefined) ?? [])];
  return variations.flatMap(({ code, title, label, question, view: varied }): Trial[] => {
    const kept = label === 'wrong' ? 'wrong' : 'harmless';
    const input = subject.inputWith(varied, kept);
    return input
      ? [{ code, title, label: kept, input, file, ...(label === 'other' && { question: question ?? '' }) }]
      : [];
  });
}

function movedMember(subject: Subject): LensVariation[] {
  const [added, ...others] = subject.edits.filter(
    ({ kind, end }) => kind === 'added' && end.ordered && (isLine(end) || isRecord(end)),
  );
  const member = added?.end;
  const like = member?.parent!.members.filter((it) => it.name === member.name) ?? [];
  if (!member || others.length > 0 || like.length < 2) return [];
  const isFirst = like[0] === member;
  const list = member.parent!;
  const before = isFirst ? list.members.indexOf(like.at(-1)!) + 1 : list.members.indexOf(like[0]!);
  const view = subject.rewrite().remove(member).insert(list, before, subject.valueOf(member)).result();
  return [
    {
      code: 'moved',
      title: sentence(`${thingWords(member)} comes ${isFirst ? 'last' : 'first'}`),
      label: 'other',
      question: 'place-',
      view,
    },
  ];
}
