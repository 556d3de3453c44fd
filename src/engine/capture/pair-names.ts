const EARLIER = /(?<![a-z])(seed|before|start|old|orig(inal)?|initial|bak|backup)(?![a-z])|~$/i;
const LATER = /(?<![a-z])(end|after|new|edited|changed|final|done)(?![a-z])/i;
/** What a browser or an editor adds to the name of a second copy. */
const COPY_MARK = / ?\(\d+\)(?=(\.\w+)*$)|(\.(bak|orig|old)|~)$/gi;

/** Below 0 for a name that says "before the edit", and above it for one that says "after". */
export function latenessOf(name: string): number {
  return Number(LATER.test(name)) - Number(EARLIER.test(name));
}

/** Whether `longer` is `shorter` with one piece put in, as "todo - Copy.txt" is "todo.txt". */
function extendsName(longer: string, shorter: string): boolean {
  let shared = 0;
  while (shared < shorter.length && shorter[shared] === longer[shared]) shared++;
  return longer.length >= shorter.length && longer.endsWith(shorter.slice(shared));
}

function withoutTimeWord(name: string): string {
  return name.replace(new RegExp(`[ ._-](${EARLIER.source}|${LATER.source})(?=(\\.\\w+)*$)`, 'i'), '');
}

/** The name of the document that two files are copies of: todo.txt, for "todo.txt.bak" and "todo (1).txt". */
export function sharedName(before: string, after: string): string | undefined {
  if (before === after) return before;
  const [a, b] = [before, after].map((name) => name.replace(COPY_MARK, '')) as [string, string];
  if (extendsName(a, b)) return b;
  if (extendsName(b, a)) return a;
  return withoutTimeWord(a) === withoutTimeWord(b) ? withoutTimeWord(a) : undefined;
}
