const MEGABYTE = 1024 * 1024;

/** Above the longest source that the assembler takes. */
export const LARGEST_PROGRAM_MB = 16;

/** Leaves room for an ending in a file system's 255 bytes. */
const LONGEST_STEM = 56;

/** The start of a file's name, made of the words of a title. */
export function fileStem(title: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
  return [...words.join('-')].slice(0, LONGEST_STEM).join('');
}

export function cannotOpen({ name }: Pick<File, 'name'>, cause: string): Error {
  return new Error(`“${name}” cannot be opened: ${cause}.`);
}

/** A file above the limit, such as a film dropped by mistake, is not read at all. */
export async function readBytes(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size > megabytes * MEGABYTE) throw cannotOpen(file, `it is over ${megabytes} MiB`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) throw cannotOpen(file, 'it is not a file that can be read');
  return new Uint8Array(bytes);
}
