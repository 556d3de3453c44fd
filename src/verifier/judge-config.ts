import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import {
  DEFAULT_JUDGE_MODEL,
  DEFAULT_JUDGE_SECONDS,
  JudgeError,
  type JudgeEndpoint,
} from '../engine/grade/judge';
import { messageOf } from '../engine/base/errors';

interface ModelTable {
  default?: unknown;
  base_url?: unknown;
  api_key?: unknown;
  roles?: { judge?: unknown };
  headers?: Record<string, unknown>;
  params?: Record<string, unknown>;
}

function nearestConfig(folder: string): string | undefined {
  const path = join(folder, '.agentenv', 'config.toml');
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : nearestConfig(dirname(folder));
}

function modelTable(path: string | undefined): ModelTable {
  try {
    return path ? ((parse(readFileSync(path, 'utf8')).model ?? {}) as ModelTable) : {};
  } catch (error) {
    // The first line only: the rest quotes the file, which may hold the key.
    throw new JudgeError(`${path} cannot be read: ${messageOf(error).split('\n')[0]}`);
  }
}

/** A setting may be `env:NAME` or `secret:NAME`, with `?default`. Both are looked up in the environment. */
function setting(value: unknown, env: NodeJS.ProcessEnv): string | undefined {
  if (typeof value !== 'string') return undefined;
  const [, name, fallback] = /^(?:env|secret):([^?]+)(?:\?(.*))?$/s.exec(value) ?? [];
  if (name === undefined) return value;
  const found = env[name] ?? fallback;
  if (found === undefined) throw new JudgeError(`The judge's configuration names ${name}, which is not set.`);
  return found;
}

/** The agent-env runner hands these over already resolved, since it may keep them in a secret store. */
function tableOf(
  variable: string,
  table: Record<string, unknown> = {},
  env: NodeJS.ProcessEnv,
): Record<string, unknown> {
  const resolved = (_: string, value: unknown): unknown => setting(value, env) ?? value;
  if (!env[variable]) return JSON.parse(JSON.stringify(table), resolved);
  try {
    return JSON.parse(env[variable]);
  } catch {
    throw new JudgeError(`${variable} must be a JSON object.`);
  }
}

/** Options of LiteLLM's library, which never reach an endpoint. */
const CLIENT_OPTIONS = [
  'extra_headers',
  'extra_body',
  'drop_params',
  'num_retries',
  'max_retries',
  'custom_llm_provider',
  'api_version',
];

export function judgeEndpoint(env: NodeJS.ProcessEnv, workingFolder: string): JudgeEndpoint {
  const table = modelTable(env.AGENT_ENV_CONFIG || nearestConfig(workingFolder));
  const baseUrl = env.LITELLM_BASE_URL || setting(table.base_url, env);
  if (!baseUrl) {
    throw new JudgeError(
      'The judge has no endpoint. Set LITELLM_BASE_URL and LITELLM_API_KEY, ' +
        'or base_url and api_key under [model] in .agentenv/config.toml.',
    );
  }
  const params = tableOf('CHECKSMITH_JUDGE_PARAMS', table.params, env);
  const fields = Object.entries(params).filter(([name]) => !CLIENT_OPTIONS.includes(name));
  const headers = {
    ...tableOf('LITELLM_EXTRA_HEADERS', table.headers, env),
    ...(params.extra_headers as object),
  };
  return {
    baseUrl,
    headers: headers as Record<string, string>,
    params: { ...Object.fromEntries(fields), ...(params.extra_body as object) },
    deadline: Date.now() + (Number(env.CHECKSMITH_JUDGE_SECONDS) || DEFAULT_JUDGE_SECONDS) * 1000,
    apiKey: env.LITELLM_API_KEY || setting(table.api_key, env),
    model:
      env.CHECKSMITH_JUDGE_MODEL ||
      setting(table.roles?.judge, env) ||
      setting(table.default, env) ||
      DEFAULT_JUDGE_MODEL,
  };
}
