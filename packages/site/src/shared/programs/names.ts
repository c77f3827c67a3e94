const LONGEST_STEM = 24;

/** No dot, comma or underscore, which part the players and the forks in an address. */
export const PROGRAM_NAME = /^[\p{L}\p{N}-]{1,32}$/u;

/** A name for a program, after that of its file, with a number if it needs one to be free. */
export function freeName(wish: string, isTaken: (name: string) => boolean): string {
  const words = wish
    .normalize()
    .replace(/\.\w+$/, '')
    .match(/[\p{L}\p{N}]+/gu);
  const stem = [...(words?.join('-') ?? 'program')].slice(0, LONGEST_STEM).join('');
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
  return name;
}
