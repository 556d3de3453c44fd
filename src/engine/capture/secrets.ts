import { textsOf } from './texts';
import type { HomeViews } from './types';

export interface FoundSecret {
  file: string;
  /** Such as "a GitHub token". */
  what: string;
  text: string;
}

// The first lets a comment in the file hide a finding, and the second reads the file system.
const UNUSED_RULES = /-(filter-comments|gcp)$/;
/** Each call has a fixed cost, so small files are scanned together. */
const BATCH_CHARACTERS = 8_000_000;

/** Word processors split typed text over several elements, and a secret with it. */
function joinedRuns(text: string): string[] {
  if (!/<\/(w:t|a:t|text:span)>/.test(text)) return [];
  return [text.replace(/<\/(w:p|a:p|text:[ph])>/g, '\n').replace(/<[^<>]*>/g, '')];
}

/** What secretlint's recommended rules find in these files of each state, inside archives too. */
export async function findSecrets(
  states: readonly HomeViews[],
  paths: readonly string[],
): Promise<FoundSecret[]> {
  const found: FoundSecret[] = [];
  let batch: { file: string; text: string }[] = [];
  let size = 0;
  for (const file of paths) {
    const versions = new Map(states.map((views) => [views.parsed(file)?.bytes, views]));
    for (const text of new Set([...versions.values()].flatMap((views) => textsOf(views, file)))) {
      for (const piece of [text, ...joinedRuns(text)]) batch.push({ file, text: piece });
      if ((size += text.length) < BATCH_CHARACTERS) continue;
      found.push(...(await scan(batch)));
      [batch, size] = [[], 0];
    }
  }
  return [...found, ...(await scan(batch))];
}

async function scan(pieces: readonly { file: string; text: string }[]): Promise<FoundSecret[]> {
  const [{ lintSource }, { rules }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/secretlint-rule-preset-recommend'),
  ]);
  const content = pieces.map(({ text }) => `\n${text}`).join('');
  const used = rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id));
  const { messages } = await lintSource({
    source: { content, filePath: '', ext: '.txt', contentType: 'text' },
    options: {
      config: {
        rules: used.map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })),
      },
    },
  });
  let [index, pieceEnd] = [-1, 0];
  return messages
    .filter(({ messageId }) => messageId !== 'AWSAccountID')
    .sort((a, b) => a.range[0] - b.range[0])
    .map(({ range: [start, end], ruleId, data }) => {
      while (pieceEnd <= start) pieceEnd += pieces[++index]!.text.length + 1;
      // Some rules' ranges begin at the setting's name, and only their data has the secret.
      const given = Object.values(data ?? {}).find(
        (it) => typeof it === 'string' && content.slice(start, end + 200).includes(it) && it.length >= 12,
      );
      const text = (given as string | undefined) ?? content.slice(start, end);
      return { file: pieces[index]!.file, what: `a secret (${ruleId.replace(/^.*-rule-/, '')})`, text };
    });
}
