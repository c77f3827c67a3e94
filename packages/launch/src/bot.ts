// The shapes that a bot takes between the command line and its seat. Snapshots are plain JSON.
import type { BotName } from '@bw/bots';
import type { Bot, MatchOptions } from '@bw/server-core';

export const BOT_KINDS = ['built-in', 'program', 'module', 'executable'] as const;
export type OutsideKind = 'module' | 'executable';

export interface BuiltInBot {
  readonly kind: 'built-in';
  readonly name: BotName;
}

/** A file that was found, and is not read yet. */
export interface BotFile {
  readonly kind: 'program' | OutsideKind;
  readonly name: string;
  /** As it was typed, for messages. */
  readonly path: string;
  /** Whether it was entered by the name of its folder. */
  readonly ownsFolder: boolean;
}

export type BotSource = BuiltInBot | BotFile;

/** A copy of the files of a module or an executable. Paths are relative, with forward slashes. */
export interface Bundle {
  readonly main: string;
  readonly files: readonly {
    readonly path: string;
    readonly isExecutable: boolean;
    /** In base 64. */
    readonly data: string;
  }[];
}

export interface BundledBot {
  readonly kind: OutsideKind;
  readonly fingerprint: string;
  readonly bundle: Bundle;
  /** The folder that the bundle was taken from, for a trusted bot on the same machine. */
  readonly home?: string;
}

/** A bot that no later change on the disk can alter. */
export type BotSnapshot =
  | BuiltInBot
  | {
      readonly kind: 'program';
      readonly fingerprint: string;
      /** Its `.o` file, in base 64. */
      readonly object: string;
    }
  | BundledBot;

/** A module or an executable that runs where it is, from an absolute path. */
export interface InPlaceBot {
  readonly kind: OutsideKind;
  readonly path: string;
}

/** What keeps outside code apart from the match: nothing, a process, or a sandbox. */
export type Isolation = 'in-process' | 'process' | 'sandbox';

/** What a bot printed. It is anybody's text: escape it. */
export interface BotOutput {
  readonly text: string;
  /** What did not fit under the limit. */
  readonly omittedBytes: number;
}

export interface LaunchedBot {
  readonly bot: Bot;
  /** Synchronous, for an `exit` handler. */
  kill?(): void;
  close?(): Promise<BotOutput>;
}

/** Bots that are ready to play, by race. One that misbehaves throws, with the reason as its message. */
export interface Lineup {
  readonly names: readonly string[];
  readonly bots: readonly Bot[];
  /** For a match in real time. */
  readonly pace?: MatchOptions['pace'];
  /** Called once, however the match ends. It leaves no process, thread or socket behind. */
  close(): Promise<readonly BotOutput[]>;
}

export function isOutside<Each extends { readonly kind: string }>(
  bot: Each,
): bot is Each & { readonly kind: OutsideKind } {
  return bot.kind === 'module' || bot.kind === 'executable';
}
