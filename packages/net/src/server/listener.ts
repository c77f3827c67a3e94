import type { Bot } from '@bw/server-core';
import type { ServerOptions } from './options.ts';
import type { RealTimeOptions } from './real-time.ts';

/** Options of {@link listen}. */
export interface ListenOptions extends ServerOptions {
  /** How many clients to seat, from 1 to 8. */
  readonly seats: number;
}

/** An open port, and the seats behind it. */
export interface Listener {
  readonly host: string;
  /** The relative port to give to clients. */
  readonly port: number;
  /** One for each seat, to give to one `playMatch`. Each plays as its client asks. */
  readonly bots: readonly Bot[];
  /** Gives a `pace` for `playMatch`, whose clock starts when no seat is waiting for its client. */
  realTime(options?: RealTimeOptions): (cycle: number) => Promise<void>;
  /** Sends a client away, or gives up waiting for it. The message becomes that of its outcome. */
  dismiss(seat: number, message: string): void;
  /** Says goodbye to the clients and frees the port. Call it when the match has ended. */
  close(): Promise<void>;
}
