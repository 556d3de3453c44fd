const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)\d)$/;

export function whyReserved(name: string): string | undefined {
  if (name === 'smoke') return "every bundle's smoke test has that name";
  if (/^\d+$/.test(name)) return 'it is a number';
  return WINDOWS_DEVICE.test(name) ? 'Windows keeps it for a device' : undefined;
}
