/**
 * Draws a world of Bubble World as pixels, with no DOM.
 *
 * @module
 */
export { drawWorld, type Picture } from './draw/draw-world.ts';
export { type RobotRef, type View, ViewLimits } from './draw/view.ts';
export { TEAMS, type Team } from './teams.ts';
