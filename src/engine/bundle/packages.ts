import { baseName } from '../base/home';
import type { PackedTask } from './packed-task';

/** What the scripts and the steps run. */
const TOOLS = ['nodejs', 'xdotool', 'wmctrl'];

/** Programs that a reader need not declare, and Debian's package for each. */
const READER_PACKAGES: [program: string, name: string][] = [
  ['pdftotext', 'poppler-utils'],
  ['pdfinfo', 'poppler-utils'],
  ['python3', 'python3'],
  ['sqlite3', 'sqlite3'],
  ['jq', 'jq'],
  ['unzip', 'unzip'],
  ['identify', 'imagemagick'],
  ['exiftool', 'libimage-exiftool-perl'],
  ['ffprobe', 'ffmpeg'],
];

/** The Debian packages that a machine needs to run and grade the task. */
export function packagesOf({ task, application, otherApplications }: PackedTask): string[] {
  const words = (task.readers ?? []).flatMap(({ argv }) => argv.join(' ').split(/[^\w./-]+/)).map(baseName);
  const forReaders = READER_PACKAGES.flatMap(([program, name]) => (words.includes(program) ? name : []));
  const declared = [
    ...[application, ...otherApplications].map((it) => it.package),
    ...(task.readers ?? []).map((it) => it.packages),
  ];
  return [...new Set([...declared.flatMap((list) => list?.split(' ') ?? []), ...TOOLS, ...forReaders])];
}
