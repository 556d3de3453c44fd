import { childElements } from '../../xml/tree';
import { compact, ifSet, lookUp, unless } from '../../compact';
import { plainRange } from '../../office/references';
import { at, attributesAt } from '../../office/xml';
import type { Part } from '../../office/ooxml/package';
import type { Pivot } from '../model';

const SHOWN_AS = {
  percentOfTotal: 'total percentage',
  percentOfRow: 'row percentage',
  percentOfCol: 'column percentage',
};

export function readPivot(part: Part): Pivot {
  const cache = part.related('pivotCacheDefinition')[0]?.root;
  const names = childElements(at(cache, 'cacheFields')).map((it) => it.attributes.name ?? '');
  const fields = (list: string): string[] =>
    childElements(at(part.root, list)).flatMap(
      ({ attributes }) => names[Number(attributes.x ?? attributes.fld)] ?? [],
    );
  const { sheet, ref, name } = attributesAt(cache, 'cacheSource', 'worksheetSource');
  return {
    range: ifSet(attributesAt(part.root, 'location').ref, plainRange),
    source: name ?? plainRange(`'${sheet}'!${ref}`),
    rows: fields('rowFields'),
    columns: fields('colFields'),
    filters: fields('pageFields'),
    values: childElements(at(part.root, 'dataFields')).map(({ attributes }) =>
      compact({
        field: names[Number(attributes.fld)] ?? '',
        function: (attributes.subtotal ?? 'sum').toLowerCase(),
        shown_as: lookUp(SHOWN_AS, attributes.showDataAs) ?? unless(attributes.showDataAs, 'normal'),
      }),
    ),
  };
}
