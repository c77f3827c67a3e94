// What the champion does once its lancer has found a computer.
import { type GameInfo, Io } from '@bw/server-core';
import type { Member } from '../crew/plan.ts';
import { readWord } from '../crew/robot.ts';
import { type Role, Side, symbolValue, toward, withSettings } from '../crew/role.ts';
import { type Campaign, FRESH_START } from './campaign.ts';
import { LANCER, SAPPER } from './roles.ts';

/** No more can aim over the lancer's shoulder. */
export const SAPPERS = 2;
/** Time enough for a siege, and some to spare. */
const SIEGE_CYCLES = 30_000;
/** Time enough to dig to the next computer and drain it. */
const MARCH_CYCLES = 60_000;
const NOBODY = 0xffff;

/** The lancer has stopped under a computer: it rolls on, or it turns sapper and more are made. */
export async function meetComputer(campaign: Campaign, id: number, date: number): Promise<Role> {
  const quarry = await readWord(campaign.computer, id, Io.TOUCH_RACE);
  // It may have rolled out from under the computer before it stopped.
  if (quarry === undefined || quarry === NOBODY) return LANCER;
  if (campaign.beaten.has(quarry)) return withSettings(LANCER, { passed: quarry });
  const orders = withSettings(toward(Side.Right, SAPPER), { quarry });
  const posts = Array.from({ length: SAPPERS }, () => ({ ...orders }));
  campaign.assault = { quarry, posts, orders, deadline: date + SIEGE_CYCLES };
  return orders;
}

/** A sapper calls when it has drained a computer for long enough. The column marches on. */
export async function noteVictory(campaign: Campaign, id: number, date: number): Promise<void> {
  const { computer, assault, beaten } = campaign;
  const race = await readWord(computer, id, symbolValue(SAPPER.program, 'beaten') as number);
  if (race === undefined || assault === undefined) return;
  beaten.add(race);
  assault.orders = withSettings(assault.orders, { quarry: -1, beaten: race });
  assault.deadline = date + MARCH_CYCLES;
}

/** Calls off an assault that has stalled or lost its lancer, so that a new lancer can be made. */
export function checkAssault(campaign: Campaign, info: GameInfo, members: readonly Member[]): void {
  const { assault, beaten } = campaign;
  if (assault === undefined || info.energy < FRESH_START) return;
  const isLed = beaten.has(assault.quarry) || members.some(({ post }) => post === LANCER);
  if (!isLed || info.date > assault.deadline) campaign.assault = undefined;
}

/**
 * A column cannot turn round in a tunnel. So the lancer, which has no jackhammer, is scrapped once
 * its siege is won, and the whole column once the assault is called off.
 */
export function reviewSapper({ assault, beaten }: Campaign, { post }: Member): Role | undefined {
  return assault === undefined || (post === LANCER && beaten.has(assault.quarry))
    ? undefined
    : assault.orders;
}
