/** The command that lists an application's windows. It matches any part of the class, in any case. */
export function windowSearch(windowClass: string): string[] {
  const pattern = windowClass.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return ['xdotool', 'search', '--onlyvisible', '--class', '--', pattern];
}
