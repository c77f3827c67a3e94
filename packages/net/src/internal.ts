// For @bw/launch alone: outside semver and the API reference. These take Node's sockets, whose
// types the public entry must not need.
import type { Socket } from 'node:net';
import type { Bot } from '@bw/server-core';
import type { BlockingSocket } from './client/blocking-socket.ts';
import { dial, type ConnectOptions as PublicOptions } from './client/dial.ts';
import { playBot } from './client/socket-link.ts';
import type { Goodbye } from './protocol/messages.ts';

export { BlockingSocket } from './client/blocking-socket.ts';
export {
  type AcceptingListener as Listener,
  openListener as listen,
} from './server/open-listener.ts';

export interface ConnectOptions extends PublicOptions {
  /** A connection to use in place of a new one, such as an inherited one. */
  readonly socket?: Socket | BlockingSocket;
}

export async function runBot(bot: Bot, options: ConnectOptions): Promise<Goodbye> {
  return playBot(bot, await dial(options, options.socket));
}
