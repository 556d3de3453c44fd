import * as z from 'zod';
import { InputError } from '../../base/errors';
import { isObject } from '../../base/json-value';
import { readJsonFile } from '../tree';
import type { FileTree, TreeFile } from '../types';

const digest = z.string().regex(/^[0-9a-f]{64}$/, 'expected a SHA-256 in lowercase hex');
const text = z.string().nullish();
const paths = z.array(z.object({ path: z.string() })).default([]);
const facts = z.object({ type: z.string(), size: z.number().default(0), sha256: digest.nullish() }).nullish();

const checkpoint = z.object({
  name: z.string(),
  truncated: z.boolean().optional(),
  unreadable_directories: z.number().optional(),
  unchecked_paths: z.number().optional(),
  unconfirmed_changes: z.number().optional(),
  changes: z
    .array(
      z.object({
        path: z.string(),
        before: facts,
        after: facts,
        in_state_directory: z.boolean().optional(),
        opened_by_application: z.boolean().optional(),
      }),
    )
    .default([]),
  retained: z.array(z.object({ path: z.string(), sha256: digest, size: z.number() })).default([]),
});

// Only the fields that are used: REA's revisions add others.
const manifest = z.object({
  host: z.object({ home: z.string().startsWith('/'), hostname: text, user: text }),
  application: z
    .object({
      desktop_entry: z.object({ id: text, name: text, startup_wm_class: text }).nullish(),
      argv: z.array(z.string()).default([]),
      package: z.object({ name: text }).nullish(),
      state_directories: paths,
    })
    .prefault({}),
  session: z
    .object({
      window_match: z.object({ class: text }).nullish(),
      opened_files: paths,
      windows: z
        .array(z.object({ titles: z.array(z.string()).default([]), application: z.boolean().optional() }))
        .default([]),
    })
    .prefault({}),
  state: z.object({
    content_roots: z.array(z.string()).default([]),
    state_directories: z.array(z.string()).default([]),
    excluded: z.array(z.string()).optional(),
    selected_paths: z.array(z.object({ path: z.string(), physical: z.string().optional() })).default([]),
    checkpoints: z.array(checkpoint).min(1),
    omitted_content: z.array(z.object({ path: z.string(), reason: text })).default([]),
  }),
});

export type Manifest = z.infer<typeof manifest>;

export async function readManifest(tree: FileTree, file: TreeFile): Promise<Manifest> {
  const advice = 'Copy the capture again, or record it again.';
  const envelope = await readJsonFile(tree, file, advice);
  if (!isObject(envelope) || envelope.operation !== 'capture_desktop_application') {
    throw new InputError(
      `${tree.name}: capture.json is not an REA desktop capture, whose "operation" is "capture_desktop_application". If this is a plain capture, remove that file.`,
    );
  }
  const parsed = manifest.safeParse(envelope.normalized_result);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = ['normalized_result', ...(issue?.path ?? [])].join('.');
  throw new InputError(`${tree.name}: capture.json is malformed at ${place} (${issue?.message}). ${advice}`);
}

/** An absolute path as a path under the home, through the name that the author gave any link on the way. */
export function homePathOf({ host, application, state }: Manifest): (path: string) => string | undefined {
  const prefix = host.home.replace(/\/*$/, '/');
  const links = [
    ...state.selected_paths,
    ...application.state_directories.map(({ path }, i) => ({ path, physical: state.state_directories[i] })),
  ].filter(({ path, physical }) => physical !== undefined && physical !== path);
  return (absolute) => {
    const link = links.find(({ physical }) => `${absolute}/`.startsWith(`${physical}/`));
    const named = link ? link.path + absolute.slice(link.physical?.length) : absolute;
    return named.startsWith(prefix) ? named.slice(prefix.length) : undefined;
  };
}
