import type {
  ComputerRequest,
  ComputerResponse,
  FailureReason,
  GameInfo,
  Item,
} from '@bw/server-core';
import { type ByteReader, type ByteWriter, demand } from '@private/bytes';

const SUCCESS = 0;
const NO_ROBOT = 0xff;

export const FAILURE_CODES: Readonly<Record<FailureReason, number>> = {
  'malformed-request': 1,
  'match-over': 2,
  'computer-dead': 3,
  'unknown-item': 4,
  'not-enough-energy': 5,
  'too-many-orders': 6,
  'no-ids-left': 7,
  'no-such-robot': 8,
  'out-of-range': 9,
  'not-a-part': 10,
  'too-many-transfers': 11,
  'carrying-limit': 12,
  disconnected: 13,
  'not-in-zone': 14,
};

/**
 * The first clients take a status that they do not know for garbage, and ignore what follows one that
 * they know. So a later status comes second, behind this one.
 */
const STAND_IN = FAILURE_CODES['out-of-range'];
const LAST_FIRST_STATUS = FAILURE_CODES.disconnected;

function findReason(code: number): FailureReason | undefined {
  return (Object.keys(FAILURE_CODES) as FailureReason[]).find((it) => FAILURE_CODES[it] === code);
}

export function reasonOf(code: number): FailureReason {
  const reason = code <= LAST_FIRST_STATUS ? findReason(code) : undefined;
  demand(reason !== undefined, `${code} is not the code of a failure`);
  return reason;
}

function readFailure(reader: ByteReader, status: number): FailureReason {
  const later = status === STAND_IN && reader.remaining > 0 ? reader.u8() : 0;
  return (later > LAST_FIRST_STATUS && findReason(later)) || reasonOf(status);
}

function writeGameInfo(writer: ByteWriter, info: GameInfo): void {
  writer.u32(info.date).u16(info.health).u16(info.energy).u8(info.itemBuilt);
  writer.u8(info.lastRobotId ?? NO_ROBOT).u8(info.sos ?? NO_ROBOT);
  writer.u8(info.race).u8(info.players).u32(info.cycles).u16(info.width).u16(info.height);
  writer.u8(info.orders.length).bytes(info.orders).u8(info.stock.length);
  for (const count of info.stock) writer.u32(count);
}

function readRobotId(reader: ByteReader): number | undefined {
  const id = reader.u8();
  return id === NO_ROBOT ? undefined : id;
}

function readGameInfo(reader: ByteReader): GameInfo {
  return {
    ok: true,
    date: reader.u32(),
    health: reader.u16(),
    energy: reader.u16(),
    itemBuilt: reader.u8() as Item,
    lastRobotId: readRobotId(reader),
    sos: readRobotId(reader),
    race: reader.u8(),
    players: reader.u8(),
    cycles: reader.u32(),
    width: reader.u16(),
    height: reader.u16(),
    orders: Array.from(reader.bytes(reader.u8())) as Item[],
    stock: Array.from({ length: reader.u8() }, () => reader.u32()),
  };
}

export function writeResponse(writer: ByteWriter, response: ComputerResponse): void {
  const status = response.ok ? SUCCESS : FAILURE_CODES[response.reason];
  if (status > LAST_FIRST_STATUS) writer.u8(STAND_IN);
  writer.u8(status);
  if ('words' in response) writer.words(response.words);
  else if ('date' in response) writeGameInfo(writer, response);
}

/** What follows the status depends on what was asked. */
export function readResponse(
  reader: ByteReader,
  asked: ComputerRequest | undefined,
): ComputerResponse {
  const status = reader.u8();
  if (status !== SUCCESS) return { ok: false, reason: readFailure(reader, status) };
  if (asked?.type === 'readGameInfo') return readGameInfo(reader);
  if (asked?.type === 'readRobotMemory') return { ok: true, words: reader.words(asked.count) };
  return { ok: true };
}
