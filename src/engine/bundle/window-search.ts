import { escapeRegExp } from '../capture/scrub';

/** The command that lists an application's windows. It matches any part of the class, in any case. */
export function windowSearch(windowClass: string): string[] {
  return ['xdotool', 'search', '--onlyvisible', '--class', '--', escapeRegExp(windowClass)];
}
