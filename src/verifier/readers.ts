import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ReaderAnswer } from '../engine/capture/types';
import { answerWithoutBytes, readerSeconds } from '../engine/task/readers';
import type { Reader } from '../engine/task/running';
import { InputError, messageOf } from '../engine/base/errors';
import { baseName, type FileState, type Home } from '../engine/base/home';
import { own } from '../engine/base/json-value';
import { parseJson } from '../engine/formats/json/parse';
import { codeOf } from './paths';
import { CannotStart, runCommand } from './run-command';

const MARK = 'REA ';
const ANSWER_BYTES = 960 * 1024;
const WITHHELD = /^(AGENTENV_.*|LITELLM_API_KEY|DBUS_SESSION_BUS_ADDRESS|SESSION_MANAGER|XDG_RUNTIME_DIR)$/;
const DISPLAY = /^(DISPLAY|WAYLAND_DISPLAY|XAUTHORITY)$/;

function environmentFor(reader: Reader, home: string): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !WITHHELD.test(name) && (reader.display || !DISPLAY.test(name)),
  );
  const authority = join(homedir(), '.Xauthority');
  return {
    ...(reader.display && existsSync(authority) && { XAUTHORITY: authority }),
    ...Object.fromEntries(kept),
    HOME: home,
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_DATA_HOME: join(home, '.local/share'),
    XDG_CACHE_HOME: join(home, '.cache'),
    XDG_STATE_HOME: join(home, '.local/state'),
  };
}

function failed(what: string): ReaderAnswer {
  return { kind: 'failed', reason: `the command ${what}` };
}

function answerIn(stdout: string, output: Reader['output']): ReaderAnswer {
  const lines = stdout
    .split(/\r?\n/)
    .flatMap((line) => (line.startsWith(MARK) ? [line.slice(MARK.length)] : []));
  if (lines.length === 0) return failed(`printed no line that starts with "${MARK}"`);
  const text = lines.join('\n');
  if (Buffer.byteLength(text) > ANSWER_BYTES) return failed('gave an answer of more than 960 KiB');
  if (output === 'lines') return { kind: 'lines', lines };
  try {
    return { kind: 'json', value: parseJson(text, { strict: true }) };
  } catch (error) {
    return failed(`did not print one JSON value (${messageOf(error)})`);
  }
}

function removeFolder(folder: string, reader: Reader): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    throw new InputError(`Reader "${reader.id}" left ${folder}, which cannot be removed (${codeOf(error)}).`);
  }
}

/** Gives the reader a private copy of the file. Throws only for what the file cannot have caused. */
export async function runReader(reader: Reader, file: FileState): Promise<ReaderAnswer> {
  if (file.kind !== 'file') return answerWithoutBytes(file);
  const folder = mkdtempSync(join(tmpdir(), 'checksmith-reader-'));
  try {
    const [cwd, home] = [join(folder, 'file'), join(folder, 'home')];
    const copy = join(cwd, baseName(reader.file));
    const fill = (text: string): string => text.replaceAll('{file}', () => copy);
    mkdirSync(cwd);
    mkdirSync(home);
    writeFileSync(copy, file.bytes);
    const { stdout, failure } = await runCommand(reader.argv.map(fill), {
      cwd,
      env: environmentFor(reader, home),
      stdin: reader.stdin && fill(reader.stdin),
      timeoutMs: readerSeconds(reader) * 1000,
      onInterrupt: () => removeFolder(folder, reader),
    });
    return failure ? failed(failure.replaceAll(copy, () => reader.file)) : answerIn(stdout, reader.output);
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    throw new InputError(`Reader "${reader.id}" cannot start: ${error.message}.`);
  } finally {
    removeFolder(folder, reader);
  }
}

/**
 * By reader id. A failure may be the file's or the setup's, so the reader is then tried on the recorded file,
 * which it is known to read. If it fails there too, there is no verdict.
 */
export async function askReaders(
  readers: readonly Reader[],
  home: Home,
  samples: Record<string, string> = {},
  isPreflight = false,
): Promise<Record<string, ReaderAnswer>> {
  const answers: Record<string, ReaderAnswer> = {};
  for (const reader of readers) {
    const file = home.file(reader.file);
    const answer = (answers[reader.id] = await runReader(reader, file));
    const sample = own(samples, reader.id);
    if (sample === undefined || !(isPreflight || (answer.kind === 'failed' && file.kind === 'file')))
      continue;
    const trial = await runReader(reader, { kind: 'file', bytes: Buffer.from(sample, 'base64') });
    if (trial.kind === 'failed')
      throw new InputError(
        `Reader "${reader.id}" fails on the recorded file, so its setup is at fault: ${trial.reason}.`,
      );
  }
  return answers;
}
