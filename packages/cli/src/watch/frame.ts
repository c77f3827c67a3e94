import type { World, WorldEvent } from '@bw/server-core';
import { MapLimits, type Point, type TerrainSize } from '@bw/terrain';
import { drawWorld, ViewLimits } from '@bw/viewer';
import { integerOption, UsageError } from '@private/shell';
import { type Command, InvalidArgumentError } from 'commander';
import { encode } from 'fast-png';

const SOFTWARE = 'bw replay';

export interface FrameFlags {
  readonly png?: string;
  readonly zoom?: number;
  readonly center?: Point;
  readonly size?: TerrainSize;
}

/** More than can show at once. */
const EVENTS_KEPT = 2000;

function pair(
  text: string,
  separator: string,
  example: string,
  parse: (text: string) => number,
): number[] {
  const halves = text.split(separator);
  if (halves.length !== 2) throw new InvalidArgumentError(`It must look like ${example}.`);
  return halves.map((half) => parse(half));
}

function centerOption(text: string): Point {
  const [x, y] = pair(text, ',', '512,280', integerOption(0, MapLimits.MaxSide));
  return { x, y };
}

function sizeOption(text: string): TerrainSize {
  const [width, height] = pair(text, 'x', '1280x720', integerOption(1, ViewLimits.MaxSide));
  return { width, height };
}

export function addFrameOptions(command: Command): Command {
  return command
    .optionsGroup('A picture of that cycle:')
    .option('--png <file>', 'save it as PNG')
    .option(
      '--zoom <n>',
      'how many times to magnify the map (default: 1)',
      integerOption(1, ViewLimits.MaxZoom),
    )
    .option('--center <x,y>', 'the pixel in its middle (default: that of the map)', centerOption)
    .option('--size <WxH>', 'in pixels (default: the whole map)', sizeOption);
}

export function checkFrameFlags({ png, zoom, center, size }: FrameFlags, map: TerrainSize): void {
  if (png === undefined && (zoom ?? center ?? size) !== undefined)
    throw new UsageError('--zoom, --center and --size go with --png');
  if (size === undefined && (zoom ?? 1) * Math.max(map.width, map.height) > ViewLimits.MaxSide)
    throw new UsageError(
      `at --zoom ${zoom} the map is over ${ViewLimits.MaxSide} pixels: add --size`,
    );
}

/** Adds an event to a list of the latest ones. */
export function keepRecent(events: WorldEvent[], event: WorldEvent): void {
  if (events.push(event) > 2 * EVENTS_KEPT) events.splice(0, EVENTS_KEPT);
}

export function frameAsPng(
  world: World,
  events: readonly WorldEvent[],
  { zoom, center, size }: FrameFlags,
): Uint8Array {
  const picture = drawWorld(world, { ...center, ...size, zoom, events });
  return encode({ ...picture, text: { Software: SOFTWARE } });
}

/** Whether `frameAsPng` made this file. */
export function isFrame(bytes: Buffer): boolean {
  return bytes.includes(`tEXtSoftware\0${SOFTWARE}`);
}
