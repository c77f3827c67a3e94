const MEGABYTE = 1024 * 1024;

/** Above the longest source that the assembler takes. */
export const LARGEST_PROGRAM_MB = 16;

export function cannotOpen({ name }: Pick<File, 'name'>, cause: string): Error {
  return new Error(`“${name}” cannot be opened: ${cause}.`);
}

/** A file above the limit, such as a film dropped by mistake, is not read at all. */
export async function readBytes(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size > megabytes * MEGABYTE) throw cannotOpen(file, `it is over ${megabytes} MB`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) throw cannotOpen(file, 'it is not a file that can be read');
  return new Uint8Array(bytes);
}
