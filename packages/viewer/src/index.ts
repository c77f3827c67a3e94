/**
 * Draws a world of Bubble World as pixels, and says who won, with no DOM.
 *
 * @module
 */
export { drawWorld, type Picture } from './draw/draw-world.ts';
export { type RobotRef, type View, ViewLimits } from './draw/view.ts';
export {
  describeOutcome,
  type OutcomeOptions,
} from './outcome.ts';
export { TEAMS, type Team } from './teams.ts';
