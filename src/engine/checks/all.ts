import { kinds as bookmarks } from './bookmarks/index';
import { kinds as bulk } from './bulk/index';
import { kinds as cells } from './cells/index';
import { kinds as charts } from './charts/index';
import { kinds as expression } from './expression/index';
import { kinds as lines } from './lines/index';
import { kinds as order } from './order/index';
import { kinds as presence } from './presence/index';
import { kinds as recorded } from './recorded/index';
import { kinds as rows } from './rows/index';
import { kinds as tableRows } from './table-rows/index';
import { kinds as text } from './text/index';
import { kinds as values } from './values/index';
import { kinds as picture } from './picture/index';
import { kinds as pdf } from './pdf/index';
import { kinds as audio } from './audio/index';
import { kinds as mail } from './mail/index';
import { kinds as settings } from './settings/index';
import { kinds as archive } from './archive/index';
import { kinds as files } from './files/index';
import { kinds as schema } from './schema/index';
import type { FileCheck } from './schemas';
import type { CheckKinds } from './types';

/** The kinds by the folder that holds them. A verifier has only the folders that its task uses. */
export const CHECK_FOLDERS: Record<string, Partial<CheckKinds<FileCheck>>> = {
  presence,
  lines,
  values,
  rows,
  order,
  bulk,
  recorded,
  cells,
  'table-rows': tableRows,
  charts,
  text,
  expression,
  picture,
  pdf,
  audio,
  mail,
  settings,
  archive,
  files,
  schema,
  bookmarks,
};
