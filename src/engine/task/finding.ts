/** A refusal or a warning. */
export interface Finding {
  code: string;
  /** Complete on its own: it names the check and the attempt that it is about. */
  message: string;
  check?: string;
  attempt?: string;
  file?: string;
}
