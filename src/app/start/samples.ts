export interface Sample {
  name: string;
  /** The folder of fixtures/ that holds it, if not the corpus. */
  under?: 'samples';
  kind: 'text' | 'colour' | 'sheet' | 'records' | 'database';
  title: string;
  application: string;
}

export const SAMPLES: Sample[] = [
  {
    name: 'low-stock',
    under: 'samples',
    kind: 'colour',
    title: 'Flag low stock',
    application: 'LibreOffice Calc',
  },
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
