import { type BotName, isBotName } from '@bw/bots';
import { describeOutcome } from '@bw/viewer';
import { byId } from '../../shared/dom.ts';
import { BOT_NAMES, rememberOpponent } from '../../shared/programs/ladder.ts';
import { rememberSetting } from '../../shared/programs/visit.ts';
import { currentAddress } from '../../shared/url-state.ts';
import type { Showing } from './playback.ts';

/** When a program has fought one bot from the start, says how it did, and offers the next bot. */
export function showChallenge(
  { job, replay: { names }, result }: Showing,
  fight: (players: readonly string[]) => void,
): void {
  const seat = names.findIndex(isBotName);
  const isDuel = names.length === 2 && names.filter(isBotName).length === 1;
  const isChallenge = isDuel && !job.file && !job.choices.forks;
  byId('challenge').hidden = !isChallenge;
  if (!isChallenge) return;
  const opponent = names[seat] as BotName;
  const hasWon = result?.standings.some(({ race, rank }) => race === seat && rank > 1);
  const next = hasWon ? BOT_NAMES.at(BOT_NAMES.indexOf(opponent) + 1) : undefined;
  const outcome = result ? `${describeOutcome(result.standings, names)}.` : 'They are fighting…';
  byId('outcome').textContent =
    hasWon && !next ? `${outcome} No bot is stronger: try other seeds and maps.` : outcome;
  Object.assign(byId('next-opponent', HTMLButtonElement), {
    hidden: !next,
    textContent: `Next: ${next}`,
    onclick: () => next && fight(names.with(seat, next)),
  });
  const fought = job.programs.get(names[1 - seat]) ?? '';
  byId('to-editor', HTMLAnchorElement).href = `../r42/#${new URLSearchParams({ fought })}`;
  rememberOpponent(opponent);
  const setting = new URL(currentAddress()).searchParams;
  setting.delete('bots');
  rememberSetting(setting);
}
