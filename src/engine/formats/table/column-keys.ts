/** Each column's key in a row: its heading, made distinct where that is empty or repeated. */
export function columnKeys(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((heading, index) => {
    let key = heading || `column ${index + 1}`;
    while (taken.has(key)) key = `${key} (${index + 1})`;
    taken.add(key);
    return key;
  });
}
