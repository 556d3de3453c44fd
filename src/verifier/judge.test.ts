import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { judgeQuestion, type JudgeEndpoint } from '../engine/grade/judge';
import { runRefusals } from '../engine/prove/run-refusals';
import { judgeEndpoint } from './judge-config';
import { png, SCREEN_TASK, screenRecording, startJudge, type JudgeReply } from './judge-testing';
import { exportTo, folderWith, MILK_TASK, milkRecording, verdictOf, type Graded } from './testing';

const bundle = await exportTo(SCREEN_TASK, await screenRecording());
const screenshot = join(folderWith({ 'now.png': png('now') }), 'now.png');
const UNSET = { LITELLM_BASE_URL: '', LITELLM_API_KEY: '', AGENT_ENV_CONFIG: '', CHECKSMITH_JUDGE_MODEL: '' };

function judged(url: string, flags = ['--screenshot', screenshot], env = {}): Promise<Graded> {
  return verdictOf(bundle, SCREEN_TASK.name, folderWith(), flags, {
    ...UNSET,
    LITELLM_BASE_URL: url,
    LITELLM_API_KEY: 'the-key',
    ...env,
  });
}

function dataUrl(mark: string): string {
  return `data:image/png;base64,${Buffer.from(png(mark)).toString('base64')}`;
}

describe('in the verifier', () => {
  test('the judge sees both examples, and stops when two votes agree', async () => {
    const { url, requests } = await startJudge([true, true, false]);
    expect((await judged(`${url}/v1/`)).verdict).toBe('pass');
    expect(requests).toHaveLength(2);
    expect(requests[0]).toMatchObject({
      url: '/v1/chat/completions',
      headers: { authorization: 'Bearer the-key' },
    });
    const { content } = requests[0]!.body.messages[0]!;
    expect(content.map((part) => part.image_url?.url ?? part.type)).toEqual([
      'text',
      'text',
      dataUrl('seed'),
      'text',
      dataUrl('end'),
      'text',
      dataUrl('now'),
    ]);
  });

  test('one yes in three fails', async () => {
    expect((await judged((await startJudge([true, false])).url)).verdict).toBe('fail');
  });

  test('no endpoint is an error', async () => {
    expect(await judged('')).toMatchObject({
      verdict: 'error',
      reason: expect.stringContaining('LITELLM_BASE_URL'),
    });
  });

  test('a refused key is an error at once, and is not printed', async () => {
    const { url, requests } = await startJudge([{ status: 401 }]);
    const line = await judged(url);
    expect([line.verdict, requests.length]).toEqual(['error', 1]);
    expect(line.reason).not.toContain('the-key');
  });

  test('a reply without a verdict is asked for three times, and is never a vote', async () => {
    const { url, requests } = await startJudge(['{"verdict": "yes"}']);
    expect([(await judged(url)).verdict, requests.length]).toEqual(['error', 3]);
  });

  test('takes the screenshot itself, and errs when nothing can', async () => {
    const tools = folderWith({ scrot: `#!/bin/sh\n/bin/cp ${screenshot} "$3"\n` });
    chmodSync(join(tools, 'scrot'), 0o755);
    const { url, requests } = await startJudge([true]);
    expect((await judged(url, [], { PATH: tools })).verdict).toBe('pass');
    expect(requests[0]!.body.messages[0]!.content.at(-1)!.image_url!.url).toBe(dataUrl('now'));
    expect((await judged(url, [], { PATH: folderWith() })).reason).toContain('No screenshot');
  });
});

async function asked(replies: JudgeReply[], more: Partial<JudgeEndpoint> = {}, path = '/api') {
  const { url, requests } = await startJudge(replies);
  const picture = { bytes: png(''), mediaType: 'image/png' } as const;
  const pictures = { seed: picture, end: picture, shown: picture };
  const waits: number[] = [];
  const endpoint = { baseUrl: url + path, model: 'anthropic/m', ...more };
  const result = await judgeQuestion(
    'Is it?',
    pictures,
    endpoint,
    fetch,
    async (ms) => void waits.push(ms),
  ).then(
    ({ passed }) => passed,
    (error: Error) => error.message,
  );
  return { result, waits, requests };
}

test('a rate limit is waited out, as Retry-After says or with a growing pause, until the deadline', async () => {
  const limited = { status: 429 };
  expect(await asked([{ status: 429, retryAfter: '7' }, limited, limited, limited, true])).toMatchObject({
    result: true,
    waits: [7000, 1000, 2000, 4000],
  });
  expect(await asked([limited], { deadline: Date.now() + 7900 })).toMatchObject({
    result: expect.stringContaining('HTTP 429'),
    waits: [1000, 2000, 4000],
  });
});

