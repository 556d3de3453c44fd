import { own } from '../../base/json-value';
import type { SqliteView } from '../types';

/** Why a table that the database has shows no rows. Undefined for one that was read, or is not there. */
export function whyUnread({ tables, other_tables = [] }: SqliteView, name: string): string | undefined {
  if (other_tables.includes(name)) return `${name} is not an ordinary table, so its rows are not read`;
  const table = own(tables, name);
  return table && 'error' in table ? `the table ${name} cannot be read: ${table.error}` : undefined;
}
