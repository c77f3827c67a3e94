import type { Lineup } from '@bw/launch';
import { type Bot, resumeBot } from '@bw/server-core';
import { safeText } from '@private/shell';
import { type BotFlags, readBots } from '../bots/flags.ts';
import { warn } from '../terminal/warn.ts';
import type { Opening } from './opening.ts';

/**
 * The lineup of a fork: each bot is resumed from the replay, or starts afresh and says so. `launched`
 * are the bots of the last seats. Any others are clients that were started by hand.
 */
export function resumeLineup(
  lineup: Lineup,
  { world, replay }: Opening,
  launched: readonly string[],
  flags: BotFlags,
): Lineup {
  if (world.cycle === 0) return lineup;
  const relaunched = new Map<number, Promise<Lineup>>();

  function resume(bot: Bot, race: number): Bot {
    const tell = (reason: string): void =>
      warn(safeText(`${lineup.names[race]} (player ${race}) starts afresh: ${reason}.`));
    const source = launched.at(race - world.players);
    if (replay === undefined || source === undefined) {
      tell(replay ? 'only a bot that bw launches is resumed' : 'a saved world holds no requests');
      return bot;
    }
    const fallback = async (reason: string): Promise<Bot> => {
      tell(reason);
      const fresh = readBots([source], flags).then((launch) => launch());
      relaunched.set(race, fresh);
      return (await fresh).bots[0];
    };
    return resumeBot(bot, { replay, race, cycle: world.cycle, fallback });
  }

  return {
    ...lineup,
    bots: lineup.bots.map(resume),
    async close(): ReturnType<Lineup['close']> {
      const outputs = [...(await lineup.close())];
      // A launch that failed is already in the bot's outcome.
      for (const [race, fresh] of relaunched)
        outputs[race] = (await (await fresh.catch(() => {}))?.close())?.[0] ?? outputs[race];
      return outputs;
    },
  };
}
