import type { Json } from '../../base/json-value';
import type { Store } from './kind';

export type Settings = {
  store: Store;
  values: Record<string, Json>;
  /** dconf's type of each value. An application ignores a value of another type. */
  types?: Record<string, string>;
  /** The values in commented lines, where a flat file spells its defaults out. */
  defaults?: Record<string, Json>;
};
