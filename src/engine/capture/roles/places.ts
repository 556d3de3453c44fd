import { folderOf, isUnder } from '../../base/home';

/** Folders that every application shares. None is ever owned whole. */
const SHARED_FOLDERS = [
  '.config',
  '.local',
  '.local/share',
  '.local/state',
  '.cache',
  '.var',
  '.var/app',
  '.kde',
  '.kde/share',
  '.kde/share/apps',
  '.kde/share/config',
  '.gnome2',
  'snap',
  'AppData',
  'AppData/Local',
  'AppData/LocalLow',
  'AppData/Local/Packages',
  'AppData/Local/Microsoft',
  'AppData/Roaming',
  'AppData/Roaming/Microsoft',
  'Library',
  'Library/Group Containers',
  'Library/Application Support',
  'Library/Containers',
  'Library/Preferences',
];

/** What the desktop writes whichever application runs. */
const DESKTOP_SERVICES = [
  '.cache',
  '.config/dconf',
  '.config/xfce4',
  '.config/gtk-3.0',
  '.config/gtk-4.0',
  '.config/pulse',
  '.local/share/recently-used.xbel',
  '.local/share/gvfs-metadata',
  '.Xauthority',
  '.ICEauthority',
];

/** More of the same, from other desktops and toolkits, and the histories and keys that no task is about. */
const BACKGROUND = anyOf([
  String.raw`\.(dbus|gvfs|thumbnails|fontconfig|nv|pki|gnupg|ssh|aws|vnc|pulse|pulse-cookie|esd_auth|netrc)`,
  String.raw`\.(xsession-errors(\.old)?|\w+_history|lesshst|viminfo|wget-hsts|recently-used(\.xbel)?|DS_Store)`,
  String.raw`\.config/(ibus|fcitx5?|session|procps|goa-1\.0|QtProject\.conf|Trolltech\.conf|kconf_updaterc|kactivitymanagerd[\w-]*)`,
  String.raw`\.config/kde\.org/UserFeedback[^/]*`,
  String.raw`\.local/share/(recently-used\.xbel\.\w+|RecentDocuments|user-places\.xbel\.\w+|keyrings|kwalletd|pki|mime|xorg|sddm)`,
  String.raw`\.local/share/(baloo|tracker3?|zeitgeist|kactivitymanagerd|klipper|gnome-shell|webkitgtk|vulkan)`,
  String.raw`\.local/state/(wireplumber|pipewire|lesshst|UserFeedback[^/]*)`,
  String.raw`Library/(Caches|Logs|Saved Application State|Keychains|Cookies|HTTPStorages|WebKit|Biome|Metadata)`,
  String.raw`Library/(Preferences/ByHost|Application Support/(com\.apple\.[^/]+|CrashReporter))|\.CFUserTextEncoding`,
  String.raw`AppData/Local/(Temp|CrashDumps|D3DSCache|ConnectedDevicesPlatform|IconCache\.db)`,
  String.raw`AppData/(Local|Roaming)/Microsoft/(Windows|Credentials|Crypto|Protect|SystemCertificates|Vault)`,
  String.raw`(NTUSER|ntuser)\.[^/]+`,
]);

/** Settings that all applications share. They are the desktop's, unless nothing else holds the edit. */
const DESKTOP_SETTINGS = anyOf([
  String.raw`\.config/(enchant|fontconfig|gtk-2\.0|autostart|menus|mimeapps\.list|user-dirs\.\w+|kdeglobals|kdedefaults)`,
  String.raw`\.config/(kglobalshortcutsrc|kwinrc|plasma[\w.-]*|openbox|qt[56]ct|monitors\.xml)`,
  String.raw`\.local/share/(applications|icons|fonts|user-places\.xbel)|\.gtkrc-2\.0|\.hunspell_\w+`,
]);

function anyOf(patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join('|')})(/|$)`);
}

export function isSharedFolder(folder: string): boolean {
  return folder === '' || SHARED_FOLDERS.includes(folder);
}

export function isTrash(path: string): boolean {
  return /^(\.local\/share\/Trash|\.Trash(-\d+)?)\//.test(path);
}

export function isDesktopService(path: string): boolean {
  return DESKTOP_SERVICES.some((root) => isUnder(path, root));
}

export function isBackground(path: string): boolean {
  return isTrash(path) || isDesktopService(path) || BACKGROUND.test(path);
}

export function isDesktopSetting(path: string): boolean {
  return DESKTOP_SETTINGS.test(path);
}

export function isDesktopProgramsSetting(path: string): boolean {
  return /^\.config\/(xfce4|gtk-[34]\.0)\//.test(path);
}

/** Whether the path lies where applications keep their own files, out of the user's sight. */
export function isStatePath(path: string): boolean {
  return /^(\.|snap\/|AppData\/|Library\/[^/]+\/)|\/\.[^/]+\//.test(path);
}

/** Whether the path lies where a system keeps settings, among which a file is seldom the user's own record. */
export function isConfigPath(path: string): boolean {
  return /^(\.config|AppData|Library\/(Application Support|Preferences))\//.test(path);
}

/** One application's part of a state path: `.config/geany`, `.dia`, or a lone file such as `.config/tellicorc`. */
export function stateRootOf(path: string): string {
  const nested = /^[^.].*?\/\.[^/]+(?=\/)/.exec(path);
  if (nested && !isStatePath(`${folderOf(nested[0])}/`)) return nested[0];
  let root = path;
  for (let folder = folderOf(path); !isSharedFolder(folder); folder = folderOf(folder)) root = folder;
  return root;
}
