import { storageKey } from '../storage.ts';

/** The best figure for each way of playing. */
export type Best = Readonly<Record<string, number>>;
export type RecordTrouble = 'unavailable' | 'damaged' | 'newer';

export interface Records {
  best(name: string): number | undefined;
  /** Keeps the value if it is better than the record, and says whether it was. */
  offer(name: string, value: number, pick?: (a: number, b: number) => number): boolean;
}

const VERSION = 1;

function parse(text: string): Best | RecordTrouble {
  try {
    const { version, best } = JSON.parse(text);
    if (version > VERSION) return 'newer';
    const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
    const isSound = version === VERSION && best.constructor === Object;
    return isSound && Object.values(best).every(isCount) ? best : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** A game's records in local storage. Whatever is wrong there, they last until the page closes. */
export function openRecords(game: string, onTrouble: (trouble: RecordTrouble) => void): Records {
  const key = storageKey(game);
  let best: Best = {};
  let isStored = true;

  function giveUp(trouble: RecordTrouble): void {
    isStored = false;
    onTrouble(trouble);
  }

  function withStorage(use: (storage: Storage) => void): void {
    try {
      if (isStored) use(localStorage);
    } catch {
      giveUp('unavailable');
    }
  }

  function load(storage: Storage): void {
    const text = storage.getItem(key);
    if (text === null) return;
    const stored = parse(text);
    if (typeof stored === 'object') best = stored;
    else if (stored === 'newer') giveUp(stored);
    else {
      storage.setItem(`${key}:damaged`, text);
      storage.removeItem(key);
      onTrouble(stored);
    }
  }

  withStorage(load);
  return {
    // Another tab may have done better meanwhile, so each of these reads the records again.
    best(name): number | undefined {
      withStorage(load);
      return best[name];
    },
    offer(name, value, pick = Math.max): boolean {
      withStorage(load);
      if (name in best && pick(value, best[name]) === best[name]) return false;
      best = { ...best, [name]: value };
      withStorage((storage) => storage.setItem(key, JSON.stringify({ version: VERSION, best })));
      return true;
    },
  };
}
