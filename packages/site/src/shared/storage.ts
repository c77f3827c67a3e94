// Local storage, which a browser may forbid or find full.

export const storageKey = (name: string): string => `bubble-world-retro:${name}`;

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readStored(name: string): string | undefined {
  return attempt((storage) => storage.getItem(storageKey(name))) ?? undefined;
}

/** With no text, it removes the entry. It says whether the browser let it. */
export function store(name: string, text: string | undefined): boolean {
  const isDone = attempt((storage) => {
    if (text === undefined) storage.removeItem(storageKey(name));
    else storage.setItem(storageKey(name), text);
    return true;
  });
  return isDone ?? false;
}

/** The rest of each stored name that starts in this way. */
export function storedUnder(start: string): string[] {
  const prefix = storageKey(start);
  const keys = attempt(Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
