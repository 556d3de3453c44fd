import { baseName } from '../../base/home';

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
