/** What stands between the items of a list kept as one text: a semicolon, else a comma, else white space. */
export function separatorOf(list: string): RegExp {
  return list.includes(';') ? /;/ : list.includes(',') ? /,/ : /\s+/;
}

export function itemsOf(list: string, separator = separatorOf(list)): string[] {
  return list
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}
