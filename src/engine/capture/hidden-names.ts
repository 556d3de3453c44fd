/** The kinds of directory handle, by the names that they skip. */
export const BLINDNESSES = ['handle', 'windows-handle'] as const;
export type Blindness = (typeof BLINDNESSES)[number];

/** What Chromium takes for an unsafe name, on every system. e2e/opening.spec.ts holds it against the browser. */
const SKIPPED = [
  /\.(lnk|url|scf|\{.*\})$/i,
  /["*:<>?\\|\p{Cc}\p{Cf}\p{Noncharacter_Code_Point}\uFFFD]/u,
  /^\.?[\s~]|^\.\.|[\s~.]$/,
  /^(con|prn|aux|nul|com\d|lpt\d|clock\$)(\.|$)/i,
  /^(desktop\.ini|thumbs\.db|conin\$|conout\$)$/i,
];
const SKIPPED_ON_WINDOWS = [...SKIPPED, /\.(ini|cfg|dll|drv|grp|manifest|local)$|~/i];

/** Whether listing a directory handle may have skipped this path, or a folder on it, without a word. */
export function handleMayHide(path: string, blindness: Blindness): boolean {
  const rules = blindness === 'windows-handle' ? SKIPPED_ON_WINDOWS : SKIPPED;
  return path.split('/').some((name) => rules.some((rule) => rule.test(name)));
}

/** Tells from a listing's own answers which kind of handle made it, if one did. */
export function blindnessOf(mayHide: (name: string) => boolean): Blindness | undefined {
  if (mayHide('name.ini')) return 'windows-handle';
  return mayHide('name.lnk') ? 'handle' : undefined;
}
