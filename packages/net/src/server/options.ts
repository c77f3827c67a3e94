import { checkArray, checkFunction, throwBadArgument } from '@private/checks';
import { checkHost, checkPort, checkToken, LOOPBACK } from '../address.ts';
import { checkBudget } from '../budget.ts';
import type { SeatBudgets } from './remote-seat.ts';

const DEFAULT_BUDGET_MS = 5000;
const DEFAULT_TOTAL_THINK_MS = 30 * 60 * 1000;

/**
 * Where a server listens, whom it lets in and how long it waits. A budget is from 1 to 2,147,483,647 ms,
 * and `Infinity` lifts it. At most 64 connections may be without a seat.
 */
export interface ServerOptions {
  /** The address to listen on. Default: `127.0.0.1`, which only this machine can reach. */
  readonly host?: string;
  /** The relative port, up to 61,293: n is TCP port 4242 + n, and `'any'` takes a free one. Default: 0. */
  readonly port?: number | 'any';
  /**
   * One for each client's seat, of 1 to 255 ASCII characters with no space or control code. Seats with
   * none go to clients that show none. Default: none.
   */
  readonly tokens?: readonly (string | undefined)[];
  /** How long a seat waits for its client. Default: for ever. */
  readonly connectMs?: number;
  /** How long a connection has to greet the server. Default: 5 seconds. */
  readonly greetingMs?: number;
  /** How long a client may go with no request waiting. Default: 5 seconds. */
  readonly thinkMs?: number;
  /** The same, summed over the match. Default: 30 minutes, or lifted if `thinkMs` is. */
  readonly totalThinkMs?: number;
  /** Called when a client takes a seat. Default: none. */
  readonly onJoin?: (seat: number) => void;
}

export interface ListenSettings extends SeatBudgets {
  readonly host: string;
  readonly port: number | 'any';
  /** Empty for a seat that has none. */
  readonly tokens: readonly string[];
  readonly greetingMs: number;
  readonly onJoin: ServerOptions['onJoin'];
}

function checkTokens(tokens: ServerOptions['tokens'], seats: number): string[] {
  if (tokens === undefined) return Array(seats).fill('');
  if (checkArray('tokens', tokens).length !== seats)
    throwBadArgument(RangeError, 'tokens.length', `${seats}, one for each client`, tokens.length);
  return Array.from(tokens, (token, seat) => {
    if (token === undefined) return '';
    const first = tokens.indexOf(token);
    if (first < seat) throw new RangeError(`tokens[${seat}] must differ from tokens[${first}]`);
    return checkToken(`tokens[${seat}]`, token);
  });
}

export function checkServerOptions(options: ServerOptions, seats: number): ListenSettings {
  const {
    host = LOOPBACK,
    port = 0,
    connectMs = Infinity,
    greetingMs = DEFAULT_BUDGET_MS,
    thinkMs = DEFAULT_BUDGET_MS,
    totalThinkMs = thinkMs === Infinity ? thinkMs : Math.max(thinkMs, DEFAULT_TOTAL_THINK_MS),
    onJoin,
  } = options;
  return {
    host: checkHost(host),
    port: port === 'any' ? port : checkPort(port),
    tokens: checkTokens(options.tokens, seats),
    connectMs: checkBudget('connectMs', connectMs),
    greetingMs: checkBudget('greetingMs', greetingMs),
    thinkMs: checkBudget('thinkMs', thinkMs),
    totalThinkMs: checkBudget('totalThinkMs', totalThinkMs),
    onJoin: onJoin === undefined ? undefined : checkFunction('onJoin', onJoin),
  };
}
