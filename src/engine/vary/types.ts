import type { Part } from '../formats/tree/part';
import type { GradeInput } from '../grade/types';
import type { Subject } from './subject';

/** A variation before it is graded. */
export interface Trial {
  code: string;
  title: string;
  label: 'wrong' | 'harmless';
  input: GradeInput;
  file?: string;
  /** The part of the recorded end, or of the seed for a removal, that it varies. */
  at?: { subject: Subject; part: Part };
  /** It gets wrong something that the prompt gives: this value, or a whole file. */
  asked?: string;
  /** For another right solution: how the id starts of the question that decides whether it is one. */
  question?: string;
}
