import { once } from 'node:events';
import { createConnection, createServer, type Socket } from 'node:net';
import { type ServeOptions, serve } from '@bw/net';
import { type Bot, type Computer, createWorld, Item, placeRobot } from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';
import { onTestFinished } from 'vitest';

export const HOST = '127.0.0.1';
/** For tests that are about something else, on a machine that may be busy. */
export const PATIENT = { thinkMs: 100_000, greetingMs: 100_000 };

export function arena(players = 2) {
  let terrain = createTerrain({ width: 128 * players, height: 128 });
  const floor = { x: 0, y: 100, width: terrain.width, height: 28 };
  terrain = fillRect(terrain, floor, Material.Adamantite);
  for (let race = 0; race < players; race++) {
    const wall = { x: 128 * race + 90, y: 60, width: 8, height: 40 };
    terrain = addSite(fillRect(terrain, wall, Material.Metal), { x: 128 * race + 20, y: 47 });
  }
  return terrain;
}

/** Robot 0 of player 0 is out of its zone, and may not be written to there. */
export function strandedRobot() {
  const world = createWorld({ terrain: arena(), cycles: 4200, remoteWrites: false });
  return placeRobot(world, { race: 0, x: 70, y: 94 });
}

export const idle: Bot = async (computer) => {
  while (!computer.over) await computer.readGameInfo();
};

export async function buildRobot(computer: Computer) {
  await computer.orderItem(Item.Robot);
  for (;;) {
    const info = await computer.readGameInfo();
    if (!info.ok || info.lastRobotId !== undefined) return;
  }
}

/** A short match on a free port, which is stopped when the test ends. */
export async function startServer(options: ServeOptions = {}) {
  const stopper = new AbortController();
  const server = await serve({
    ...(options.world ? {} : { terrain: arena(), cycles: 4200 }),
    ...{ port: 'any', signal: stopper.signal, ...PATIENT },
    ...options,
  });
  onTestFinished(async () => {
    stopper.abort();
    await server.result;
  });
  return { ...server, stop: () => stopper.abort() };
}

export const hex = (text: string) => Buffer.from(text.replace(/\s/g, ''), 'hex');

export function framed(...parts: Uint8Array[]) {
  const frame = Buffer.concat([Buffer.alloc(4), ...parts]);
  frame.writeUInt32LE(frame.length - 4);
  return frame;
}

export const hello = (token = '') => framed(hex('01 42575450 0100'), Buffer.from(token));
export const WELCOME = framed(hex('81 0100 00 00'));
export const GAME_INFO = framed(hex('02 06'));

/** One end of a connection, as bytes, read with none of the package's code. */
export function rawEnd(socket: Socket) {
  let held = Buffer.alloc(0);
  let wake = () => {};
  socket.setNoDelay().on('error', () => {});
  socket.on('close', () => wake());
  socket.on('data', (chunk) => {
    held = Buffer.concat([held, chunk]);
    wake();
  });
  onTestFinished(() => void socket.destroy());
  const isWhole = () => held.length >= 4 && held.length >= 4 + held.readUInt32LE();
  /** With its length in front; `undefined` once the connection is closed. */
  async function next() {
    while (!isWhole() && !socket.closed) await new Promise<void>((resolve) => (wake = resolve));
    if (!isWhole()) return undefined;
    const frame = held.subarray(0, 4 + held.readUInt32LE());
    held = held.subarray(frame.length);
    return frame;
  }
  async function goodbye() {
    for (let frame = await next(); frame; frame = await next())
      if (frame[4] === 0x83) return frame.subarray(6).toString();
    return undefined;
  }
  return {
    socket,
    next,
    goodbye,
    send: (...bytes: Uint8Array[]) => socket.write(Buffer.concat(bytes)),
  };
}

export async function rawClient(port: number) {
  const socket = createConnection({ host: HOST, port: 4242 + port });
  await once(socket, 'connect');
  return rawEnd(socket);
}

/** A server that is played by the test. It gives its relative port. */
export async function mockServer(script: (client: ReturnType<typeof rawEnd>) => unknown) {
  const server = createServer((socket) => script(rawEnd(socket)));
  await once(server.listen(0, HOST), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as { port: number }).port - 4242;
}

/** What a server sends after its welcome, and what a client in any language then gives as the cause. */
export const FAULTY_SERVERS = [
  ['goes away', Buffer.alloc(0), 'the connection to the server was lost'],
  ['claims 4 GB', hex('ffffffff'), 'the server sent garbage'],
  ['sends an empty frame', framed(), 'the server sent garbage'],
  ['sends a short answer', framed(hex('82 00')), 'the server sent garbage'],
  ['sends an unknown status', framed(hex('82 00 0e')), 'the server sent garbage'],
  ['says goodbye with control codes', framed(hex('83 0d 1b 41')), '?A'],
];

export function serverThatSends(bytes: Buffer) {
  return mockServer(async ({ next, socket }) => {
    await next();
    socket.end(Buffer.concat([WELCOME, bytes]));
  });
}
