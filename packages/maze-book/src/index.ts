/**
 * Books of maze puzzles as PDF, ready to print, in Node and in browsers.
 *
 * @module
 */

export { plainColors } from './colors.ts';
export { mazeBook } from './maze-book.ts';
export type { BookLabels, BookOptions, Length, Paper, Puzzle } from './options.ts';
