// Which keys of a store are a person's choices, and which the application keeps for itself.
import { jsonEqual, own, type Json } from '../../base/json-value';
import { saying } from '../../base/names';
import { isUuid, looksLikeEpoch } from '../../base/value-shapes';
import type { Store } from './kind';
import type { Settings } from './model';

function startingWith(...patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join('|')})`);
}

/** A browser rewrites hundreds of keys by itself, so it is the choices that are listed: what its settings pages write. */
const CHOICES: Partial<Record<Store, RegExp>> = {
  chromium: startingWith(
    String.raw`homepage|session\.(restore_on_startup|startup_urls)|bookmark_bar\.show|webkit\.|download(\.|_bubble\.partial_view_enabled)`,
    String.raw`browser\.(show_|theme\.|custom_chrome_frame|enable_spell|enabled_labs|pin_|confirm_to_quit|hovercard)`,
    String.raw`intl\.(accept|selected|app_locale)|translate(\.enabled|_blocked|_allowlists)|spellcheck\.|search\.suggest`,
    String.raw`default_search_provider_data\.template_url_data\.(url|keyword|short_name)$|safebrowsing\.(enabled|enhanced)`,
    String.raw`enable_do_not_track|credentials_enable|autofill\.\w+_enabled|https_(only|first)\w+enabled|dns_over_https`,
    String.raw`profile\.(name|default_content_setting_values|cookie_controls_mode|block_third_party|password_manager_leak)`,
    String.raw`profile\.content_settings\.exceptions\.(cookies|images|javascript|popups|notifications|geolocation|sound|media_stream|automatic_downloads)`,
    String.raw`partition\.\w+_zoom_level|extensions\.(theme|pinned_extensions|ui\.)|toolbar\.pinned_actions|side_panel\.is_right`,
    String.raw`net\.network_prediction|plugins\.always_open|settings\.a11y|hardware_acceleration_mode\.|background_mode\.`,
    String.raw`performance_tuning\.\w+_mode\.|privacy_sandbox\.m1\.\w+_enabled|payments\.can_make|signin\.allowed_on_next`,
  ),
  mozilla: startingWith(
    String.raw`browser\.(startup\.(homepage|page)$|display\.|tabs\.(warn|load|close|inTitlebar)|link\.|ctrlTab\.sort|warnOnQuit|zoom\.|uidensity)`,
    String.raw`browser\.(download\.(dir|folderList|useDownloadDir|always)|contentblocking\.category|privatebrowsing\.autostart|formfill\.enable)`,
    String.raw`browser\.(toolbars\.bookmarks\.visibility|search\.suggest\.|urlbar\.suggest\.|safebrowsing\.\w+\.enabled|translations\.(auto|never|always))`,
    String.raw`browser\.newtabpage\.(enabled|activity-stream\.(show(Search|Sponsored|Weather)|topSitesRows|feeds\.(topsites|section\.)))`,
    String.raw`privacy\.(donottrack|globalprivacycontrol\.enabled|resistFingerprinting$|sanitize\.sanitizeOnShutdown|trackingprotection\.(\w+\.)?enabled$)`,
    String.raw`signon\.(rememberSignons|autofillForms|generation\.enabled)|network\.(proxy\.|trr\.(mode|uri)|cookie\.cookieBehavior)|places\.history\.enabled`,
    String.raw`dom\.(security\.https_only_mode(_pbm)?$|disable_open_during_load)|javascript\.enabled|permissions\.default\.|media\.(autoplay\.|eme\.enabled)`,
    String.raw`font\.(name|size|default|minimum-size)|general\.(smoothScroll|autoScroll|useragent)|intl\.(accept_languages|locale\.requested)|ui\.`,
    String.raw`layout\.(spellcheck|css\.(prefers|devPixels))|accessibility\.(browsewithcaret|typeaheadfind$)|spellchecker\.|extensions\.activeThemeID`,
    String.raw`mail\.(identity\.(?!.*(_folder|picker_mode)$)|smtpserver\.|biff\.|compose\.|spellcheck\.|SpellCheck|forward_|pane_config|uidensity|uifontsize|showCondensed|phishing\.|threadpane\.listview)`,
    String.raw`mail\.(server\.\w+\.(hostname|port|userName|name|check_|login_at|empty_trash|socketType|applyIncoming|leave_on)|default_send_format|openMessageBehavior|purge)`,
    String.raw`mailnews\.(start_page\.(enabled|url)|mark_message_read|message_display\.|default_(sort|view)|tags\.\w+\.|wraplength)|msgcompose\.`,
  ),
};

const UPKEEP: Partial<Record<Store, RegExp>> = {
  dconf: startingWith(String.raw`/org/gtk/(gtk4/)?settings/\w+-chooser/|/ca/desrt/dconf-editor/`),
  libreoffice: startingWith(
    String.raw`/org\.openoffice\.Office\.(Histories|Views|Logging|Jobs|ExtensionManager|UI\.(\w+WindowState|Sidebar)|Linguistic/(ServiceManager|General/DictionaryList)|Recovery/Recovery)`,
    String.raw`/org\.openoffice\.Office\.Common/(Misc/(FirstRun|Persona|\w*OpenCL)|History|Internal|Path/Info)`,
    String.raw`/org\.openoffice\.Setup/(Product|L10N/ooLocale|Office/(?!Factories/[^/]+/ooSetupFactory(DefaultFilter|TemplateFile)))`,
  ),
};

/** Whether the store's format says that no person chooses this key. */
export function isUpkeep(store: Store, key: string): boolean {
  return !(CHOICES[store]?.test(key) ?? true) || (UPKEEP[store]?.test(key) ?? false);
}

const namesState = saying(
  'last|recent|recents|recently|mru|history|state|geometry|maximi[sz]ed|migrated|migration|migrations|uuid|guid|timestamp',
  '(?:window|dialog|panel?|paned|sidebar|splitter) (?:size|width|height|position|pos|x|y|ratio)|(?:virtual )?root$',
  '(?:active|current|selected) (?:page|tab|folder|dir|directory)|first ?(?:run|start|time)|(?:has|was) (?:seen|shown|run)',
);

/** A hint, from its name or its value, that a key tells where the user was rather than what they chose. */
export function looksLikeState(key: string, value: Json | undefined): boolean {
  if (namesState(key.replaceAll(':', ' '))) return true;
  const text = typeof value === 'object' ? '' : String(value);
  return isUuid(text) || looksLikeEpoch(text);
}

/**
 * Whether a key that the seed lacks may be its default, spelled out. A switch flipped twice leaves one behind in dconf
 * and LibreOffice, whose files do not say what the default is. Mozilla drops a key that has its default.
 */
export function mayBeDefault({ store, defaults = {} }: Settings, key: string, value: Json): boolean {
  const stated = own(defaults, key);
  if (stated !== undefined) return jsonEqual(stated, value);
  if (store === 'mozilla') return false;
  const isBlank = !value || (Array.isArray(value) && value.length === 0);
  return isBlank || (value === true && (store === 'dconf' || store === 'libreoffice'));
}

/** The keys whose value or type differs, with those that only one side has. */
export function changedKeys(before: Settings | undefined, after: Settings | undefined): string[] {
  const facts = (it: Settings | undefined, key: string): Json => [
    own(it?.values ?? {}, key) ?? null,
    own(it?.types ?? {}, key) ?? null,
  ];
  return Object.keys({ ...before?.values, ...after?.values }).filter(
    (key) => !jsonEqual(facts(before, key), facts(after, key)),
  );
}
