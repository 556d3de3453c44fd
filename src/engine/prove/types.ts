import type { Rule } from '../diff/rule';
import type { Verdict } from '../grade/types';
import type { Finding } from '../task/finding';
import type { Task } from '../task/schema';

export type { Finding };

export interface AttemptResult {
  name: string;
  label: 'right' | 'wrong';
  verdict: Verdict;
  agrees: boolean;
  setAside: boolean;
  /** Why its verdict is not known. It then neither agrees nor blocks the export. */
  ungraded?: string;
}

export interface Proof {
  /** On the seed as it ships. */
  seed: Verdict;
  end: Verdict;
  attempts: AttemptResult[];
  /** Any one of these blocks the export. */
  refusals: Finding[];
  warnings: Finding[];
}

export interface Variation {
  /** The kind of variation, such as `near_miss`. */
  code: string;
  title: string;
  label: 'wrong' | 'harmless';
  verdict: Verdict;
  /** A wrong variation passed, or a harmless one failed, and neither of the next two says why. */
  surprise: boolean;
  /** The rule under which a wrong variation passes. */
  freedBy?: Rule;
  /** The id of the open question under whose default another right solution fails. */
  question?: string;
  /** For a surprise: the whole task with the fix applied. */
  fix?: { title: string; task: Task };
}

export interface StressReport {
  variations: Variation[];
}
