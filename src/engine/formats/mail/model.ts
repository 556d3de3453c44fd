export const FLAGS = ['read', 'flagged', 'replied', 'forwarded'] as const;

export type Marks = Partial<Record<(typeof FLAGS)[number], boolean>> & { tags?: string[] };

export type Message = Marks & {
  /** Its Message-ID, or a digest for a message without one. */
  id: string;
  from?: string;
  /** Addresses alone, in lower case and sorted. */
  to?: string[];
  cc?: string[];
  bcc?: string[];
  subject: string;
  date?: string;
  /** The id of the message that it answers. */
  reply_to?: string;
  text: string;
  attachments?: { name: string; content: string }[];
};

export type Mail = { messages: Message[] };
