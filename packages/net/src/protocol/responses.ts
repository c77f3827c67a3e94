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
};

export function reasonOf(code: number): FailureReason {
  const entry = Object.entries(FAILURE_CODES).find(([, known]) => known === code);
  demand(entry !== undefined, `${code} is not the code of a failure`);
  return entry[0] as FailureReason;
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
  writer.u8(response.ok ? SUCCESS : FAILURE_CODES[response.reason]);
  if ('words' in response) writer.words(response.words);
  else if ('date' in response) writeGameInfo(writer, response);
}

/** What follows the status depends on what was asked. */
export function readResponse(
  reader: ByteReader,
  asked: ComputerRequest | undefined,
): ComputerResponse {
  const status = reader.u8();
  if (status !== SUCCESS) return { ok: false, reason: reasonOf(status) };
  if (asked?.type === 'readGameInfo') return readGameInfo(reader);
  if (asked?.type === 'readRobotMemory') return { ok: true, words: reader.words(asked.count) };
  return { ok: true };
}
