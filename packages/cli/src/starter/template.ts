/** A project that beats `idle` as it stands. */
export interface Template {
  /** Contents by file name. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** The file that is run as it is. */
  readonly executable?: string;
  /** The commands that play its first match, from inside its folder. */
  readonly firstSteps: readonly string[];
}
