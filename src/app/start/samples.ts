export interface Sample {
  /** Its folder in fixtures/corpus. */
  name: string;
  kind: 'text' | 'sheet' | 'records' | 'database';
  title: string;
  application: string;
}

export const SAMPLES: Sample[] = [
  { name: 'mousepad-add-milk', kind: 'text', title: 'Add a line to a list', application: 'Mousepad' },
  {
    name: 'calc-xlsx-add-row',
    kind: 'sheet',
    title: 'Add a row to a sheet',
    application: 'LibreOffice Calc',
  },
  { name: 'homebank-add-expense', kind: 'records', title: 'Enter an expense', application: 'HomeBank' },
  {
    name: 'sqlitebrowser-wal-update-insert',
    kind: 'database',
    title: 'Update a database',
    application: 'DB Browser for SQLite',
  },
];

export function samplePath(sample: Sample): string {
  return `samples/${sample.name}.zip`;
}
