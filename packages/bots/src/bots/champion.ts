import type { Bot } from '@bw/server-core';
import { playCampaign } from '../champion/turn.ts';
import { checkComputer } from '../check-computer.ts';

/**
 * The strongest built-in bot. It charts what its cameras see, and plans over that chart. Two
 * troopers guard its computer while others fight their way to the next, and a pioneer digs stairs
 * and lays bridges wherever a trooper cannot go.
 *
 * @group Built-in bots
 */
export const champion: Bot = async (computer): Promise<void> => {
  checkComputer(computer);
  try {
    await playCampaign(computer);
  } catch (error) {
    // The match can end in the middle of a turn, whose next request then rejects.
    if (!computer.over) throw error;
  }
};
