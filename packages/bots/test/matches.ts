import { assemble } from '@bw/r42-asm';
import { playMatch } from '@bw/server-core';
import {
  addSite,
  createTerrain,
  fillRect,
  generateTerrain,
  gridSizeFor,
  Material,
  terrainFromGrid,
} from '@bw/terrain';
import { generateMaze } from '@retro/kafka-maze';
import { expect } from 'vitest';

export function mapOf(style, seed = 1, players = 2) {
  if (style !== 'maze') return generateTerrain({ style, seed, players });
  const maze = generateMaze({ ...gridSizeFor({ players }), seed, wrap: true, pockets: true });
  return terrainFromGrid(maze, { players });
}

/** Plays a match in which no bot may fail, and keeps its events. */
export async function play(options) {
  const events = [];
  const match = await playMatch({ ...options, onEvent: (event) => events.push(event) });
  expect(match.outcomes.filter(({ status }) => status === 'failed')).toEqual([]);
  const standingOf = (race) => match.standings.find((standing) => standing.race === race);
  return { ...match, events, standingOf };
}

export function objectOf(source) {
  const result = assemble(`.include "ioram.i"\n${source}`);
  expect(result.diagnostics).toEqual([]);
  return result.object;
}

export const FLOOR = 100;

/** An open floor, with sites at those columns. */
export function plain(...columns) {
  const empty = createTerrain({ width: 640, height: 128 });
  const floor = fillRect(empty, { x: 0, y: FLOOR, width: 640, height: 28 }, Material.Adamantite);
  return columns.reduce((terrain, x) => addSite(terrain, { x, y: FLOOR - 53 }), floor);
}
