const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** FNV-1a of numbers, or of the JSON of anything else. No hash is built into every engine. */
export function digest(value: unknown): string {
  let hash = FNV_OFFSET;
  const units =
    value instanceof Uint8Array
      ? value
      : Array.from(JSON.stringify(value), (letter) => letter.charCodeAt(0));
  for (const unit of units) hash = Math.imul(hash ^ unit, FNV_PRIME);
  return (hash >>> 0).toString(16);
}
