// Names under which applications keep their own state. Wider than the draft's vocabulary, which the
// specification fixes: a guard over a whole document meets every kind of state that a session leaves.

import { saying } from '../../base/names';

const THINGS =
  'layer|frame|view|colou?r|page|tab|sheet|table|cell|pane|panel|slide|tool|track|item|node|index|row|column|line|doc|document|file|diagram|scene|pattern|instrument|account|branch|editor|mode|time|position|pos|folder|dir|directory|path|lesson|entry|segment|effect|clip|selection|element|object|group|profile|session|project|fps';
const FURNITURE =
  '(?:main|msg|message|app|sub|top)? ?(?:window|win|wnd)s?|dialog|dlg|[hv]?paned?s?|panels?|side ?(?:bar|pane)|dock[a-z]*|tree ?view|splitter|browser|chooser|assistant';
const MEASURES =
  'geometry|geo|state|[xywh]|width|height|size|sizes|pos|position|left|top|right|bottom|maximi[sz]ed|minimi[sz]ed|full ?screen|rect|bounds|screen|page';

/** Whatever lies under such a name is the application's, at any depth. */
export const namesStateArea = saying(
  '^(?:main ?|app ?|sub ?)?windows? ?(?:state|geometry|layout|settings|properties|list)$',
  '^(?:named|sheet|book|workbook|last|default|custom workbook|list|tree) ?views?$',
  '^view ?(?:state|area|data|port|settings?|properties|props|info|pr)s?$|^viewport',
  '^(?:ui|gui|editor|tree|dock|workspace|session|expansion|splitter) ?(?:state|layout|data|info)s?$',
  '^(?:sheet layout|print job|configuration settings)$',
  '^(?:save|edit|editing|undo|version|search|find|replace|command) ?history$|^undo(?: stack| list)?$',
  '^(?:recent|recently used|mru) ?(?:files?|documents?|projects?|colou?rs?|list)?$|^document statistics?$',
);

export const mayNameStateArea = saying(
  '^(?:views?|selections?|select|selected|cursor|caret|expand|expanded|current|camera|state|history)$',
  '^(?:thumbnails?|previews?|printer|statistics?|generator)$',
);

/** In an application's own files, but not in a user's data, these too hold state alone. */
export const namesSettingsStateArea = saying(
  '(?:recent[a-z]*|mru|history|sessions?|geometry|statistics|stats|tips? of day|tip of the day)',
  '^(?:k? ?file|open|save) ?(?:dialog|chooser)(?: settings| size)?$|^(?:open|opened) (?:files|tabs|documents)$',
);

const namesStateOutright = saying(
  '(?:cursor|caret|scroll|zoom|viewport|splitter|sash|divider|thumbnail|playhead|recent)[a-z]*',
  '(?:is )?(?:select|selected|selections?|sel start|sel end|focus|focused)',
  `(?:current|curr?|active|last|last used|last open[a-z]*|first visible|visible) ?(?:${THINGS})s?`,
  '^(?:is |tree |tab )?(?:current|expanded|collapsed|folded|unfolded|opened|tab selected)$|(?:expanded|collapsed) [a-z]+',
  `(?:${FURNITURE})(?: [a-z]+)? ?(?:${MEASURES})|^geometry$|maximi[sz]ed|top left cell`,
  '^(?:view|canvas|doc) ?(?:[xy]|left|top|offset|origin|cent(?:er|re)|scale|rotation|mode|id)(?: [xy])?$',
  '(?:col|column|header) ?widths|^pointer$|^previews?$|preview (?:image|data)|edit ?time|editing (?:duration|cycles|time)|total ?time',
  '(?:run|launch|start|startup|usage) ?count|first (?:run|start)|^mru',
);

/** A setting that mentions the cursor or the selection is still a setting. */
export const namesSetting = saying(
  'colou?r|font|style|shape|blink[a-z]*|show|enabled?|use|highlight|max|limit|length|mode|speed|step|default|restore|remember|keep|auto|bars?|smooth|policy|behaviou?r|title|link|url|lines|scrollback',
  '(?:history|recent|session|undo)[a-z ]* (?:size|count|depth|days)|^(?:save|load|clear|ask|confirm|num|number) .*|^last name$',
);
const namesCurrent = saying('^(?:current|active|last) (?!name$).*|^view mode$');

/** Where the user was looking, and what the application remembers between runs. */
export function namesStateValue(name: string): boolean {
  return namesStateOutright(name) && (!namesSetting(name) || namesCurrent(name));
}

/** Where a whole view is scrolled to, when no record owns the value. */
export const namesViewpoint = saying(
  '(?:[xy]|pos|position|[xy]? ?offset(?: [xy])?|scale|pan(?: ?[xy])?|cent(?:er|re) ?[xy])$',
);

export const namesFurniture = saying(FURNITURE);
export const namesMeasure = saying(MEASURES);

/** In an application's own files: `position_find_x`, `FILE_NAME_0`, `1280x800 screen: Width`, `ColumnWidths`. */
export const namesSettingsState = saying(
  '^(?:position|pos) [a-z ]+ [xy]$|^[xy] ?(?:pos|position)$|^(?:pos|position) ?[xy]?$|[xy] position',
  '^(?:width|height) \\d+$|^state$|screens? .*',
  '^(?:file|file name|name|url|document|doc|tab) \\d+$|^last .*|(?:col|column|header) ?(?:widths|sizes|state)',
);

export const namesSaver = saying(
  '(?:last ?)?(?:modified|saved|edited|changed|updated) ?by|last (?:author|user)',
);

/** When something was saved. */
export const namesStamp = saying(
  '^dtstamp$|^rev$|^ts (?:creation|lastsave)$|(?:revision|access|edit|export|write|sync|visit) ?(?:date|time)',
  'last (?:mod|save|change|edit|access|opened|used|visit[a-z]*|printed)',
  '(?:date|time) ?(?:added|of [a-z]+ion)|added (?:at|on)|^tedit$',
);

/** Counts saves or hands out ids. */
export const namesSaveCounter = saying(
  '^(?:revision|rev|sequence|generation|serial|nonce|version nonce|seed)$|revision (?:number|id)',
  '(?:save|change|edit|mod|update) ?(?:count|counter|number)|^(?:next|last|max|highest) [a-z ]*(?:id|key|index|number|num)$',
  '^next[a-z]+id$|[a-z]* ?counter$',
);

export const namesProgramVersion = saying(
  '^(?:app|application|program|generator|creator|saved with|created with|editor) ?(?:version|revision)$|^prodid$|^x generator$',
);

export const namesChecksum = saying('checksum|^hash$|digest|etag|^crc|^md 5$|^sha \\d+$');

/** An archive's picture of itself. */
export function isPreviewEntry(name: string): boolean {
  return /(^|\/)(thumbnails?|previews?)([/._-]|$)|(^|\/)(mergedimage\.png|viewsettings\.json|layout-cache)$/i.test(
    name,
  );
}
