/**
 * The `code` of the errors of this package. These codes are stable.
 *
 * `listen` and `serve` reject with `port-busy` or `cannot-listen`, and `connect` with `no-server` or
 * `refused`. The others are those of the `error` in the outcome of a client that failed: it did not
 * connect in time (`absent`), ran out of time for one request (`silent`) or for the match (`slow`),
 * closed its connection (`dropped`), broke the protocol (`garbage`), had over 64 requests unanswered
 * (`flooding`), left 8 MiB of answers unread (`not-reading`), said that it had failed (`threw`), or was
 * sent away by `listener.dismiss` (`dismissed`).
 */
export type NetErrorCode =
  | 'port-busy'
  | 'cannot-listen'
  | 'no-server'
  | 'refused'
  | 'absent'
  | 'silent'
  | 'slow'
  | 'dropped'
  | 'garbage'
  | 'flooding'
  | 'not-reading'
  | 'threw'
  | 'dismissed';

export class NetError extends Error {
  readonly code: NetErrorCode;

  constructor(code: NetErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
