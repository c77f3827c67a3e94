import type { Bot } from '@bw/server-core';
import { createComputer, messageOf } from '@bw/server-core/internal';
import type { Goodbye } from '../protocol/messages.ts';
import type { Connection } from './dial.ts';
import { createSocketLink } from './socket-link.ts';

export async function playBot(bot: Bot, connection: Connection): Promise<Goodbye> {
  const link = createSocketLink(connection);
  try {
    await bot(createComputer(link));
  } catch (error) {
    // After the end, a rejected call is how a loop that never tests `over` stops.
    if (!link.isOver()) {
      link.close(messageOf(error));
      await link.closed;
      throw error;
    }
  }
  link.close();
  return link.closed;
}
