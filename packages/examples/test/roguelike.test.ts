import { solveMaze } from '@retro/kafka-maze';
import { expect, test } from 'vitest';
import { draw, newGame, playTurn } from '../src/roguelike/game.ts';

const WAIT = { x: 0, y: 0 };

/** Walks to a cell, or up to the locked door and into it, striking what is in the way. */
function walk(start, to) {
  let game = start;
  const cells = game.level.cells.with(to.y * game.level.width + to.x, 0);
  for (const next of solveMaze({ ...game.level, cells }, { from: game.player, to }).slice(1)) {
    for (
      let tries = 0;
      tries < 9 && (game.player.x !== next.x || game.player.y !== next.y);
      tries++
    )
      game = playTurn(game, { x: next.x - game.player.x, y: next.y - game.player.y });
  }
  return game;
}

test('the stairs lie behind a door that opens only with the key', () => {
  const game = newGame('1');
  const [{ door, key }] = game.locks;
  expect(solveMaze(game.level)).toBeUndefined();
  expect(draw(walk({ ...game, monsters: [] }, door))).toMatch(/\+.*The door is locked/s);
  const end = [key, door, game.level.exit].reduce(walk, game);
  expect(end.news).toBe('You escape!');
  expect(end.health).toBeLessThan(game.health);
});

test('a monster sleeps unseen, and once in sight it comes and bites', () => {
  const game = newGame('1');
  expect(draw(game)).not.toMatch(/[M>]/);
  expect(playTurn(game, WAIT).monsters).toEqual(game.monsters);
  const [{ at }] = game.monsters;
  const near = { ...game, player: { x: at.x - 1, y: at.y - 1 } };
  expect(draw(playTurn(near, WAIT))).toContain('M');
  expect([WAIT, WAIT].reduce(playTurn, near).news).toBe('A monster bites.');
});
