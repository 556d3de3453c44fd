import type { Json, JsonObject } from '../../base/json-value';
import { compact, sortedBy, unless } from '../compact';
import { textOf } from '../file';
import type { Lens } from '../lens';
import { officeComparison } from '../office/comparison';
import type { ParsedFile } from '../types';
import { fieldsOf } from './fields';
import { groupValue, readSections, type DxfRecord } from './groups';
import { isDrawing } from './kind';

const UNITS = [undefined, 'inches', 'feet', 'miles', 'millimetres', 'centimetres', 'metres', 'kilometres'];
const POINT_CODES = [10, 20, 40, 41, 42];

export const lens: Lens = {
  name: 'drawing',
  comparison: officeComparison('drawing'),
  accepts: isDrawing,
  read: readDrawing,
};

function readDrawing(file: ParsedFile): Json {
  const sections = readSections(textOf(file));
  const records = (name: string): DxfRecord[] => sections.get(name)?.slice(1) ?? [];
  const header = sections.get('HEADER')?.[0]?.groups ?? [];
  const unitsAt = header.findIndex(([, value]) => value.trim() === '$INSUNITS');
  const units = unitsAt < 0 ? 0 : Number(header[unitsAt + 1]?.[1]);
  const layers = records('TABLES').filter((record) => record.type === 'LAYER');
  return {
    layers: sortedBy(layers.map(readLayer), (layer) => String(layer.name)),
    entities: readEntities(records('ENTITIES')),
    ...compact({ units: UNITS[units] ?? unless(units, 0), blocks: readBlocks(records('BLOCKS')) }),
  } as Json;
}

function readLayer(record: DxfRecord): JsonObject {
  const { name, color = 7, true_color, flags = 0, line_type, line_weight, plotted } = fieldsOf(record);
  return compact({
    name,
    color: true_color ?? Math.abs(Number(color)),
    line_type: unless(line_type, 'CONTINUOUS'),
    line_weight: unless(line_weight, -3),
    hidden: Number(color) < 0 || (Number(flags) & 1) !== 0,
    locked: (Number(flags) & 4) !== 0,
    unprinted: plotted === 0,
  }) as JsonObject;
}

function readBlocks(records: DxfRecord[]): JsonObject[] {
  const blocks: JsonObject[] = [];
  let start = 0;
  records.forEach((record, index) => {
    if (record.type === 'BLOCK') start = index;
    if (record.type !== 'ENDBLK') return;
    const name = groupValue(records[start]!, 2) ?? '';
    const entities = readEntities(records.slice(start + 1, index));
    // `*D1` is a dimension's drawn form, made afresh and renumbered at each save.
    if (/^\*D/i.test(name) || (/^[*$]/.test(name) && entities.length === 0)) return;
    const { x = 0, y = 0 } = fieldsOf(records[start]!);
    blocks.push({ name, x, y, entities });
  });
  return sortedBy(blocks, (block) => String(block.name));
}

/** Sorted, since the order of drawing is not seen. */
function readEntities(records: DxfRecord[]): JsonObject[] {
  const entities: JsonObject[] = [];
  for (const record of records) {
    const owner = entities.at(-1);
    if (owner && (record.type === 'VERTEX' || record.type === 'ATTRIB')) {
      const list = (owner[record.type === 'VERTEX' ? 'points' : 'attributes'] ??= []) as Json[];
      list.push(without(fieldsOf(record), 'layer'));
    } else if (record.type !== 'SEQEND' && record.type !== 'VIEWPORT') entities.push(readEntity(record));
  }
  return sortedBy(entities, (entity) => JSON.stringify([entity.layer, Object.entries(entity).sort()]));
}

function readEntity(record: DxfRecord): JsonObject {
  const entity: JsonObject = { type: record.type.toLowerCase(), ...fieldsOf(record) };
  switch (record.type) {
    case 'LINE':
      return withEndsInOrder(entity);
    case 'DIMENSION':
      return without(entity, 'group_2');
    case 'MTEXT':
      return without(
        { ...entity, text: [entity.group_3 ?? [], entity.text ?? ''].flat().join('') },
        'group_3',
      );
    case 'POLYLINE':
    case 'LWPOLYLINE':
      return readPolyline(record);
    default:
      return entity;
  }
}

function readPolyline({ type, groups }: DxfRecord): JsonObject {
  const vertices: DxfRecord[] = [];
  for (const group of type === 'LWPOLYLINE' ? groups : []) {
    if (group[0] === 10) vertices.push({ type: 'VERTEX', groups: [] });
    if (POINT_CODES.includes(group[0])) vertices.at(-1)?.groups.push(group);
  }
  const rest = groups.filter(([code]) => !POINT_CODES.includes(code) && code !== 90 && code !== 91);
  const { flags = 0, ...fields } = fieldsOf({ type, groups: rest });
  return {
    type: 'polyline',
    ...fields,
    ...compact({ closed: (Number(flags) & 1) !== 0 }),
    points: vertices.map(fieldsOf),
  };
}

/** A line drawn from either end is the same line. */
function withEndsInOrder(line: JsonObject): JsonObject {
  const { x = 0, y = 0, z, x2 = 0, y2 = 0, z2 } = line;
  if (Number(x) < Number(x2) || (x === x2 && Number(y) <= Number(y2))) return line;
  return compact({ ...line, x: x2, y: y2, z: z2, x2: x, y2: y, z2: z }) as JsonObject;
}

function without(record: JsonObject, key: string): JsonObject {
  delete record[key];
  return record;
}
