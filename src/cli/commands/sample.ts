import { cpSync } from 'node:fs';
import { packagePath } from '../../node/package-root';
import { createWhole } from '../../node/write-output';
import { command } from '../command';

/** Listed under "files" in package.json. */
const SAMPLE = 'fixtures/corpus/homebank-add-expense';

export const run = command(
  {
    operands: ['FOLDER'],
    about:
      'Copies a sample capture to a new folder: an expense entered in HomeBank, with right and wrong attempts.',
    options: {},
  },
  async ([folder = '']) => {
    await createWhole(folder, (staged) => cpSync(packagePath(SAMPLE), staged, { recursive: true }));
    console.log(`Copied the sample to ${folder}. Next: checksmith draft ${folder}`);
    return 0;
  },
);
