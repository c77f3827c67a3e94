// Values that carry the code that makes them, so that the page's picture and its program cannot differ.

export interface Quoted<Value> {
  readonly value: Value;
  readonly code: string;
  /** The library's names that the code uses. */
  readonly imports?: readonly string[];
}

/** An option that is `false` is left out. */
export type QuotedOptions = Record<string, Quoted<unknown> | false>;

type AllQuoted<Values> = { readonly [Index in keyof Values]: Quoted<Values[Index]> };

export function quote<const Value extends string | number | boolean>(value: Value): Quoted<Value> {
  const json = JSON.stringify(value);
  return { value, code: /^"[^'"]*"$/.test(json) ? `'${json.slice(1, -1)}'` : json };
}

export function imported<Value>(name: string, value: Value): Quoted<Value> {
  return { value, code: name, imports: [name] };
}

/** An object of options, after those of `spread`. The library checks them. */
export function gather<Options>(options: QuotedOptions, spread?: Quoted<object>): Quoted<Options> {
  const given = Object.entries(options).flatMap(([name, it]) => (it ? { name, ...it } : []));
  const parts = given.map(({ name, code }) => `${name}: ${code}`);
  if (spread) parts.unshift(`...${spread.code}`);
  const values = Object.fromEntries(given.map(({ name, value }) => [name, value]));
  return {
    value: { ...spread?.value, ...values } as Options,
    code: parts.length > 0 ? `{ ${parts.join(', ')} }` : '',
    imports: [spread, ...given].flatMap((it) => it?.imports ?? []),
  };
}

/** Calls the one function of `named`, such as `{ generateMaze }`: a bundle keeps no other name of it. */
export function call<Parameters extends unknown[], Result>(
  named: Record<string, (...parameters: Parameters) => Result>,
  ...parameters: AllQuoted<NoInfer<Parameters>>
): Quoted<Result> {
  const [[name, run]] = Object.entries(named);
  const given = parameters as readonly Quoted<unknown>[];
  const codes = given.map(({ code }) => code).filter(Boolean);
  return {
    value: run(...(given.map(({ value }) => value) as Parameters)),
    code: `${name}(${codes.join(', ')})`,
    imports: [name, ...given.flatMap(({ imports }) => imports ?? [])],
  };
}
