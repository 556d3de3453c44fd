import { lookUp } from '../../compact';
import { FIELDS } from '../../office/text';

const NAMED = {
  PAGE: FIELDS.page,
  NUMPAGES: FIELDS.pages,
  DATE: FIELDS.date,
  TIME: FIELDS.time,
  FILENAME: FIELDS.file,
};

interface Field {
  instruction: string;
  /** Past its instruction, in the text that it last showed. */
  showing: boolean;
}

/** The fields that are open at a point in the text. One may span many runs and paragraphs. */
export class OpenFields {
  private readonly open: Field[] = [];

  begin(instruction = ''): void {
    this.open.push({ instruction, showing: false });
  }

  instruct(text: string): void {
    const field = this.open.at(-1);
    if (field) field.instruction += text;
  }

  show(): void {
    const field = this.open.at(-1);
    if (field) field.showing = true;
  }

  /** Gives the kind of the field that it closes. */
  end(): string {
    return kindOf(this.open.pop());
  }

  get hidesText(): boolean {
    return this.open.some((field) => !field.showing || fieldName(kindOf(field)));
  }

  get link(): string | undefined {
    const instruction = this.open.findLast((field) => kindOf(field) === 'HYPERLINK')?.instruction;
    const [, address = '', anchor] =
      /HYPERLINK\s*(?:"([^"]*)")?\s*(?:\\l\s*"([^"]*)")?/.exec(instruction ?? '') ?? [];
    return linkTo(address, anchor);
  }
}

function kindOf(field: Field | undefined): string {
  return /\w+/.exec(field?.instruction ?? '')?.[0].toUpperCase() ?? '';
}

/** What stands in the text for a field whose value changes by itself. */
export function fieldName(kind: string): string | undefined {
  return lookUp(NAMED, kind);
}

/** An anchor that begins with an underscore is the application's own, and is renumbered. */
export function linkTo(address = '', anchor?: string): string | undefined {
  return address + (anchor ? `#${anchor.startsWith('_') ? '' : anchor}` : '') || undefined;
}
