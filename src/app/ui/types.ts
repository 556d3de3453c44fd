import type { LucideIcon } from '@lucide/svelte';

export type Icon = LucideIcon;

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

export interface MenuItem {
  label: string;
  icon?: Icon;
  /** Shown dimmed at the right: a shortcut or a short note. */
  hint?: string;
  /** Starts a new group under this heading; an empty one draws a line. */
  heading?: string;
  disabled?: boolean;
  onselect: () => void;
}

export interface Suggestion {
  value: string;
  label: string;
  preview?: string;
}
