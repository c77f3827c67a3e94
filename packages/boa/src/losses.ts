/** What can end a game. */
export type BoaLoss = 'wall' | 'body' | 'time';

/**
 * The words for each `cause` of a `lost` event, in English and French.
 *
 * @group Write a front end
 * @example
 * ```ts
 * import { BOA_LOSSES, createBoa, stepBoa } from '@retro/boa';
 *
 * for (const event of stepBoa(createBoa({ time: 1 }), 'up').events) {
 *   if (event.type === 'lost') console.log(BOA_LOSSES[event.cause].en); // Out of time!
 * }
 * ```
 */
export const BOA_LOSSES: Readonly<Record<BoaLoss, Readonly<Record<'en' | 'fr', string>>>> = {
  wall: { en: 'Into the wall!', fr: 'Dans le mur !' },
  body: { en: 'You bit yourself!', fr: 'Vous vous êtes mordu !' },
  time: { en: 'Out of time!', fr: 'Temps écoulé !' },
};
