import { baseName } from '../../base/home';
import type { HomeViews } from '../../capture/types';
import { compact } from '../../formats/compact';
import { subjectOf } from '../../formats/tree/difference';
import type { SchemaObject, SqliteView } from '../../formats/types';
import { holdsWords } from '../../task/prompt/spelling';
import type { EditContext, NamedEdit, Recogniser } from '../types';

/** A database's tables, indexes, views and triggers, made or dropped. */
export const recogniseSchema: Recogniser = (context) =>
  context.files.flatMap(({ path: file, kind, edits }) => {
    const differences = edits.map((it) => it.difference).filter((it) => subjectOf(it).path[0] === 'schema');
    if (kind !== 'modified' || differences.length === 0) return [];
    const [before, after] = [schemaOf(context.reference.seed, file), schemaOf(context.reference.end, file)];
    const made = after.filter(
      (it) => !before.some(({ name, definition }) => name === it.name && definition === it.definition),
    );
    const dropped = before.filter((it) => !after.some(({ name }) => name === it.name));
    const edit = (
      verb: string,
      { type, name }: SchemaObject,
      check: NamedEdit['checks'][number],
    ): NamedEdit => ({
      sentence: `${verb} the ${type} ${name} in ${baseName(file)}`,
      file,
      differences,
      checks: [check],
      rules: [],
    });
    return [
      ...made.map((it) =>
        edit(
          before.some(({ name }) => name === it.name) ? 'Change' : 'Create',
          it,
          compact({ kind: 'schema_present', file, sql: it.sql, name: nameDemanded(file, it, context) }),
        ),
      ),
      ...dropped.map((it) => edit('Drop', it, { kind: 'schema_absent', file, name: it.name })),
    ];
  });

function schemaOf(views: HomeViews, file: string): SchemaObject[] {
  const opened = views.open(file);
  return (opened.kind === 'view' && (opened.value as SqliteView).schema) || [];
}

function nameDemanded(
  file: string,
  { type, name }: SchemaObject,
  { prompt, ask }: EditContext,
): string | undefined {
  if (type === 'table' || holdsWords(prompt.text, name)) return name;
  const chosen = ask({
    id: `schema-name:${file}:${name}`,
    text: `Must the new ${type} be called ${name}?`,
    chosen: prompt.isEmpty ? 'same' : 'any',
    options: [
      { id: 'any', text: 'No, any name' },
      { id: 'same', text: 'Yes', add_to_prompt: `Call it ${name}.` },
    ],
    weight: 0.4,
  });
  return chosen === 'same' ? name : undefined;
}
