import { BOTS, type BotName, isBotName } from '@bw/bots';
import { Rules } from '@bw/server-core';
import { MapLimits, TERRAIN_STYLES } from '@bw/terrain';
import {
  choiceField,
  type Field,
  integerField,
  keysOf,
  textField,
  type Values,
} from '../../shared/fields.ts';

export const BOT_NAMES: readonly BotName[] = keysOf(BOTS);
export const STYLES = [...TERRAIN_STYLES, 'maze'] as const;

/** A stretch of a match, which these bots play from a cycle on. */
export interface Leg {
  readonly cycle: number;
  readonly bots: readonly BotName[];
}

/** `raider.guard`: dots, because an address would spell commas as `%2C`. Both are read. */
export function parseBots(text: string): BotName[] | undefined {
  const names = text.split(/[.,]/);
  return names.length <= MapLimits.MaxSites && names.every(isBotName) ? names : undefined;
}

export function spellBots(bots: readonly BotName[]): string {
  return bots.join('.');
}

/** `8400-guard.idle_9000-miner.idle`. */
export function parseForks(text: string): Leg[] | undefined {
  const forks = (text ? text.split('_') : []).map((fork) => {
    const [, cycle, bots = ''] = /^(\d{1,8})-(.+)$/.exec(fork) ?? [];
    return { cycle: Number(cycle), bots: parseBots(bots) };
  });
  return forks.every((fork): fork is Leg & typeof fork => fork.bots !== undefined)
    ? forks
    : undefined;
}

export function spellForks(forks: readonly Leg[]): string {
  return forks.map(({ cycle, bots }) => `${cycle}-${spellBots(bots)}`).join('_');
}

function checkedText(
  fallback: string,
  allowed: string,
  parse: (text: string) => unknown,
): Field<string> {
  return { fallback, allowed, parse: (text) => (parse(text) ? text : undefined) };
}

export const FIELDS = {
  bots: checkedText(
    'raider.blaster',
    `1 to ${MapLimits.MaxSites} of ${BOT_NAMES.join(', ')}, with dots between`,
    parseBots,
  ),
  seed: textField('1'),
  style: choiceField(STYLES),
  cycles: integerField(Rules.DefaultCycles, 1, Rules.MaxCycles),
  forks: checkedText('', 'like 8400-guard.idle', parseForks),
};

export type Choices = Values<typeof FIELDS>;
