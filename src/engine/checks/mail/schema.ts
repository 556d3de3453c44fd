import * as z from 'zod';
import { common, homePath } from '../fields';

const inStore = { ...common, file: homePath.describe('The folder that holds the mail folders') };
const folder = z.string().min(1).describe('A mail folder, such as Inbox or Archives/2026');
const messages = z.array(
  z.strictObject({
    id: z.string().optional().describe('Its Message-ID'),
    subject: z.string().optional(),
    from: z.string().optional().describe("Part of the sender's name or address"),
  }),
);
const addresses = z.array(z.string()).optional();
const mark = z.boolean().optional();

export const MAIL_CHECKS = [
  z.strictObject({
    kind: z.literal('mail_filed'),
    ...inStore,
    messages: messages.min(1).describe("Each stands for the seed's messages that match it"),
    from: folder.optional().describe('The folder that they leave'),
    to: folder.optional().describe('The folder that they come into'),
    for_good: z.boolean().optional().describe('They may not be in the trash'),
    read: mark,
    flagged: mark,
    tags: z.array(z.string()).optional(),
  }),
  z.strictObject({
    kind: z.literal('mail_written'),
    ...inStore,
    folder,
    to: addresses,
    cc: addresses,
    bcc: addresses,
    subject: z.string().optional(),
    reply_to: z.string().optional().describe('The Message-ID that it answers'),
    holds: z.array(z.string()).optional().describe('Words that its text holds'),
    attachments: z.array(homePath).optional().describe("The seed's files that it carries"),
  }),
  z.strictObject({ kind: z.literal('mail_folder'), ...inStore, folder, absent: z.boolean().optional() }),
  z.strictObject({
    kind: z.literal('mail_unchanged'),
    ...inStore,
    apart_from: messages.optional(),
    folders: z.array(folder).optional().describe('Folders that may come or go'),
    new_messages: z.int().min(0).optional(),
    watch_read: z.boolean().optional().describe('Opening a message counts as a change'),
  }),
] as const;

export type MailCheck = z.infer<(typeof MAIL_CHECKS)[number]>;
export type MailCheckOf<Kind> = Extract<MailCheck, { kind: Kind }>;
export type MessageChoice = z.infer<typeof messages>[number];
