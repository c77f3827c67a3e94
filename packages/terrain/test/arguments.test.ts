import * as api from '@bw/terrain';
import { terrainFromPng, terrainToPng } from '@bw/terrain/png';
import { describe, expect, it } from 'vitest';
import { fullSample } from './samples.ts';

const terrain = fullSample();
const grid = { width: 5, height: 5, cells: new Uint8Array(25) };
const rect = { x: 0, y: 0, width: 1, height: 1 };
const ray = { x: 0, y: 0, angle: 0, range: 1 };

/** A call, its good options, and how their names are prefixed in errors. */
const CALLS = [
  ['createTerrain', api.createTerrain, { width: 64, height: 64 }, ''],
  [
    'generateTerrain',
    api.generateTerrain,
    { players: 1, width: 64, height: 64, style: 'flat' },
    '',
  ],
  ['fillRect', (options) => api.fillRect(terrain, options, 0), rect, 'rect.'],
  ['addSite', (options) => api.addSite(terrain, options), { x: 66, y: 0 }, 'site.'],
  ['materialAt', ({ x, y }) => api.materialAt(terrain, x, y), { x: 0, y: 0 }, ''],
  ['castRay', (options) => api.castRay(terrain, options), ray, 'ray.'],
  ['rayPixels', api.rayPixels, ray, 'ray.'],
  [
    'findRoute',
    (options) => api.findRoute(terrain, options),
    { from: 0, to: 1, bridges: true },
    '',
  ],
  ['terrainFromGrid', api.terrainFromGrid, grid, 'grid.'],
  [
    'its options',
    (options) => api.terrainFromGrid(grid, options),
    { players: 1, cellSize: 20 },
    '',
  ],
  ['gridSizeFor', api.gridSizeFor, { players: 1, cellSize: 20 }, ''],
  [
    'terrainFromPixels',
    api.terrainFromPixels,
    { width: 64, height: 64, pixels: new Uint8Array(4096), sites: [] },
    '',
  ],
];

describe('bad arguments are named', () => {
  it.each(CALLS)('by %s', (_, call, good, prefix) => {
    call({ seed: 1, ...good });
    for (const name of Object.keys(good)) {
      for (const bad of [Number.NaN, 0.5, 1e300, '1', null]) {
        expect(() => call({ seed: 1, ...good, [name]: bad })).toThrow(`${prefix}${name} must be`);
      }
    }
  });

  it('when they are not a terrain, or not bytes', () => {
    const { addSite, checkRoutes, encodeTerrain, findRoute, materialAt, terrainPixels } = api;
    for (const call of [
      addSite,
      checkRoutes,
      encodeTerrain,
      findRoute,
      materialAt,
      terrainPixels,
      terrainToPng,
    ]) {
      expect(() => call(grid)).toThrow(new TypeError('terrain must be a terrain, got an object'));
    }
    for (const call of [api.decodeTerrain, terrainFromPng])
      expect(() => call('map')).toThrow('bytes must be a Uint8Array');
  });

  it.each([
    [() => api.generateTerrain(null), 'options must be an object'],
    [() => api.generateTerrain({ seed: 0.5 }), 'seed must be'],
    [
      () => api.generateTerrain({ seed: 1, players: -1 }),
      'players must be an integer from 1 to 8, got -1',
    ],
    [
      () => api.generateTerrain({ seed: 1, players: 3, width: 191 }),
      'width must be at least 192 for 3 players, got 191',
    ],
    [
      () => api.fillRect(terrain, rect, api.Material.Zone),
      'material must be one of 0, 5, 7, 8, got 11',
    ],
    [() => api.findRoute(terrain, { from: 1, to: 1 }), 'to must be another site than from'],
    [() => api.terrainFromGrid({ rooms: 9 }), 'grid.cells must be'],
    [() => api.terrainFromGrid({ ...grid, width: 6 }), 'grid.cells.length must be'],
    [
      () => api.terrainFromGrid({ ...grid, cells: Array(25).fill('#') }),
      'each of grid.cells must be',
    ],
  ])('in case %#', (call, message) => {
    expect(call).toThrow(message);
  });
});
