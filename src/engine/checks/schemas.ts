import type * as z from 'zod';
import { BOOKMARK_CHECKS } from './bookmarks/schema';
import { BULK_CHECKS } from './bulk/schema';
import { CELL_CHECKS } from './cells/schema';
import { CHART_CHECKS } from './charts/schema';
import { EXPRESSION_CHECKS } from './expression/schema';
import { LINE_CHECKS } from './lines/schema';
import { ORDER_CHECKS } from './order/schema';
import { PRESENCE_CHECKS } from './presence/schema';
import { RECORDED_CHECKS } from './recorded/schema';
import { ROW_CHECKS } from './rows/schema';
import { TABLE_ROW_CHECKS } from './table-rows/schema';
import { TEXT_CHECKS } from './text/schema';
import { VALUE_CHECKS } from './values/schema';
import { PICTURE_CHECKS } from './picture/schema';
import { PDF_CHECKS } from './pdf/schema';
import { AUDIO_CHECKS } from './audio/schema';
import { MAIL_CHECKS } from './mail/schema';
import { SETTINGS_CHECKS } from './settings/schema';
import { ARCHIVE_CHECKS } from './archive/schema';
import { FILE_TREE_CHECKS } from './files/schema';
import { SCHEMA_CHECKS } from './schema/schema';

export type { BulkField } from './bulk/schema';
export type { FreePlace } from './recorded/schema';

// Apart from the kinds themselves, since a verifier does not carry the validator.
export const FILE_CHECKS = [
  ...PRESENCE_CHECKS,
  ...LINE_CHECKS,
  ...VALUE_CHECKS,
  ...ROW_CHECKS,
  ...ORDER_CHECKS,
  ...BULK_CHECKS,
  ...RECORDED_CHECKS,
  ...CELL_CHECKS,
  ...TABLE_ROW_CHECKS,
  ...CHART_CHECKS,
  ...TEXT_CHECKS,
  ...EXPRESSION_CHECKS,
  ...PICTURE_CHECKS,
  ...PDF_CHECKS,
  ...AUDIO_CHECKS,
  ...MAIL_CHECKS,
  ...SETTINGS_CHECKS,
  ...ARCHIVE_CHECKS,
  ...FILE_TREE_CHECKS,
  ...SCHEMA_CHECKS,
  ...BOOKMARK_CHECKS,
] as const;

export type FileCheck = z.infer<(typeof FILE_CHECKS)[number]>;
export type FileCheckOf<Kind extends FileCheck['kind']> = Extract<FileCheck, { kind: Kind }>;
