// What the server and its page agree on. They ship together, so it is no public format.

export const REPLAY_PATH = 'replay';
/** Names a snapshot. The page sends back the one it has, and gets nothing if there is no newer. */
export const SNAPSHOT_HEADER = 'bw-snapshot';
/** The name of the last snapshot. */
export const FINAL = 'final';
/** The cycle to stand on at first, when the command gives one. */
export const CYCLE_HEADER = 'bw-cycle';
