/** A folder has `bookmarks`, and any other an address. */
export type Bookmark = { name: string; url?: string; tags?: string[]; bookmarks?: Bookmark[] };

export type Bookmarks = { bookmarks: Bookmark[] };

/** As a browser reads it, so that `https://a.org` is `https://a.org/`. */
export function normalUrl(url: string): string {
  try {
    return new URL(url).href;
  } catch {
    return url;
  }
}