test('a try that times out does not hide the rate limit before it', async () => {
  const replies = [new Response('Slow down', { status: 429 })];
  const send = async () => replies.pop() ?? Promise.reject(new Error('timeout'));
  const endpoint = { baseUrl: 'http://127.0.0.1', model: 'judge' };
  const picture = { bytes: png(''), mediaType: 'image/png' } as const;
  const pictures = { seed: picture, end: picture, shown: picture };
  await expect(judgeQuestion('Is it?', pictures, endpoint, send, async () => {})).rejects.toThrow(
    '(timeout), after HTTP 429: Slow down',
  );
});

test.each<[JudgeReply, boolean | string]>([
  ['<think>{"verdict": false}</think> Here:\n```json\n{"verdict": true}\n```', true],
  [
    {
      choice: {
        message: {
          content: [
            { type: 'thinking', text: '{"verdict": true}' },
            { type: 'text', text: '{"verdict": false}' },
          ],
        },
      },
    },
    false,
  ],
  [
    { choice: { finish_reason: 'length', message: { content: '<think>{"verdict": true}' } } },
    'finish_reason length',
  ],
  [{ choice: { message: { content: null, refusal: 'Not allowed.' } } }, 'it refused: Not allowed.'],
])('the reply %j gives %s, even with a key that is one of its words', async (reply, wanted) => {
  const { result } = await asked([reply], { apiKey: 'verdict' });
  expect(result).toEqual(typeof wanted === 'string' ? expect.stringContaining(wanted) : wanted);
});

test('an endpoint that refuses response_format is asked without it, at its own path', async () => {
  const { result, requests } = await asked([
    { status: 400, message: 'response_format is not supported' },
    true,
  ]);
  expect([result, ...requests.map(({ body }) => 'response_format' in body)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(requests[0]).toMatchObject({ url: '/api/chat/completions', body: { model: 'm' } });
  expect((await asked([{ status: 404 }, true], {}, '')).requests[1]!.url).toBe('/v1/chat/completions');
});

test("the configuration's headers and params go with each request", async () => {
  const toml =
    '[model]\nbase_url = "x"\n[model.headers]\nx-team = "env:TEAM"\n[model.params]\ntemperature = 0\ndrop_params = true';
  const { headers, params } = judgeEndpoint({ TEAM: 'blue' }, folderWith({ '.agentenv/config.toml': toml }));
  expect(params).toEqual({ temperature: 0 });
  const { requests } = await asked([true], { headers, params });
  expect(requests[0]).toMatchObject({ headers: { 'x-team': 'blue' }, body: { temperature: 0 } });
});

test('the environment comes before the nearest configuration, and the role before the default', () => {
  const configured = (table: string): string =>
    join(folderWith({ '.agentenv/config.toml': `[model]\nbase_url = "http://file"\n${table}` }), 'a/b');
  expect(
    judgeEndpoint({ KEY: 'k' }, configured('api_key = "env:KEY"\ndefault = "d"\n[model.roles]\njudge = "j"')),
  ).toMatchObject({ baseUrl: 'http://file', apiKey: 'k', model: 'j' });
  expect(
    judgeEndpoint({ LITELLM_BASE_URL: 'http://env' }, configured('default = "env:NONE?d"')),
  ).toMatchObject({ baseUrl: 'http://env', model: 'd' });
  expect(judgeEndpoint({}, configured('')).model).toBe('anthropic/claude-sonnet-5-5');
});

describe('at export', () => {
  test('a screen task with two screenshots and no change in a file is accepted', async () => {
    expect(runRefusals(SCREEN_TASK, await screenRecording())).toEqual([]);
  });

  test.each([
    ['no screenshot of "seed"', SCREEN_TASK, milkRecording()],
    ['over 2 MiB', SCREEN_TASK, screenRecording({ 'end.png': png('x'.repeat(2 ** 21)) })],
    ['The change shows in Documents/a.txt', SCREEN_TASK, screenRecording({ 'end/Documents/a.txt': 'b' })],
    [
      'holds no other kind',
      { ...SCREEN_TASK, checks: [...SCREEN_TASK.checks, ...MILK_TASK.checks] },
      screenRecording(),
    ],
  ])('refuses: %s', async (message, task, recording) => {
    expect(
      runRefusals(task, await recording)
        .map((it) => it.message)
        .join(),
    ).toContain(message);
  });
});
