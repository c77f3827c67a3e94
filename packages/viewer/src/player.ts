/**
 * A player of replays that any page can mount, with no framework.
 *
 * [The guide to the viewer](../../../docs/bubble-world/viewer.md) has more.
 *
 * @module
 */
export type { RobotRef } from './draw/view.ts';
export {
  type ExtendOptions,
  mountPlayer,
  type Player,
  type PlayerOptions,
} from './player/mount.ts';
