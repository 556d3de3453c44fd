import { baseName } from '../../base/home';
import { escapeRegExp } from '../scrub';

/** Whether the prompt spells out the file's name, as a whole name and not as part of a longer one. */
export function promptNames(prompt: string, path: string): boolean {
  const name = baseName(path);
  // A name with no dot, such as `lock` or `config`, is an ordinary word unless its folder comes with it.
  const spelling = name.includes('.') || name.endsWith('~') ? name : path;
  for (let at = prompt.indexOf(spelling); at >= 0; at = prompt.indexOf(spelling, at + 1)) {
    const goesOn = /^([\p{L}\p{N}_~#/]|[.-][\p{L}\p{N}~])/u.test(prompt.slice(at + spelling.length));
    if (!goesOn && !/[\p{L}\p{N}._~#-]/u.test(prompt[at - 1] ?? '')) return true;
  }
  return false;
}

/** Quoted text is what the agent is to type, so a name in it is not one that the task works with. */
export function withoutQuotes(prompt: string): string {
  return prompt.replace(/"[^"]*"|“[^”]*”|„[^“]*“|«[^»]*»|(?<!\p{L})'[^']*'(?!\p{L})/gu, '""');
}

/** The folders that the prompt gives by their path (`Documents/Notes`), or calls folders ("the Receipts folder"). */
export function namedFolders(prompt: string, folders: Iterable<string>): string[] {
  const closed = prompt.replace(/\/(?![\p{L}\p{N}_.~-]*[\p{L}\p{N}])/gu, '');
  const plain = prompt.toLowerCase().replace(/["'“”]/g, '');
  const unquoted = withoutQuotes(closed);
  return [...folders].filter((folder) => {
    const name = baseName(folder);
    if (!plain.includes(name.toLowerCase())) return false;
    if (name !== folder && promptNames(closed, folder)) return true;
    const whole = String.raw`(?<![\p{L}\p{N}/])${escapeRegExp(name)}(?![\p{L}\p{N}/]|\.\p{L})`;
    const called = String.raw`${whole} (sub)?(folder|directory)|(folder|directory)( called| named)? ${whole}`;
    const asPlace = new RegExp(String.raw`\b(in|into|from|under) (my |the )?${whole}`, 'u');
    return new RegExp(called, 'iu').test(plain) || asPlace.test(unquoted.replaceAll('~/', 'in '));
  });
}
