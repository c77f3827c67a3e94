import type { Bot } from '@bw/server-core';
import { Campaign } from '../champion/campaign.ts';
import { playTurn } from '../champion/turn.ts';
import { checkComputer } from '../check-computer.ts';
import { playTurns } from '../play-turns.ts';

/**
 * The strongest built-in bot. It charts what its cameras see, and plans over that chart. Two
 * troopers guard its computer while others fight their way to the next, and a pioneer digs stairs
 * and lays bridges wherever a trooper cannot go.
 *
 * @group Built-in bots
 */
export const champion: Bot = async (computer): Promise<void> => {
  checkComputer(computer);
  let campaign: Campaign | undefined;
  await playTurns(computer, (info) => {
    campaign ??= new Campaign(computer, info);
    return playTurn(campaign, info);
  });
};
