// A round is a list of entries, then END_OF_ROUND. An entry is a byte with the race, and REFUSED if
// the request was, and then the request.
import { type ByteReader, type ByteWriter, demand } from '@private/bytes';
import { readRequest, writeRequest } from '../requests/bytes.ts';
import type { ComputerRequest } from '../requests/types.ts';

const END_OF_ROUND = 0xff;
const REFUSED = 0x80;

export interface Entry {
  readonly race: number;
  /** `undefined` for one that was malformed. */
  readonly request: ComputerRequest | undefined;
  readonly ok: boolean;
}

export function writeEntry(
  log: ByteWriter,
  race: number,
  request: ComputerRequest | undefined,
  ok: boolean,
): void {
  writeRequest(log.u8(ok ? race : race | REFUSED), request);
}

export function endRound(log: ByteWriter): void {
  log.u8(END_OF_ROUND);
}

/** Reads one round, or throws a `Refusal`. */
export function readRound(log: ByteReader, players: number): Entry[] {
  const entries: Entry[] = [];
  let lowest = 0;
  for (let head = log.u8(); head !== END_OF_ROUND; head = log.u8()) {
    const race = head & ~REFUSED;
    demand(race >= lowest && race < players, 'a round has a request out of turn');
    lowest = race + 1;
    entries.push({ race, request: readRequest(log), ok: head === race });
  }
  return entries;
}
