// Storage, which a browser may forbid or find full.

/** `sessionStorage` is for one tab, until it is closed. */
type Place = 'localStorage' | 'sessionStorage';

export const storageKey = (name: string): string => `bubble-world-retro:${name}`;

function attempt<Result>(place: Place, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[place]);
  } catch {
    return undefined;
  }
}

export function readStored(name: string, place: Place = 'localStorage'): string | undefined {
  return attempt(place, (storage) => storage.getItem(storageKey(name))) ?? undefined;
}

/** With no text, it removes the entry. It says whether the browser let it. */
export function store(name: string, text?: string, place: Place = 'localStorage'): boolean {
  const isDone = attempt(place, (storage) => {
    if (text === undefined) storage.removeItem(storageKey(name));
    else storage.setItem(storageKey(name), text);
    return true;
  });
  return isDone ?? false;
}

/** The rest of each stored name that starts in this way. */
export function storedUnder(start: string): string[] {
  const prefix = storageKey(start);
  const keys = attempt('localStorage', Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
