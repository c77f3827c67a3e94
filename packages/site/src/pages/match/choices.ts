import { isBotName } from '@bw/bots';
import { Rules } from '@bw/server-core';
import { MapLimits, TERRAIN_STYLES } from '@bw/terrain';
import {
  choiceField,
  type Field,
  integerField,
  textField,
  type Values,
} from '../../shared/fields.ts';
import { BOT_NAMES } from '../../shared/programs/ladder.ts';

export const STYLES = [...TERRAIN_STYLES, 'maze'] as const;

/** Packed programs, by the names under which they play. */
export type Programs = ReadonlyMap<string, string>;

/** These players take over from a cycle on. */
export interface Fork {
  readonly cycle: number;
  readonly bots: readonly string[];
}

/** `raider.guard`: dots, because an address would spell commas as `%2C`. Both are read. */
export function parseBots(text: string): string[] {
  return text.split(/[.,]/);
}

export function spellBots(bots: readonly string[]): string {
  return bots.join('.');
}

/** `8400-guard.idle_9000-miner.idle`. What is not a fork gets no players. */
export function parseForks(text: string): Fork[] {
  return (text ? text.split('_') : []).map((fork) => {
    const [, cycle, bots = ''] = /^(\d{1,8})-(.+)$/.exec(fork) ?? [];
    return { cycle: Number(cycle), bots: parseBots(bots) };
  });
}

function checkedText(
  fallback: string,
  allowed: string,
  isAllowed: (text: string) => boolean,
): Field<string> {
  return { fallback, allowed, parse: (text) => (isAllowed(text) ? text : undefined) };
}

export type MatchFields = {
  readonly bots: Field<string>;
  readonly seed: Field<string>;
  readonly style: Field<(typeof STYLES)[number]>;
  readonly cycles: Field<number>;
  /** The hash of a replay that was opened from a file. It stands in for the four above. */
  readonly replay: Field<string>;
  readonly forks: Field<string>;
};

export type Choices = Values<MatchFields>;

/** The options of an address that holds these programs. */
export function fieldsFor(programs: Programs): MatchFields {
  const isPlayer = (name: string): boolean => isBotName(name) || programs.has(name);
  const isLineup = (names: readonly string[]): boolean =>
    names.length <= MapLimits.MaxSites && names.every(isPlayer);
  return {
    bots: checkedText(
      'raider.blaster',
      `1 to ${MapLimits.MaxSites} of ${BOT_NAMES.join(', ')} or the programs after its #, with dots between`,
      (text) => isLineup(parseBots(text)),
    ),
    seed: textField('1'),
    style: choiceField(STYLES),
    cycles: integerField(Rules.DefaultCycles, 1, Rules.MaxCycles),
    replay: checkedText('', 'the hash of a replay', (text) => /^[\da-f]*$/.test(text)),
    forks: checkedText('', 'like 8400-guard.idle', (text) =>
      parseForks(text).every(({ bots }) => isLineup(bots)),
    ),
  };
}

/** Everyone who plays in a match, before its forks or after them. */
export function playersOf({ bots, forks }: Choices): string[] {
  return [...parseBots(bots), ...parseForks(forks).flatMap((fork) => fork.bots)];
}

export function withFork(choices: Choices, { cycle, bots }: Fork): Choices {
  const before = choices.forks && `${choices.forks}_`;
  return { ...choices, forks: `${before}${cycle}-${spellBots(bots)}` };
}

export function withoutLastFork(choices: Choices): Choices {
  return { ...choices, forks: choices.forks.split('_').slice(0, -1).join('_') };
}
