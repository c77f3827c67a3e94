// A good call of every public function. Arguments are in order, under the names that errors use.
// A `?` marks what may be left out, and covers all the fields of `options?`. The second object
// lists the spoilers (see spoil.ts) that are legal values for an argument, option or field.
import { connect, listen, runBot, serve } from '@bw/net';
import { assemble, encodeObject } from '@bw/r42-asm';
import { Item } from '@bw/r42-vm';
import { encodeReplay, encodeWorld } from '@bw/server-core';
import { encodeTerrain, gridSizeFor, Material, terrainPixels } from '@bw/terrain';
import { terrainToPng } from '@bw/terrain/png';
import { generateMaze, mazeToJson, mazeToText, prim } from '@retro/kafka-maze';
import { createKafka } from '@retro/kafka-maze/game';
import {
  blank,
  boa,
  computer,
  container,
  cpu,
  draft,
  kafka,
  maze,
  object,
  replay,
  rng,
  seeker,
  session,
  signal,
  terrain,
  world,
} from './samples.ts';

const good = (args, legal = {}) => ({ args, legal });
const each = (names, row) => Object.fromEntries(names.split(' ').map((name) => [name, row]));
const nothing = () => {};

const SEED = 'negative huge mistyped';
const ANY_INTEGER = 'negative huge';
const BUDGET = 'fraction Infinity';

const point = { x: 1, y: 1 };
const rect = { ...point, width: 2, height: 2 };
const ray = { ...point, angle: 0, range: 9 };
const grid = { width: maze.width, height: maze.height, cells: maze.cells };
const drawn = { ...grid, 'wrap?': false };
const timings = { 'factory?': 1, 'dig?': 1 };
const { hint: _, ...diagnostic } = assemble('.include "a.s"', { includes: { 'a.s': 'oops' } })
  .diagnostics[0];
const event = { type: 'born', cycle: 0, race: 0, ...point };

const RECT = { 'rect.x': ANY_INTEGER, 'rect.y': ANY_INTEGER };
const RAY = { ...each('ray.x ray.y', 'negative'), 'ray.angle': ANY_INTEGER };

// The address is never spoilt: it stays that of a server which this test has just opened.
const HERE = { host: '127.0.0.1', port: 'any' };
const serverOptions = {
  'onJoin?': nothing,
  ...each('connectMs? greetingMs? thinkMs? totalThinkMs?', 60_000),
};
const SERVER = each('connectMs greetingMs thinkMs totalThinkMs', BUDGET);
const clientOptions = { 'token?': 'secret', 'connectMs?': 60_000 };

async function whileServing(options, join = nothing) {
  const stop = new AbortController();
  const { host, port, result } = await serve({ ...options, ...HERE, signal: stop.signal });
  try {
    await join({ host, port });
  } finally {
    stop.abort();
    await result;
  }
}

function withServer({ token }, join) {
  const tokens = [token === 'secret' ? token : undefined];
  return whileServing({ terrain, cycles: 84, opponents: [nothing], tokens }, join);
}

