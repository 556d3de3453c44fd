import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** One of computer-1's actions. */
export type Action = { type: string } & Record<string, unknown>;

export interface Replay {
  /** Tells the task from its instruction. */
  when: string;
  actions: Action[];
  reply?: string;
}

/** A model on loopback that gives each task's actions in turn, and then says that it is done. */
export async function startReplayingModel(replays: Replay[]): Promise<{ url: string; pictures(): number }> {
  let pictures = 0;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { messages } = JSON.parse(body) as { messages: { role: string }[] };
    if (body.includes('data:image/webp;base64,UklGR')) pictures++;
    const replay = replays.find(({ when }) => body.includes(when));
    const turn = messages.filter(({ role }) => role === 'assistant').length;
    const action = replay?.actions[turn] ?? { type: 'done', result: replay?.reply ?? 'Done.' };
    const message = { role: 'assistant', content: JSON.stringify({ analysis: '-', plan: '-', action }) };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ id: '1', choices: [{ index: 0, finish_reason: 'stop', message }], usage }));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, pictures: () => pictures };
}
