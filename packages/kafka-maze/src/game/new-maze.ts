import { type Rng, shuffle, splitRng } from '@retro/rng';
import { distanceMap } from '../analyse/paths.ts';
import { OPEN } from '../constants.ts';
import { MAZE_ALGORITHMS } from '../generate/algorithms/all.ts';
import { generateMaze } from '../generate/generate-maze.ts';
import { type Maze, type Point, pointAt } from '../grid.ts';
import { type Board, cellOf, includesPoint, isSamePoint } from './board.ts';
import type { Kafka, Teleporter } from './kafka.ts';
import { ENEMY_COUNT, TELEPORTER_COUNT } from './options.ts';
import type { KafkaRules } from './rules.ts';

/** The open cells but the start and the exit, in a random order. */
function shuffledPlaces(maze: Maze, rng: Rng): Point[] {
  const places: Point[] = [];
  maze.cells.forEach((cell, index) => {
    if (cell === OPEN) places.push(pointAt(maze, index));
  });
  const isEnd = (point: Point): boolean =>
    isSamePoint(point, maze.start) || isSamePoint(point, maze.exit);
  return shuffle(rng, places)[0].filter((point) => !isEnd(point));
}

function placeTeleporters(maze: Maze, places: readonly Point[]): Teleporter[] {
  const distances = distanceMap(maze);
  return places
    .filter((point) => point.x % 2 === 1 && point.y % 2 === 1 && distances[cellOf(maze, point)] > 0)
    .slice(0, TELEPORTER_COUNT)
    .map((point) => ({ ...point, marked: true }));
}

/** A new maze with everyone in place. The mazes of a game do not depend on how it is played. */
export function newMaze(rules: KafkaRules, rng: Rng): Board & Pick<Kafka, 'internal'> {
  const [forThisMaze, forLater] = splitRng(rng);
  const [forWalls, forPlaces] = splitRng(forThisMaze);
  const { width, height, wallChance, enemyColumn, enemyCount = ENEMY_COUNT } = rules;
  const algorithm = MAZE_ALGORITHMS[rules.algorithm ?? 'threeRules'];
  const maze = generateMaze({
    width,
    height,
    wallChance,
    algorithm,
    pockets: true,
    seed: forWalls,
  });
  const places = shuffledPlaces(maze, forPlaces);
  const teleporters = placeTeleporters(maze, places);
  const enemies = places
    .filter((point) => point.x >= enemyColumn && !includesPoint(teleporters, point))
    .slice(0, enemyCount);
  const internal = { rng: forLater, furthestColumn: maze.start.x };
  return { maze, player: maze.start, enemies, teleporters, internal };
}
