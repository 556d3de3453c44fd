/** A folder has `bookmarks`, and any other an address. */
export type Bookmark = { name: string; url?: string; tags?: string[]; bookmarks?: Bookmark[] };

export type Bookmarks = { bookmarks: Bookmark[] };
