import type { Computer, GameInfo } from '@bw/server-core';

/** Reads the game's state and plays a turn with it, again and again until the match is over. */
export async function playTurns(
  computer: Computer,
  playTurn: (info: GameInfo) => Promise<void>,
): Promise<void> {
  try {
    while (!computer.over) {
      const info = await computer.readGameInfo();
      if (info.ok) await playTurn(info);
    }
  } catch (error) {
    // The match can end in the middle of a turn, whose next request then rejects.
    if (!computer.over) throw error;
  }
}
