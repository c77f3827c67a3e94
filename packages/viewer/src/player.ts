/**
 * A player of replays that any page can mount, with no framework.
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
