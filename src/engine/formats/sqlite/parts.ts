import { isObject, type Json } from '../../base/json-value';
import { namesIdField, singular } from '../../base/names';
import type { Form, Role } from '../tree/form';
import { asMember, leaf, lineage, Part, type Contents, type Step } from '../tree/part';
import { looksLikeOwnId, titleOf } from '../tree/records';
import { EMPTY_FIELD } from '../tree/upkeep';
import type { SchemaObject, SqliteTable, SqliteView } from '../types';

const sqliteForm: Form = {
  roleOf(part): Role {
    if (part.isMember) return 'row';
    if (Array.isArray(part.parent?.raw) && isObject(part.parent.raw[part.steps[0] as number])) return 'blob';
    const key = (part.parent?.parent?.raw as SqliteTable | undefined)?.primary_key;
    return key && looksLikeOwnId(part, key.length === 1 && key[0] === part.name) ? 'id' : 'field';
  },
  listSteps: ['rows'],
  storesNumbersAsText: true,
  storageKey: (row) =>
    !titleOf(row) && namesIdField(row.fields[0]?.name ?? '') ? row.fields[0]!.text : undefined,
  upkeep: [
    EMPTY_FIELD,
    {
      reason: "SQLite's own tables and search indexes",
      holds: (part) => /^sqlite_|_fts\d?(_\w+)?$/.test(tableOf(part)?.name ?? ''),
    },
  ],
};

function tableOf(part: Part): Part | undefined {
  return lineage(part).find((it) => it.steps[0] === 'tables');
}

export function databasePart(
  parent: Part | undefined,
  steps: Step[],
  { tables, schema = [] }: SqliteView,
): Part {
  const database = new Part(parent, 'sqlite', '', steps, sqliteForm);
  database.open = () => ({
    fields: Object.entries(tables).map(([name, table]) => tablePart(database, name, table)),
    members: schema.map((it, i) => asMember(schemaPart(database, it, i), false)),
  });
  return database;
}

function schemaPart(database: Part, { type, name, definition }: SchemaObject, index: number): Part {
  const part = new Part(database, type, type, ['schema', index], sqliteForm);
  part.open = () => ({
    fields: [
      leaf(part, 'name', 'name', ['name'], name),
      leaf(part, 'definition', 'definition', ['definition'], definition),
    ],
    members: [],
  });
  return part;
}

function tablePart(database: Part, name: string, table: SqliteTable | { error: string }): Part {
  if ('error' in table) return leaf(database, name, name, ['tables', name], `not read: ${table.error}`);
  const { columns, rows } = table;
  const openRow = (row: Part): Contents => ({
    fields: (row.raw as Json[]).map((cell, i) => {
      const value = isObject(cell) || Array.isArray(cell) ? JSON.stringify(cell) : cell;
      return leaf(row, columns[i]!, columns[i]!, [i], value);
    }),
    members: [],
  });
  const part = new Part(database, name, name, ['tables', name], sqliteForm);
  const label = singular(name);
  part.raw = table;
  part.open = () => ({
    fields: [leaf(part, 'columns', 'columns', ['columns'], [...columns].sort().join(', '))],
    members: rows.map((raw, i) =>
      asMember(
        Object.assign(new Part(part, 'row', label, ['rows', i], sqliteForm), { raw, open: openRow }),
        false,
      ),
    ),
  });
  return part;
}
