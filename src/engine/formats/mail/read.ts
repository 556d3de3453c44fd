import PostalMime, { type Address } from 'postal-mime';
import { latin1, sha256, utf8 } from '../../base/bytes';
import { LIMITS, LimitError } from '../../base/limits';
import { compact } from '../compact';
import { isMbox } from './kind';
import { marksInHeaders, type StoredMarks } from './marks';
import type { Message } from './model';

/** A body's own "From " line is not followed by a header, even where the writer did not escape it. */
const SEPARATOR = /^From [^\n]*\n(?=[!-9;-~]+:)/gm;
const DIGEST_LENGTH = 16;

/** With those marked deleted. */
export async function readMessages(bytes: Uint8Array): Promise<(Message & StoredMarks)[]> {
  if (!isMbox(bytes)) return [await readMessage(bytes, false)];
  const separators = [...latin1(bytes).matchAll(SEPARATOR)];
  if (separators.length > LIMITS.archiveEntries)
    throw new LimitError(`it has more than ${LIMITS.archiveEntries} messages`);
  const messages = [];
  for (const [i, { 0: line, index }] of separators.entries()) {
    messages.push(await readMessage(bytes.subarray(index + line.length, separators[i + 1]?.index), true));
  }
  return messages;
}

async function readMessage(bytes: Uint8Array, isEscaped: boolean): Promise<Message & StoredMarks> {
  const mail = await PostalMime.parse(bytes);
  const body = mail.text ?? textOfHtml(mail.html ?? '');
  const text = (isEscaped ? body.replace(/^>(>*From )/gm, '$1') : body).replace(/[^\S\n]+$/gm, '').trim();
  const [from] = addressesIn(mail.from && [mail.from]);
  const content = compact({
    from: from && (mail.from?.name ? `${mail.from.name} <${from}>` : from),
    to: addressesIn(mail.to),
    cc: addressesIn(mail.cc),
    bcc: addressesIn(mail.bcc),
    subject: mail.subject ?? '',
    date: mail.date,
    reply_to: bare(mail.inReplyTo),
    text,
    attachments: mail.attachments.map(({ filename, content }) => ({
      name: filename ?? '',
      content: sha256(typeof content === 'string' ? utf8(content) : new Uint8Array(content)),
    })),
  });
  const id = bare(mail.messageId) || sha256(utf8(JSON.stringify(content))).slice(0, DIGEST_LENGTH);
  return { id, ...content, ...marksInHeaders((name) => mail.headers.find(({ key }) => key === name)?.value) };
}

function bare(id: string | undefined): string | undefined {
  return id?.trim().replace(/^<|>$/g, '');
}

function addressesIn(addresses: readonly Address[] = []): string[] {
  return addresses
    .flatMap((it) => it.group ?? [it])
    .flatMap(({ address }) => address?.toLowerCase() || [])
    .sort();
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

/** Enough to find a message's words; PostalMime gives no text for a message that is HTML alone. */
function textOfHtml(html: string): string {
  return html
    .replace(/<(head|style|script)\b.*?(<\/\1>|$)/gis, '')
    .replace(/\s+/g, ' ')
    .replace(/<(br|\/p|\/div|\/li|\/tr|\/h\d)\b[^<>]*> ?/gi, '\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(?:#(\d{1,6})|(amp|lt|gt|quot|apos|nbsp));/g, (_, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(code)) : ENTITIES[name!]!,
    )
    .replace(/^ +/gm, '');
}
