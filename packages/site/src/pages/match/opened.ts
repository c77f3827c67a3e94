// No address can hold a replay file, so the browser keeps the last one for a reload.
import { get, set } from 'idb-keyval';
import { storageKey } from '../../shared/storage.ts';

const KEY = storageKey('replay');

/** It may fail, and {@link keptFile} then finds nothing. */
export async function keepFile(hash: string, file: File): Promise<void> {
  try {
    await set(KEY, { hash, name: file.name, bytes: await file.arrayBuffer() });
  } catch {
    // Storage is forbidden or full, and the visitor still has the file.
  }
}

export async function keptFile(hash: string): Promise<File | undefined> {
  try {
    const kept = await get(KEY);
    return kept?.hash === hash ? new File([kept.bytes], kept.name) : undefined;
  } catch {
    return undefined;
  }
}
