import type { Database } from 'sql.js';
import type { SchemaObject } from '../types';

const TOKEN =
  /--.*|\/\*[^]*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|\[[^\]]*\]|[\p{L}\p{N}_$]+|<>|[<>!=]=|\|\||\S/gu;
/** Words that SQLite reads the same without. */
const OPTIONAL = / (if not exists|for each row|asc|inner|outer|as|main \.|collate binary|;)(?= )/g;

/** Indexes, views and triggers, each with its definition in one spelling. */
export function readSchema(database: Database): SchemaObject[] {
  const query = `SELECT type, name, sql FROM sqlite_master WHERE type <> 'table' AND sql IS NOT NULL ORDER BY 1, lower(name)`;
  return (database.exec(query)[0]?.values ?? []).map(([type, name, sql]) => ({
    type: String(type),
    name: String(name).toLowerCase(),
    sql: String(sql),
    definition: definitionOf(String(sql)),
  }));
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
