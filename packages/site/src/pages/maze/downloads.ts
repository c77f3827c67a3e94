import {
  type Grid,
  mazeToJson,
  mazeToPixels,
  mazeToText,
  mazeToTiled,
  tilesetPixels,
} from '@retro/kafka-maze';
import { layoutToJson } from '@retro/kafka-maze/layouts';
import { zipSync } from 'fflate';
import { download } from '../../shared/dom.ts';
import { fileStem } from '../../shared/files.ts';
import type { Options } from './options.ts';
import { svgToPng, toPng } from './pictures.ts';
import type { Recipe } from './recipe.ts';

/** A map is of no use without its tileset, so the two come together. */
async function tiledArchive(grid: Grid): Promise<Blob> {
  const map = mazeToTiled(grid, { autotile: true });
  const tileset = await toPng(tilesetPixels());
  const files = {
    'maze.tmj': new TextEncoder().encode(JSON.stringify(map)),
    [map.tilesets[0].image]: new Uint8Array(await tileset.arrayBuffer()),
  };
  return new Blob([zipSync(files).slice()]);
}

/** The files that a maze can be saved as, by the ends of their names. */
export function formatsOf({
  svg,
  grid,
  carved,
}: Recipe): Record<string, () => Blob | Promise<Blob>> {
  const picture = (): Blob => new Blob([svg], { type: 'image/svg+xml' });
  return {
    '.svg': picture,
    '.png': () => svgToPng(picture()),
    ...(grid && {
      '-cells.png': () => toPng(mazeToPixels(grid)),
      '.txt': () => new Blob([mazeToText(grid)]),
      '-tiled.zip': () => tiledArchive(grid),
      '.json': () => new Blob([mazeToJson(grid)]),
    }),
    ...(carved && { '.json': () => new Blob([layoutToJson(carved)]) }),
  };
}

export async function saveAs(ending: string, recipe: Recipe, options: Options): Promise<void> {
  const { kind, layout, seed } = options;
  const title = kind === 'layout' ? layout : kind.replace('bounded', 'maze');
  download(fileStem(`${title} ${seed}`) + ending, await formatsOf(recipe)[ending]());
}
