import { numberOf, unless } from '../../compact';
import { linesOf } from '../../office/odf/runs';
import type { OdfStyles } from '../../office/odf/styles';
import { points, whole } from '../../office/units';
import { at, attributesAt, type Maybe } from '../../office/xml';
import type { SheetPage } from '../model';
import { marginText } from '../sheet';

/** By the longer side, in points. */
const PAPERS = { Letter: 792, Tabloid: 1224, Legal: 1008, A3: 1191, A4: 842, A5: 595 };

const USUAL_MARGIN = '2cm';

export function readPage(styles: OdfStyles, masterName: string | undefined): SheetPage {
  const master = styles.definition('style:master-page', masterName ?? 'Default');
  const layout = styles.definition('style:page-layout', master?.attributes['style:page-layout-name']);
  const setup = attributesAt(layout, 'style:page-layout-properties');
  const length = Math.max(points(setup['fo:page-width']) ?? 0, points(setup['fo:page-height']) ?? 0);
  const [wide, tall] = ['X', 'Y'].map((axis) =>
    numberOf(
      setup[`style:scale-to-${axis}`] ?? setup[`loext:scale-to-${axis}`] ?? setup['style:scale-to-pages'],
    ),
  );
  return {
    orientation: setup['style:print-orientation'] === 'landscape' ? 'landscape' : undefined,
    paper: unless(Object.entries(PAPERS).find(([, side]) => Math.abs(side - length) < 2)?.[0], 'A4'),
    margin_left: whole(points(setup['fo:margin-left'] ?? USUAL_MARGIN)),
    margin_right: whole(points(setup['fo:margin-right'] ?? USUAL_MARGIN)),
    centered: /horizontal|both/.test(setup['style:table-centering'] ?? ''),
    scale: unless(numberOf(setup['style:scale-to']), 100),
    fit: wide || tall ? { wide: wide ?? 0, tall: tall ?? 0 } : undefined,
    header: readMargin(at(master, 'style:header')),
    footer: readMargin(at(master, 'style:footer')),
  };
}

function readMargin(element: Maybe): string | undefined {
  if (element?.attributes['style:display'] === 'false') return undefined;
  const regions = ['left', 'center', 'right'].map((side) => at(element, `style:region-${side}`));
  return marginText(regions.some(Boolean) ? regions.map(linesOf) : ['', linesOf(element), '']);
}
