import { shown } from '../../base/shown';
import type { FileVariation, Varied } from '../variations';
import type { Mail, Message } from './model';

export function mailVariations({ view: { messages }, seed }: Varied<Mail>): FileVariation[] {
  const [first, ...rest] = messages;
  const present = new Set(messages.map(({ id }) => id));
  const left = seed?.messages.find(({ id }) => !present.has(id));
  const name = shown(first?.subject);
  const changes: [string, string, FileVariation['label'], Message[] | undefined | false][] = [
    ['message_lost', `has lost ${name}`, 'wrong', first && rest],
    [
      'message_twice',
      `has ${name} twice`,
      'wrong',
      first && [
        { ...first, id: seed?.messages.some(({ id }) => id === first.id) ? first.id : `${first.id}.2` },
        ...messages,
      ],
    ],
    ['message_left', `still has ${shown(left?.subject)}`, 'wrong', left && [left, ...messages]],
    [
      'other_recipient',
      `has ${name} addressed to someone else`,
      'wrong',
      first && [{ ...first, to: ['someone@example.org'] }, ...rest],
    ],
    [
      'other_order',
      'has its messages in another order',
      'harmless',
      rest.length > 0 && [...messages].reverse(),
    ],
  ];
  return changes.flatMap(([code, words, label, varied]) =>
    varied ? [{ code, words, label, view: { messages: varied } }] : [],
  );
}
