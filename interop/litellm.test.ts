import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { png, SCREEN_TASK, screenRecording } from '../src/verifier/judge-testing';
import { exportTo, folderWith, verdictOf, type Graded } from '../src/verifier/testing';
import { HARNESS_ENV, install } from './harnesses';

const KEY = 'sk-for-this-test';
const REPLIES = {
  plain: '{"verdict": true, "reason": "Seen."}',
  thinking: '<think>{"verdict": true}?</think>\n```json\n{"verdict": false, "reason": "Not there."}\n```',
  limited: 'litellm.RateLimitError',
};
const bundle = await exportTo(SCREEN_TASK, await screenRecording());
const screenshot = join(folderWith({ 'now.png': png('now') }), 'now.png');
let url: string;
let stop: () => void;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

beforeAll(async () => {
  const models = Object.entries(REPLIES).map(([name, reply]) => ({
    model_name: name,
    litellm_params: { model: 'openai/gpt-4o', api_key: 'unused', mock_response: reply },
  }));
  const settings = {
    model_list: models,
    general_settings: { master_key: KEY },
    router_settings: { num_retries: 0 },
  };
  const config = join(folderWith({ 'config.yaml': JSON.stringify(settings) }), 'config.yaml');
  const port = await freePort();
  const flags = ['--config', config, '--host', '127.0.0.1', '--port', String(port)];
  const proxy = spawn(join(install('litellm'), 'litellm'), flags, {
    env: { ...process.env, ...HARNESS_ENV },
    stdio: 'ignore',
  });
  stop = () => proxy.kill();
  url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/health/liveliness`), { timeout: 240_000, interval: 500 });
});
afterAll(() => stop());

function judgedBy(model: string, env = {}): Promise<Graded> {
  const settings = { LITELLM_BASE_URL: url, LITELLM_API_KEY: KEY, CHECKSMITH_JUDGE_MODEL: model, ...env };
  return verdictOf(bundle, SCREEN_TASK.name, folderWith(), ['--screenshot', screenshot], settings);
}

test('a real LiteLLM proxy gives votes, with or without /v1 and a provider in the name', async () => {
  expect((await judgedBy('plain')).verdict).toBe('pass');
  expect((await judgedBy('litellm_proxy/plain', { LITELLM_BASE_URL: `${url}/v1` })).verdict).toBe('pass');
  expect((await judgedBy('thinking')).checks[0]).toMatchObject({
    passed: false,
    reason: expect.stringContaining('Not there.'),
  });
});

test('its rate limit, an unknown model and a wrong key each give an error', async () => {
  const errorWith = (text: string) => ({ verdict: 'error', reason: expect.stringContaining(text) });
  expect(await judgedBy('limited', { CHECKSMITH_JUDGE_SECONDS: '20' })).toMatchObject(errorWith('HTTP 429'));
  expect(await judgedBy('absent')).toMatchObject(errorWith('HTTP 400'));
  const refused = await judgedBy('plain', { LITELLM_API_KEY: 'sk-wrong-key' });
  expect(refused).toMatchObject(errorWith('HTTP 40'));
  expect(refused.reason).not.toContain('sk-wrong-key');
});
