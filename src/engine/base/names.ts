// What the name of a tag, attribute or key says about its value. Pure, and small enough for the verifier.

const MAX_REMEMBERED_NAMES = 20_000;

/** A document repeats a few names many times, so each answer is worked out once. */
function perName<T>(answer: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  return (name) => {
    let found = known.get(name);
    if (found === undefined) {
      if (known.size >= MAX_REMEMBERED_NAMES) known.clear();
      known.set(name, (found = answer(name)));
    }
    return found;
  };
}

/** Without its namespace prefix. */
export function localName(name: string): string {
  return name.slice(name.lastIndexOf(':') + 1);
}

/** `inkscape:window-width`, `windowWidth` and `WINDOW_WIDTH` all give `window` and `width`. */
export const wordsOf = perName(
  (name): readonly string[] =>
    localName(name)
      .match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|\p{Lo}+/gu)
      ?.map((word) => word.toLowerCase()) ?? [],
);

/** Each pattern is tried on whole words of the name, which are joined by single spaces. */
export function saying(...patterns: string[]): (name: string) => boolean {
  const pattern = new RegExp(`(?<![^ ])(?:${patterns.join('|')})(?![^ ])`);
  return perName((name) => pattern.test(wordsOf(name).join(' ')));
}

/** Where the user was looking and how the save went, rather than what the document holds. */
export const namesViewState = saying(
  '(?:cursor|caret|scroll|zoom|viewport|splitter|thumbnail)[a-z]*',
  'select|selected|selections?',
  '(?:current|active) ?(?:layer|frame|view|colou?r|page|tab|sheet|table|cell|pane|slide|tool)',
  '(?:main)?windows?|window(?:width|height|size|state|pos|position|geometry)',
  '(?:list|tree|named|sheet|book|workbook) ?views?',
  '(?:view|configuration) ?settings?|view ?(?:state|area|data|port|id)|^views?$',
  'printer|previews?',
  '^history$|(?:save|edit|undo|version) history',
  'edit ?time|editing (?:duration|cycles)|last ?saved',
  '^generator$|^statistics?$|document statistics?',
);

const PANEL_STATE =
  /\/(?:is)?(?:visible|visibility|hidden|shown|expanded|collapsed|folded|docked|floating|maximi[sz]ed|geometry|size|width|height|pos|position|state)$/i;

/** Whether the *value* of a name-like key names view state, as `CursorPositionX` or `/tree/visible` does. */
export function isViewSetting(value: string): boolean {
  if (value.length > 200 || /\s/.test(value)) return false;
  return PANEL_STATE.test(value) || (wordsOf(value).length > 1 && namesViewState(value));
}

/** When the application made, changed or saved something; not a date that a user enters. */
export const namesStampTime = saying(
  '[cm] ?(?:date|time)|mod ?(?:date|time)',
  '(?:last|date|time)?(?:created|modified|saved|updated|entered|changed|edited|accessed)(?:at|on|date|time)?',
  '(?:creation|modification|create|change|update|save) ?(?:date|time)',
  'time ?stamp',
);

/** Any moment, stamped or entered. */
export const namesTime = (name: string): boolean => namesStampTime(name) || namesMoment(name);
const namesMoment = saying('[a-z]*(?:date|time|stamp|epoch)|when|since|ts|at$|last [a-z]+');

/** Holds the id that the application will hand out next, or handed out last. */
export const namesIdCounter = saying(
  '^unique ?id$',
  '^(?:next|last|max|top|highest)[a-z ]*?(?:id|uid)$',
  'id ?(?:counter|seq|sequence)',
);

/** Says how many there are: `count`, `branchCount`, `count-data`. An `account` or `discount` does not. */
export const namesCount = saying('(?!(?:[a-z]*ac|dis|vis)counts?)[a-z]*counts?');

/** A measure of a document that its application keeps in the metadata. */
export const namesStatistic = saying(
  '[a-z]*count|duration|cycles|revision|total ?time',
  '^(?:pages|words|characters|lines|paragraphs|slides)',
);

export const namesMetadata = saying(
  '^(?:document )?meta(?: ?data)?$|^(?:core|doc|document) ?(?:properties|props|info)$',
);

/** A position, a size or an edge. */
export const namesLayout = saying(
  '[xy]?pos|position|points?|box|bb|bbox|bounds|corners?|width|height|sides?|offset',
  'left|right|top|bottom|[cdr]?[xy]|^[wh]$',
);

/** An element that draws a model which is kept elsewhere. */
export const namesDrawing = saying('[a-z]*(?:diagram|widget|canvas|scene)s?');

/** A field that holds its own record's id: `id`, `uuid`, `key`. */
export const namesOwnId = perName((name) => /^(?:x?id|u?uid|guid|key)$/i.test(localName(name)));

/** An id field, the record's own or not: those of `namesOwnId`, `job_id`, `cardId`. */
export const namesIdField = perName((name) => namesOwnId(name) || /(?:_id|Id|ID)$/.test(name));

/** Reads as pointing at another record: it ends in `id`, `ref` or `key`. */
export const namesReference = saying('(?!(?:in)?valid$|paid$|grid$|solid$)[a-z]*(?:id|ref|key)s?$');

/** Holds what a person calls the record: `ANNAME`, `inkscape:label`, `first_name`, `title`. */
export const isNameLike = perName(
  (name) =>
    /(?:name|title|label|caption)$/i.test(name) && !/(?:style|font|page|layout)[-_]?name$/i.test(name),
);

/** Sorts records into kinds. */
export const namesKind = perName((name) => /^(?:type|kind|shape)$/i.test(localName(name)));

/** An attribute that holds a CSS-like list of properties. */
export const namesPropertyList = perName((name) => /^(?:style|props)$/.test(localName(name)));

export function singular(plural: string): string {
  if (/^(series|species|status|news)$/i.test(plural)) return plural;
  return plural
    .replace(/^children$/, 'child')
    .replace(/ies$/, 'y')
    .replace(/([^s])s$/, '$1');
}

/** A word of a field's name or of a prompt, so that the two can be compared. */
export function nameStem(word: string): string {
  return word.replace('colour', 'color').replace(/(?<=.{3})(ing|ed|es|e|s)$/, '');
}
