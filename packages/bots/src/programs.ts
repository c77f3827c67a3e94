/// <reference path="./raw.d.ts" />
import { assemble, formatDiagnostics, type R42Object } from '@bw/r42-asm';
import blast from '../programs/blast.i?raw';
import blaster from '../programs/blaster.s?raw';
import brink from '../programs/brink.i?raw';
import dig from '../programs/dig.i?raw';
import duel from '../programs/duel.i?raw';
import guard from '../programs/guard.s?raw';
import gunner from '../programs/gunner.s?raw';
import heading from '../programs/heading.i?raw';
import home from '../programs/home.i?raw';
import mason from '../programs/mason.s?raw';
import miner from '../programs/miner.s?raw';
import news from '../programs/news.i?raw';
import orders from '../programs/orders.i?raw';
import pioneer from '../programs/pioneer.s?raw';
import raider from '../programs/raider.s?raw';
import sapper from '../programs/sapper.s?raw';
import siege from '../programs/siege.i?raw';
import sight from '../programs/sight.i?raw';
import trooper from '../programs/trooper.s?raw';

const includes = {
  'blast.i': blast,
  'brink.i': brink,
  'dig.i': dig,
  'duel.i': duel,
  'heading.i': heading,
  'home.i': home,
  'news.i': news,
  'orders.i': orders,
  'siege.i': siege,
  'sight.i': sight,
};

function build(file: string, source: string): R42Object {
  const result = assemble(source, { file, includes });
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result.object;
}

/** Each field is a getter, so that a role can name a program that is never assembled. */
function buildOnUse(file: string, source: string): R42Object {
  let object: R42Object | undefined;
  const built = (): R42Object => {
    object ??= build(file, source);
    return object;
  };
  return {
    get words() {
      return built().words;
    },
    get relocations() {
      return built().relocations;
    },
    get symbols() {
      return built().symbols;
    },
    get lines() {
      return built().lines;
    },
    get sources() {
      return built().sources;
    },
  };
}

/**
 * The programs of the built-in bots by file name, each with its symbols and sources. They are
 * loaded at address 0, and assembled when first read. Their code may change between releases.
 *
 * @group Built-in bots
 */
export const BOT_PROGRAMS: Readonly<Record<string, R42Object>> = {
  'miner.s': buildOnUse('miner.s', miner),
  'guard.s': buildOnUse('guard.s', guard),
  'raider.s': buildOnUse('raider.s', raider),
  'blaster.s': buildOnUse('blaster.s', blaster),
  'trooper.s': buildOnUse('trooper.s', trooper),
  'pioneer.s': buildOnUse('pioneer.s', pioneer),
  'gunner.s': buildOnUse('gunner.s', gunner),
  'sapper.s': buildOnUse('sapper.s', sapper),
  'mason.s': buildOnUse('mason.s', mason),
};
