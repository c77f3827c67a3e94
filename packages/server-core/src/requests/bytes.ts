import { Memory } from '@bw/r42-vm';
import { type ByteReader, type ByteWriter, demand } from '@private/bytes';
import { type ComputerRequest, KEEP_PC } from './types.ts';

/** By their codes. 0 stands for a malformed request. */
const TYPES = [
  undefined,
  'orderItem',
  'readRobotMemory',
  'writeRobotMemory',
  'giveToRobot',
  'takeFromRobot',
  'readGameInfo',
] as const;

/** Writes what `parseRequest` gave: its code, then its fields in the 1998 order. */
export function writeRequest(writer: ByteWriter, request: ComputerRequest | undefined): void {
  writer.u8(TYPES.indexOf(request?.type));
  switch (request?.type) {
    case 'orderItem':
      writer.u8(request.item);
      break;
    case 'readRobotMemory':
      writer.u8(request.robot).u16(request.address).u32(request.count);
      break;
    case 'writeRobotMemory':
      writer
        .u8(request.robot)
        .u16(request.address)
        .u32(request.words.length)
        .words(request.words)
        .u16(request.pc ?? KEEP_PC);
      break;
    case 'giveToRobot':
    case 'takeFromRobot':
      writer.u8(request.robot).u8(request.item);
      break;
  }
}

function readCount(reader: ByteReader): number {
  const count = reader.u32();
  demand(count <= Memory.Words, 'a request counts more words than a robot has');
  return count;
}

/** Undoes `writeRequest`, or throws a `Refusal`. */
export function readRequest(reader: ByteReader): ComputerRequest | undefined {
  const code = reader.u8();
  demand(code < TYPES.length, 'a request is of no known kind');
  const type = TYPES[code];
  switch (type) {
    case undefined:
      return undefined;
    case 'readGameInfo':
      return { type };
    case 'orderItem':
      return { type, item: reader.u8() };
    case 'readRobotMemory':
      return { type, robot: reader.u8(), address: reader.u16(), count: readCount(reader) };
    case 'writeRobotMemory':
      return {
        type,
        robot: reader.u8(),
        address: reader.u16(),
        words: reader.words(readCount(reader)),
        pc: reader.u16(),
      };
    default:
      return { type, robot: reader.u8(), item: reader.u8() };
  }
}
