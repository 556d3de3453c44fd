// For tests alone: a task that judges the screen, and a judge on loopback.
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Recording } from '../engine/capture/types';
import type { Task } from '../engine/task/schema';
import { load, treeOf } from '../engine/testing-captures';

export const SCREEN_TASK: Task = {
  name: 'show-list',
  prompt: 'In Mousepad, show the list.',
  checks: [{ id: 'shown', kind: 'screen_judge', question: 'Does the window show the list?' }],
};

export function png(mark: string): Uint8Array {
  const bytes = Buffer.from(`\x89PNG\r\n\x1a\n....IDAT${mark}....`, 'latin1');
  bytes.writeUInt32BE(mark.length, 8);
  return bytes;
}

export function screenRecording(more: Record<string, string | Uint8Array> = {}): Promise<Recording> {
  const notes = { 'seed/Documents/a.txt': 'a', 'end/Documents/a.txt': 'a' };
  return load(treeOf({ ...notes, 'seed.png': png('seed'), 'end.png': png('end'), ...more }));
}

/** A vote, the text of a reply, a whole choice, or an HTTP failure. */
export type JudgeReply =
  boolean | string | { status: number; retryAfter?: string; message?: string } | { choice: object };

export interface JudgeRequest {
  url?: string;
  headers: IncomingHttpHeaders;
  body: { model: string; messages: { content: { type: string; image_url?: { url: string } }[] }[] };
}

/** Gives the replies in order, and the last one from then on. */
export async function startJudge(replies: JudgeReply[]): Promise<{ url: string; requests: JudgeRequest[] }> {
  const requests: JudgeRequest[] = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    const count = requests.push({
      url,
      headers,
      body: JSON.parse(await text(request)),
    });
    const reply = replies[Math.min(count, replies.length) - 1]!;
    if (typeof reply === 'object' && 'choice' in reply)
      return void response.end(JSON.stringify({ choices: [reply.choice] }));
    if (typeof reply === 'object') {
      response.writeHead(reply.status, reply.retryAfter ? { 'retry-after': reply.retryAfter } : {});
      return void response.end(
        JSON.stringify({ error: { message: reply.message ?? `refused ${headers.authorization}` } }),
      );
    }
    const content = typeof reply === 'string' ? reply : JSON.stringify({ verdict: reply, reason: 'Seen.' });
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}
