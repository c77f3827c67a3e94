import { Ansis } from 'ansis';

/**
 * The colours that `stream` can show, with regard to `NO_COLOR` and `FORCE_COLOR`. Pictures need
 * 256, which terminals have even when `TERM` claims 16.
 */
export function coloursOf(stream: { readonly isTTY?: boolean } = process.stdout): Ansis {
  // The library would also colour a pipe, wherever `CI` is set.
  const level = stream.isTTY || process.env.FORCE_COLOR ? new Ansis({ stream }).level : 0;
  return new Ansis(level === 1 ? 2 : level);
}
