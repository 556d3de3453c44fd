import { baseName } from '../base/home';
import type { LensName } from '../formats/lens';
import { FILE_VARIATIONS } from '../formats/variations';
import { filesReadAt, lensReads } from '../grade/needs';
import { editViews } from '../pointer/edit';
import type { Setting } from './subject';
import type { Trial } from './types';
import { withFile } from './varied-home';

const OTHERS_OPENED = 3;

/** The files that are judged whole: by their format, as a picture is, or by their bytes, as a moved file is. */
export class WholeFiles {
  private readonly lenses = new Map<string, LensName>();
  private readonly byBytes: Set<string>;

  constructor(private readonly setting: Setting) {
    const { task, reference } = setting;
    for (const { lens, files } of lensReads(task, reference))
      if (FILE_VARIATIONS[lens]) this.lenses.set(files[0]!, lens);
    this.byBytes = new Set(filesReadAt('home', task, reference));
  }

  has(file: string): boolean {
    return this.byBytes.has(file) || this.lensOf(file) !== undefined;
  }

  private lensOf(file: string): LensName | undefined {
    const lens = this.lenses.get(file) ?? this.setting.reference.end.lensFor(file);
    return lens && FILE_VARIATIONS[lens] && !this.byBytes.has(file) ? lens : undefined;
  }

  variationsOf(path: string): Trial[] {
    const { reference, end } = this.setting;
    const lens = this.lensOf(path);
    const [before, after] = [reference.seed, reference.end].map((views) => lens && views.open(path, lens));
    if (!lens || after?.kind !== 'view') return [];
    const others = reference.seed.home.paths
      .filter((it) => it !== path && reference.seed.lensFor(it) === lens)
      .slice(0, OTHERS_OPENED)
      .flatMap((it) => (reference.seed.open(it, lens).kind === 'view' ? reference.seed.parsed(it)! : []));
    const varied = {
      file: reference.end.parsed(path)!,
      view: after.value,
      seed: before?.kind === 'view' ? before.value : undefined,
      others,
    };
    return FILE_VARIATIONS[lens]!(varied as never).map(({ code, words, label, ...change }) => ({
      code,
      title: `${baseName(path)} ${words}.`,
      label,
      file: path,
      input:
        'bytes' in change
          ? withFile(end, path, change.bytes)
          : {
              ...end,
              views: editViews(end.views, [
                { file: path, lens, pointer: '', action: 'set', value: change.view },
              ]),
            },
    }));
  }
}
