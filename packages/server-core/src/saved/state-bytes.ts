// The logical state of a world but for its terrain: what is saved, and what is hashed.
import { type Item, Memory } from '@bw/r42-vm';
import type { Terrain } from '@bw/terrain';
import { type ByteReader, type ByteWriter, Refusal } from '@private/bytes';
import { MAX_ORDERS, MAX_SOS, MAX_TRANSFERS, ROBOT_IDS, RULES_VERSION } from '../rules.ts';
import type { ComputerState, RobotState } from '../world/state.ts';
import { isDecided, type World } from '../world/world.ts';
import {
  readFields,
  readList,
  readNumber,
  writeFields,
  writeList,
  writeNumbers,
} from './fields.ts';
import {
  ANY_COUNT,
  CLOCK,
  COMPUTER,
  ID,
  ITEM,
  MISSILE,
  ROBOT_MOTION,
  ROBOT_RECORD,
  TIMINGS,
  TRANSFER,
} from './layout.ts';
import { readProcessor, writeProcessor } from './processor.ts';

// All the energy of a match, with all the metal of the largest map, buys fewer than these.
const MAX_FLYING = 0x10000;
const MAX_STICKS_IN_ALL = 0x8000;
const FIRST_FORMAT_WITH_OPTIONS = 2;
const NO_REMOTE_WRITES = 1;

export function writeState(writer: ByteWriter, world: World): void {
  const { computers, robots, missiles } = world.internal;
  const scratch = new Uint16Array(Memory.PageWords);
  writer.u32(world.rules);
  writeFields(writer, CLOCK, world);
  writeFields(writer, TIMINGS, world.timings);
  for (const computer of computers) {
    writeFields(writer, COMPUTER, computer);
    writeNumbers(writer, computer.orders);
    writeNumbers(writer, computer.stock);
    writeNumbers(writer, computer.sos);
  }
  writeList(writer, robots, (robot) => {
    writeFields(writer, ROBOT_RECORD, robot.record);
    writeList(writer, robot.record.transfers, (transfer) =>
      writeFields(writer, TRANSFER, transfer),
    );
    writeFields(writer, ROBOT_MOTION, robot);
    writeProcessor(writer, robot.processor, scratch);
  });
  writeList(writer, missiles, (missile) => writeFields(writer, MISSILE, missile));
  // Left out by default, since these bytes are hashed and such a world must keep its hash.
  if (!world.remoteWrites) writer.u32(NO_REMOTE_WRITES);
}

function readOptions(reader: ByteReader, format: number): Pick<World, 'remoteWrites'> {
  if (format < FIRST_FORMAT_WITH_OPTIONS || reader.remaining === 0) return { remoteWrites: true };
  readNumber(reader, 'the options', NO_REMOTE_WRITES, NO_REMOTE_WRITES);
  return { remoteWrites: false };
}

function readComputer(reader: ByteReader): ComputerState {
  return {
    ...readFields(reader, COMPUTER),
    orders: readList(
      reader,
      'orders',
      0,
      MAX_ORDERS,
      () => readNumber(reader, 'an order', ...ITEM) as Item,
    ),
    stock: readList(reader, 'kinds in stock', ...ITEM, () =>
      readNumber(reader, 'a stock', ...ANY_COUNT),
    ),
    sos: readList(reader, 'calls', 0, MAX_SOS, () => readNumber(reader, 'a caller', ...ID)),
  };
}

function readRobot(reader: ByteReader): RobotState {
  const record = {
    ...readFields(reader, ROBOT_RECORD),
    transfers: readList(reader, 'transfers', 0, MAX_TRANSFERS, () => readFields(reader, TRANSFER)),
  };
  return { ...readFields(reader, ROBOT_MOTION), record, processor: readProcessor(reader) };
}

/** Checks each number's range. `demandConsistency` checks how they fit together. */
export function readState(reader: ByteReader, terrain: Terrain, format: number): World {
  const rules = readNumber(reader, 'the version of the rules', 1, ANY_COUNT[1]);
  if (rules > RULES_VERSION) {
    throw new Refusal(
      'newer-version',
      `it plays by version ${rules} of the rules, and this release knows up to ${RULES_VERSION}: upgrade to open it`,
    );
  }
  const { cycle, cycles } = readFields(reader, CLOCK);
  const timings = readFields(reader, TIMINGS);
  const players = terrain.sites.length;
  const computers = terrain.sites.map(() => readComputer(reader));
  let sticks = 0;
  const robots = readList(reader, 'robots', 0, players * ROBOT_IDS, () => {
    const robot = readRobot(reader);
    sticks += robot.processor.ram.length;
    if (sticks > MAX_STICKS_IN_ALL)
      throw new Refusal(
        'too-large',
        `its robots have more than ${MAX_STICKS_IN_ALL} sticks in all`,
      );
    return robot;
  });
  const missiles = readList(reader, 'missiles', 0, MAX_FLYING, () => readFields(reader, MISSILE));
  const over = cycle === cycles || isDecided(computers);
  return {
    cycle,
    cycles,
    over,
    players,
    terrain,
    timings,
    ...readOptions(reader, format),
    rules,
    internal: { computers, robots, missiles },
  };
}
