import type { TerrainPicture } from '../from-pixels.ts';
import { type Point, wrapX } from '../geometry.ts';
import { isSiteMaterial, Material } from '../material.ts';
import { findWrongPixel, sitePixels } from '../site-pixels.ts';
import { SITE_HEIGHT, SiteShape } from '../sites.ts';
import { MapLimits } from '../terrain.ts';
import { spellMaterial } from './match-color.ts';

const { ComputerSide, ZoneSide, ZoneInset } = SiteShape;
const SHAPE = `a site is a ${ComputerSide} × ${ComputerSide} computer with an ${ZoneSide} × ${ZoneSide} zone right under it, ${ZoneInset} pixels from its left edge`;
/** How far from the first wrong pixel the corner of a misdrawn site is looked for. */
const SLACK = 3;

/** A pixel to mend, and the end of a sentence about it. */
export interface Mistake extends Point {
  readonly problem: string;
}

function siteOfZone(x: number, y: number, width: number): Point {
  return { x: wrapX(x - ZoneInset, width), y: y - ComputerSide };
}

function countMatches({ width, pixels }: TerrainPicture, site: Point): number {
  return [...sitePixels(site, width)].filter(
    ({ x, y, material }) => pixels[y * width + x] === material,
  ).length;
}

/** The site that was most likely meant by the shape that has (x, y) in its top row. */
function guessSite(picture: TerrainPicture, x: number, y: number): Point | undefined {
  const { width, height, pixels } = picture;
  const material = pixels[y * width + x];
  let left = x;
  while (left > x - ComputerSide && pixels[y * width + wrapX(left - 1, width)] === material) left--;
  const corner = material === Material.Zone ? siteOfZone(left, y, width) : { x: left, y };
  let best: Point | undefined;
  let mostMatches = (ComputerSide * ComputerSide) / 2;
  for (
    let top = Math.max(0, corner.y - SLACK);
    top <= Math.min(corner.y + SLACK, height - SITE_HEIGHT);
    top++
  ) {
    for (let shift = SLACK; shift >= -SLACK; shift--) {
      const site = { x: wrapX(corner.x + shift, width), y: top };
      const matches = countMatches(picture, site);
      if (matches > mostMatches) [best, mostMatches] = [site, matches];
    }
  }
  return best;
}

/** Explains a pixel of computer or zone that is left once the whole sites are taken away. */
function explainLeftover(rest: TerrainPicture, x: number, y: number): Mistake {
  const site = guessSite(rest, x, y);
  const wrong = site && findWrongPixel(rest, site);
  if (!site || !wrong) return { x, y, problem: `but is not part of a whole site: ${SHAPE}` };
  const problem = `but the site at (${site.x}, ${site.y}) needs ${spellMaterial(wrong.material)} there: ${SHAPE}`;
  return { x: wrong.x, y: wrong.y, problem };
}

/** The sites that a picture shows, from left to right and then downward, or its first mistake. */
export function findSites(picture: TerrainPicture): Point[] | Mistake {
  const { width, height } = picture;
  const rest = { width, height, pixels: picture.pixels.slice() };
  const sites: Point[] = [];
  for (let index = ComputerSide * width; index < rest.pixels.length; index++) {
    if (rest.pixels[index] !== Material.Zone || rest.pixels[index - width] !== Material.Computer)
      continue;
    const site = siteOfZone(index % width, Math.floor(index / width), width);
    if (findWrongPixel(rest, site)) continue;
    if (sites.push(site) > MapLimits.MaxSites) {
      return {
        ...site,
        problem: `and starts one site too many: a map has at most ${MapLimits.MaxSites}`,
      };
    }
    for (const { x, y } of sitePixels(site, width)) rest.pixels[y * width + x] = Material.Empty;
  }
  const leftover = rest.pixels.findIndex(isSiteMaterial);
  if (leftover >= 0) return explainLeftover(rest, leftover % width, Math.floor(leftover / width));
  return sites.sort((a, b) => a.x - b.x || a.y - b.y);
}
