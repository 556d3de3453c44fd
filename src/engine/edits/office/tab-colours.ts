import { sheetNamed } from '../../formats/workbook/layout';
import type { Workbook } from '../../formats/workbook/model';
import { quoted } from '../../pointer/words';
import { sheetSteps, type OfficeFile } from './office-file';
import { familyOf } from './wanted-look';

/** A tab's colour in words is its family, on a sheet that was renamed too. */
export function recogniseTabColours(file: OfficeFile<Workbook>): void {
  const { seed, end } = file;
  end.sheets.forEach(({ name, tab_color }, place) => {
    const old = sheetNamed(seed, name) ?? (seed.sheets.length === end.sheets.length && seed.sheets[place]);
    const family = old && tab_color && tab_color !== old.tab_color && familyOf(file, tab_color);
    if (!family || sheetSteps(name).includes('*')) return;
    const rule = file.rule(
      [...sheetSteps(name), 'tab_color'],
      'of a colour family',
      'the prompt names no shade',
    );
    const source = { file: file.path, lens: 'workbook', pointer: rule.place.pointer! } as const;
    file.add(
      `Make the tab of ${quoted(name)} ${family}`,
      [{ kind: 'value_equals', ...source, value: family, match: 'colour' }],
      [rule],
    );
  });
}
