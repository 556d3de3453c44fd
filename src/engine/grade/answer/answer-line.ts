/** Markdown may stand around the label: `**Answer:** 5`, `### Answer: 5`, `- Final answer: 5`. */
const LABEL =
  /(?:^[\s>#*_`-]*|[.!?] +[*_`]*)(?:(?:the |my )?final )?answer[*_` ]*[:：](?:[*_`]+(?=\s|$))?/gim;

/** What the reply's last `Answer:` line gives. A list or a JSON object may go on below it. */
export function answerLine(reply: string): string | undefined {
  const label = [...reply.matchAll(LABEL)].at(-1);
  if (!label) return undefined;
  const rest = reply.slice(label.index + label[0].length);
  const [line = ''] = rest.split(/\r?\n/);
  if (/^\s*(\{|```)/.test(rest)) return rest.trim();
  return line.trim() || rest.trim().split(/\n\s*\n/)[0]!;
}
