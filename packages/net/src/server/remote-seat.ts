import type { Bot, Computer } from '@bw/server-core';
import { inSeconds, startBudget } from '../budget.ts';
import { NetError } from '../net-error.ts';
import { MATCH_OVER, type Peer } from './peer.ts';
import { type Depart, relay } from './relay.ts';
import type { ThinkBudgets } from './think-clock.ts';

export interface SeatBudgets extends ThinkBudgets {
  readonly connectMs: number;
}

/** Where a client and a computer meet, whichever comes first. It is used once. */
export interface RemoteSeat {
  /** Stands for the client in a match. */
  readonly bot: Bot;
  /** Resolves once there is no reason to wait for the client. */
  readonly settled: Promise<void>;
  isFree(): boolean;
  admit(peer: Peer): void;
  dismiss(error: NetError): void;
  close(): void;
}

export function createRemoteSeat(budgets: SeatBudgets): RemoteSeat {
  let client: Peer | undefined;
  let seated: Computer | undefined;
  let gone = false;
  let stopWaiting = (): void => {};
  let settle: () => void;
  let finish: (error: Error | undefined) => void;
  const settled = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const departure = new Promise<Error | undefined>((resolve) => {
    finish = resolve;
  });

  const depart: Depart = (error) => {
    gone = true;
    stopWaiting();
    settle();
    finish(error);
  };

  function dismiss(error: NetError): void {
    client?.hangUp({ reason: 'disconnected', message: error.message });
    depart(error);
  }

  async function bot(computer: Computer): Promise<void> {
    if (seated) throw new Error('a seat of a listener plays in one match only');
    seated = computer;
    if (computer.over) settle();
    if (!gone && client) relay(client, computer, budgets, depart);
    else if (!gone) {
      const late = `it did not connect within ${inSeconds(budgets.connectMs)}`;
      stopWaiting = startBudget(budgets.connectMs, () => dismiss(new NetError('absent', late)));
    }
    const error = await departure;
    if (error) throw error;
  }

  return {
    bot,
    settled,
    isFree: () => client === undefined && !gone,
    admit(peer: Peer): void {
      client = peer;
      stopWaiting();
      settle();
      if (seated) relay(peer, seated, budgets, depart);
    },
    dismiss,
    close(): void {
      client?.hangUp(MATCH_OVER);
      depart(new NetError('dismissed', 'the server was closed'));
    },
  };
}
