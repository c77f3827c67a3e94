// Turns one good call into many bad ones, and says what became of each.
import { createContext, Script } from 'node:vm';
import { boa, cpu, STATES } from './samples.ts';

/** What takes the place of a good value. */
const SPOILERS = {
  NaN: () => Number.NaN,
  fraction: (good) => (Number.isInteger(good) ? good + 0.5 : 1.5),
  negative: () => -1,
  huge: () => Number.MAX_SAFE_INTEGER,
  Infinity: () => Infinity,
  mistyped: (good) => (typeof good === 'string' ? true : '1'),
  symbol: () => Symbol(),
  null: () => null,
  missing: () => undefined,
  sparse: (good) => new Array(good?.length || 2),
  foreign: (good) => (good === cpu ? boa : cpu),
};

const isRecord = (value) => value?.constructor === Object && !STATES.has(value);
const bare = (key) => key.replace('?', '');

/** Without the `?` that marks a key as optional. */
export function unmarked(value) {
  if (Array.isArray(value)) return value.map(unmarked);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [bare(k), unmarked(v)]));
}

/** Every argument, option, field and last item, with a way to put another value in its place. */
function* places(holder, rebuild, above?) {
  const keys = Array.isArray(holder) ? [holder.length - 1] : Object.keys(holder);
  for (const key of keys) {
    const isItem = typeof key === 'number';
    const name = isItem ? above.name : bare(key);
    const path = isItem ? `${above.path}[]` : above ? `${above.path}.${name}` : name;
    const good = holder[key];
    const place = {
      path: path.replace(/^options\./, ''),
      names: [name, ...(above?.names ?? []).filter((outer) => outer !== 'options')],
      name,
      good,
      isOptional: !isItem && (key.endsWith('?') || (above?.isOptional && above.name === 'options')),
      put: (value) => rebuild(isItem ? holder.with(key, value) : { ...holder, [key]: value }),
    };
    yield place;
    if (isRecord(good) || (Array.isArray(good) && good.length > 0))
      yield* places(good, place.put, place);
  }
}

const ENGINE_WORDS =
  /cannot (read|destructure|convert|use)|is not (a function|iterable)|invalid (typed )?array|call stack/i;
const HANG_MS = 30_000;
const guarded = { script: new Script('call()'), context: createContext({}) };

/** `accepted`, `refused`, or else what is wrong with the answer. */
export async function verdictOn(call, names = []) {
  try {
    // Unlike the test's own timeout, this one interrupts a loop that never yields.
    guarded.context.call = call;
    const result = await guarded.script.runInContext(guarded.context, { timeout: HANG_MS });
    return (result?.response ?? result)?.ok === false ? 'refused' : 'accepted';
  } catch (error) {
    // An item may go by the singular of its list.
    const words = names.map((name) => name.replace(/s$/, 's?'));
    const isNamed = new RegExp(`\\b(${words.join('|')})\\b`).test(error.message);
    const isOurs = error instanceof RangeError || error instanceof TypeError;
    return isOurs && words.length > 0 && isNamed && !ENGINE_WORDS.test(error.message)
      ? 'refused'
      : String(error);
  }
}

/** One line for each spoilt call that does not end as the table says. */
export async function surprises(call, { args, legal = {} }) {
  const found = [];
  const unused = new Set(Object.keys(legal));
  for (const place of places(args, unmarked)) {
    unused.delete(place.path);
    const allowed = legal[place.path]?.split(' ') ?? [];
    if (place.isOptional) allowed.push('missing');
    // Unknown options are ignored, so any object will do where all of them have defaults.
    if (place.isOptional && place.name === 'options') allowed.push('foreign');
    for (const [kind, spoil] of Object.entries(SPOILERS)) {
      // Where an object lacks its fields, the error may name one of them.
      const fields =
        ['foreign', 'missing'].includes(kind) && isRecord(place.good)
          ? Object.keys(place.good)
          : [];
      const spoilt = place.put(spoil(place.good));
      const verdict = await verdictOn(() => call(spoilt), [...place.names, ...fields.map(bare)]);
      const isLegal = allowed.includes(kind) || allowed.includes('anything');
      if (verdict !== (isLegal ? 'accepted' : 'refused'))
        found.push(`${place.path} ${kind}: ${verdict}`);
    }
  }
  return [...found, ...[...unused].map((path) => `${path} is listed, but is no argument`)];
}