export const CALLS = {
  '@retro/rng': {
    createRng: good({ seed: 1, 'purpose?': 'loot' }, { seed: SEED }),
    ...each('nextFloat splitRng openStream', good({ rng })),
    nextInt: good({ rng, min: 0, max: Number.MAX_SAFE_INTEGER }, { min: ANY_INTEGER, max: 'huge' }),
    nextChance: good({ rng, probability: 0.5 }),
    ...each(
      'pick shuffle',
      good({ rng, items: [1, 2] }, { items: 'sparse', 'items[]': 'anything' }),
    ),
  },

  '@retro/kafka-maze': {
    generateMaze: good(
      {
        'options?': {
          width: 9,
          height: 9,
          seed: 1,
          algorithm: prim,
          wallChance: 0.5,
          solvable: true,
          braid: 0.5,
          wrap: false,
        },
      },
      { seed: SEED },
    ),
    'generateMaze with a mask': good(
      { 'options?': { mask: Array(39 * 23).fill(0) } },
      { mask: 'sparse', 'mask[]': 'anything' },
    ),
    ...each(
      'backtracker eller kruskal prim recursiveDivision sidewinder threeRules wilson',
      good({ draft }),
    ),
    mazeWindow: good(
      { 'options?': { seed: 1, ...rect, wallChance: 0.5 } },
      { seed: SEED, x: 'negative', y: 'negative' },
    ),
    solveMaze: good({ maze }),
    'solveMaze on a grid': good({ maze: drawn, options: { from: point, to: point } }),
    distanceMap: good({ maze: drawn, options: { from: point } }),
    findRegions: good({ maze: drawn }),
    mazeStats: good({ maze }),
    mazeToText: good({ maze, 'options?': { style: 'ascii', solution: [point] } }),
    mazeToSvg: good(
      {
        maze,
        'options?': {
          style: 'lines',
          solution: [point],
          cellSize: 8,
          title: 'A maze',
          ...each('wallColor backgroundColor solutionColor startColor exitColor', 'red'),
        },
      },
      { cellSize: 'fraction' },
    ),
    mazeToJson: good({ maze }),
    mazeFromJson: good({ json: mazeToJson(maze) }),
    mazeFromText: good({ text: mazeToText(maze) }),
  },

  '@retro/kafka-maze/game': {
    createKafka: good(
      { 'options?': { seed: 1, answers: [0], ...createKafka().rules } },
      { seed: SEED },
    ),
    stepKafka: good({ kafka, action: 'up' }),
    suggestKafkaMove: good({ kafka }),
    kafkaActionForKey: good({ key: 'ArrowUp' }),
  },

  '@retro/boa': {
    createBoa: good(
      {
        'options?': {
          seed: 1,
          width: 20,
          height: 20,
          start: { x: 9, y: 9 },
          record: 0,
          ...boa.rules,
        },
      },
      { seed: SEED, record: 'huge' },
    ),
    'createBoa with walls': good({ 'options?': { walls: { ...grid, cells: [...grid.cells] } } }),
    ...each('restartBoa boaBody suggestBoaMove', good({ boa })),
    stepBoa: good({ boa, 'direction?': 'up' }),
    boaGrid: good({ boa, 'numbers?': { 'boa?': 5, 'prey?': 6 } }, { numbers: 'foreign' }),
    boaDirectionForKey: good({ key: 'ArrowUp', 'control?': 'arrows' }),
    queueBoaTurn: good({ boa, turns: ['up'], direction: 'left' }),
  },

  '@bw/r42-vm': {
    createCpu: good({ 'options?': { sticks: 1 } }),
    decodeInstruction: good({ word: 1 }),
    readMemory: good({ cpu, address: 0, count: 1 }),
    writeMemory: good({ cpu, address: 0, words: [1] }, { 'words[]': 'negative' }),
    readPageTable: good({ cpu }),
    run: good({ cpu, cycles: 9 }),
    runUntilIo: good({ cpu, cycles: 9, 'options?': { read: nothing } }),
  },

  '@bw/r42-asm': {
    assemble: good({
      source: '.include "a.s"',
      options: { 'file?': 'main.s', includes: { 'a.s': 'nop 1' } },
    }),
    disassemble: good({ words: [1], 'options?': { address: 0 } }),
    disassembleInstruction: good({ words: [1], 'index?': 0, 'options?': { nameOf: nothing } }),
    formatDiagnostics: good(
      { diagnostics: [{ ...diagnostic, 'hint?': 'try nop' }] },
      {
        ...each('diagnostics[].line diagnostics[].column diagnostics[].length', 'huge'),
        ...each('diagnostics[].trail[].line diagnostics[].trail[].column', 'huge'),
      },
    ),
    ...each('link formatListing', good({ object, 'address?': 0 })),
    lineAt: good({ object, offset: 0 }),
    encodeObject: good({ object }),
    decodeObject: good({ bytes: encodeObject(object) }),
  },

  '@bw/terrain': {
    createTerrain: good({ size: { width: 64, height: 64 } }),
    generateTerrain: good(
      { 'options?': { seed: 1, players: 2, style: 'flat', width: 256, height: 200 } },
      { seed: SEED },
    ),
    terrainFromPixels: good(
      { picture: { width: 128, height: 128, pixels: terrainPixels(blank), 'sites?': [point] } },
      { 'picture.sites[].x': ANY_INTEGER },
    ),
    gridSizeFor: good({ 'options?': { players: 2, cellSize: 32 } }),
    terrainFromGrid: good({
      grid: (({ width, height, cells }) => ({ width, height, cells }))(
        generateMaze(gridSizeFor({ cellSize: 32 })),
      ),
      'options?': { players: 2, cellSize: 32 },
    }),
    ...each('terrainPixels encodeTerrain checkRoutes', good({ terrain })),
    decodeTerrain: good({ bytes: encodeTerrain(blank) }),
    addSite: good({ terrain: blank, site: point }, { 'site.x': ANY_INTEGER }),
    fillRect: good(
      { terrain: blank, rect, material: Material.Metal },
      { ...RECT, 'rect.width': 'huge', 'rect.height': 'huge' },
    ),
    terrainWindow: good({ terrain, rect }, RECT),
    materialAt: good({ terrain, ...point }, each('x y', ANY_INTEGER)),
    rayPixels: good({ ray }, RAY),
    castRay: good({ terrain, ray }, RAY),
    findRoute: good({ terrain, options: { from: 0, to: 1, 'bridges?': true } }),
  },

  '@bw/terrain/png': {
    terrainToPng: good({ terrain: blank }),
    terrainFromPng: good({ bytes: terrainToPng(blank) }),
  },

  '@bw/server-core': {
    createWorld: good({ options: { terrain, 'cycles?': 84, 'timings?': timings } }),
    advance: good({ world, cycles: 1, 'options?': { onEvent: nothing } }, { cycles: 'huge' }),
    applyRequest: good({ world, race: 0, request: { type: 'orderItem', item: Item.Robot } }),
    ...each('inspectWorld listRobots standings hashWorld encodeWorld', good({ world })),
    robotCpu: good({ world, race: 0, id: 0 }),
    decodeWorld: good({ bytes: encodeWorld(world) }),
    playMatch: good({
      options: {
        terrain,
        bots: [nothing, nothing],
        'cycles?': 84,
        'timings?': timings,
        'names?': ['a', 'b'],
        'signal?': signal,
        ...each('onEvent? onRound?', nothing),
      },
    }),
    'playMatch from a world': good({
      options: { world, bots: [nothing, nothing], 'cycles?': 42, 'pace?': async () => {} },
    }),
    ...each('encodeReplay createSeeker', good({ replay })),
    decodeReplay: good({ bytes: encodeReplay(replay) }),
    verifyReplay: good({ replay, 'options?': { onEvent: nothing } }),
    worldAt: good({ replay, cycle: 1, 'options?': { onEvent: nothing } }),
    seek: good({ seeker, cycle: 1 }),
    seekTowards: good({ seeker, cycle: 1, limit: 1 }, { limit: 'huge' }),
    extendSeeker: good({ seeker, replay }),
  },

  '@bw/debugger': {
    debugProgram: good({
      object,
      'options?': { address: 0, sticks: 1, tools: [Item.Hammer], missiles: 0, terrain, cycles: 84 },
    }),
    debugReplay: good({ replay, options: { race: 0, id: 0, 'objects?': [object] } }),
    listLives: good({ replay }),
    ...each(
      'addBreakpoint addWatchpoint addressOf',
      good({ session, place: 0 }, { place: 'mistyped' }),
    ),
    'addressOf a line': good(
      { session, place: { line: 1, 'file?': object.sources[0].file } },
      { place: 'mistyped' },
    ),
    removeBreakpoint: good({ session, id: session.breakpoints[0].id }),
    ...each(
      'step stepBack',
      good({ session, 'options?': { count: 1, by: 'line' } }, { count: 'huge' }),
    ),
    ...each('resume resumeBack', good({ session, 'options?': { resets: true } })),
    goToCycle: good({ session, cycle: 1 }, { cycle: 'huge' }),
    readWords: good({ session, address: 0, count: 1 }),
    nameOf: good({ session, address: 0 }),
    instructionAt: good({ session, 'address?': 0 }),
    explainReset: good({ session }),
    describeHarm: good({ harm: { cause: 'blast', 'by?': 0 } }),
  },

  '@bw/bots': {
    ...each('idle miner guard raider blaster champion', good({ computer })),
    isBotName: good({ name: 'idle' }, { name: 'anything' }),
    programKit: good({ object }),
    programBot: good({ object, 'options?': { robots: 1 } }),
  },

  '@bw/net': {
    listen: {
      ...good(
        { seats: 1, 'tokens?': ['secret'], ...serverOptions },
        { ...SERVER, tokens: 'sparse', 'tokens[]': 'missing' },
      ),
      through: async (options) => (await listen({ ...options, ...HERE })).close(),
    },
    serve: {
      ...good(
        { terrain, 'opponents?': [nothing], 'cycles?': 84, 'realTime?': false, ...serverOptions },
        { ...SERVER, realTime: 'fraction' },
      ),
      through: whileServing,
    },
    connect: {
      ...good(clientOptions, { connectMs: BUDGET }),
      through: (options) => withServer(options, (address) => connect({ ...options, ...address })),
    },
    runBot: {
      ...good({ bot: nothing, ...clientOptions }, { connectMs: BUDGET }),
      through: ({ bot, ...options }) =>
        withServer(options, (address) => runBot(bot, { ...options, ...address })),
    },
  },

  '@bw/viewer': {
    drawWorld: good(
      {
        world,
        'view?': {
          'x?': 1,
          'y?': 1,
          'zoom?': 1,
          'width?': 8,
          'height?': 8,
          'events?': [event],
          'eventCycles?': 9,
          'rays?': true,
          'selected?': { race: 0, id: 0 },
        },
      },
      {
        view: 'foreign',
        ...each('view.x view.y', 'fraction negative'),
        ...each('view.eventCycles view.events[].cycle view.selected.race view.selected.id', 'huge'),
        ...each('view.events[].x view.events[].y', ANY_INTEGER),
      },
    ),
  },

  '@bw/viewer/player': {
    mountPlayer: good(
      { container, replay, 'options?': { cycle: 1, playing: false, speed: 1, live: false } },
      { speed: 'fraction' },
    ),
  },
};
