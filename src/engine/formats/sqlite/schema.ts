import type { Database, SqlJsStatic } from 'sql.js';
import type { SchemaObject } from '../types';

const TOKEN =
  /--.*|\/\*[^]*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|\[[^\]]*\]|[\p{L}\p{N}_$]+|<>|[<>!=]=|\|\||\S/gu;
/** Words that SQLite reads the same without. */
const OPTIONAL = / (if not exists|for each row|asc|inner|outer|as|main \.|collate binary|;)(?= )/g;
const AFFINITIES = [
  [/int/, 'integer'],
  [/char|clob|text/, 'text'],
  [/blob|^$/, 'blob'],
  [/real|floa|doub/, 'real'],
] as const;

/** Tables, indexes, views and triggers, each with its definition in one spelling. */
export function readSchema(database: Database): SchemaObject[] {
  const query = `SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL AND sql NOT LIKE 'create virtual%' AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY 1, lower(name)`;
  return (database.exec(query)[0]?.values ?? []).map(([type, name, sql]) => ({
    type: String(type),
    name: String(name).toLowerCase(),
    sql: String(sql),
    definition:
      (type === 'table' && tableDefinitionIfRead(database, String(name), String(sql))) ||
      definitionOf(String(sql)),
  }));
}

/** A table may need a function or a collation that only its application has. */
function tableDefinitionIfRead(database: Database, table: string, sql: string): string | undefined {
  try {
    return tableDefinition(database, table, sql);
  } catch {
    return undefined;
  }
}

/** A table's columns and constraints as SQLite itself reports them, since one constraint has many spellings. */
function tableDefinition(database: Database, table: string, sql: string): string {
  const rows = (query: string, ...values: string[]): string[][] =>
    (database.exec(query, values)[0]?.values ?? []).map((row) =>
      row.map((cell) => String(cell ?? '').toLowerCase()),
    );
  const defaults = database.exec('SELECT dflt_value FROM pragma_table_xinfo(?)', [table])[0]?.values ?? [];
  const columns = rows('SELECT name, type, "notnull", pk FROM pragma_table_xinfo(?)', table).map(
    ([name, type, required, key], i) => {
      const affinity = AFFINITIES.find(([pattern]) => pattern.test(type!))?.[1] ?? 'numeric';
      const given = String(defaults[i]![0] ?? 'null')
        .replace(/^\((.*)\)$/s, '$1')
        .replace(/^"(.*)"$/s, "'$1'");
      const constraint = key !== '0' ? ' primary key' : required === '1' ? ' not null' : '';
      return `${name} ${affinity}${constraint}${/^null$/i.test(given) ? '' : ` default ${definitionOf(given)}`}`;
    },
  );
  const references = rows(
    'SELECT "from", "table", "to", on_delete, on_update FROM pragma_foreign_key_list(?)',
    table,
  ).map(([from, parent, to, ...actions]) => {
    const target = to || rows('SELECT name FROM pragma_table_info(?) WHERE pk = 1', parent!)[0]?.[0] || 'id';
    return `${from} references ${parent} (${target})${actions.every((it) => it === 'no action') ? '' : ` ${actions.join('/')}`}`;
  });
  const uniques = rows(
    "SELECT (SELECT group_concat(name) FROM pragma_index_info(list.name)) FROM pragma_index_list(?) list WHERE origin = 'u'",
    table,
  );
  return [
    ...columns.sort(),
    ...references.sort(),
    ...uniques.map(([names]) => `unique (${names})`).sort(),
    ...checksIn(sql).sort(),
  ].join(', ');
}

function checksIn(sql: string): string[] {
  return definitionOf(sql)
    .split(/ (?=check \( )/)
    .slice(1)
    .map((rest) => {
      const words = rest.split(' ');
      let depth = 0;
      return words
        .slice(
          0,
          1 +
            words.findIndex(
              (word) => (depth += Number(word === '(') - Number(word === ')')) === 0 && word === ')',
            ),
        )
        .join(' ');
    });
}

/** The definition of what a statement would create. A table is made, in a database of its own, to be asked about. */
export function definitionOfStatement({ Database }: SqlJsStatic, sql: string): string | undefined {
  if (!/^\s*create\s+table\b/i.test(sql)) return definitionOf(sql);
  const scratch = new Database();
  try {
    scratch.prepare(sql).run();
    return readSchema(scratch)[0]?.definition;
  } finally {
    scratch.close();
  }
}

/** `CREATE INDEX "a" ON "stock" ("qty" ASC)` and `create index b on stock(qty)` both give `on stock ( qty )`. */
export function definitionOf(sql: string): string {
  const texts: string[] = [];
  const tokens = (sql.match(TOKEN) ?? [])
    .filter((token) => !/^(--|\/\*)/.test(token))
    .map((token) => {
      if (token.startsWith("'")) return `'${texts.push(token) - 1}'`;
      const word = /^["`[]/.test(token) ? token.slice(1, -1) : token;
      return word === '!=' ? '<>' : word === '==' ? '=' : word.toLowerCase().replaceAll(' ', '\xa0');
    });
  const plain = ` ${tokens.join(' ')} `
    .replace(OPTIONAL, '')
    .replace(/^ create( unique)? (index|view|trigger) \S+/, '$1');
  return withoutLoneAlias(plain)
    .replace(/'(\d+)'/g, (_, index: string) => texts[Number(index)]!)
    .trim();
}

/** In a query of one table, `s.qty FROM stock s` is `qty FROM stock`. */
function withoutLoneAlias(sql: string): string {
  const [whole, table, alias] =
    / from (\S+)(?: (?!where |order |group |limit )([^\s,]+))?(?= (?:where|order|group|limit) | $)/.exec(
      sql,
    ) ?? [];
  if (!whole || sql.split(' from ').length > 2) return sql;
  return sql.replace(whole, () => ` from ${table}`).replaceAll(` ${alias ?? table} . `, ' ');
}
