/** `84,000`, as the pages print it, or `84 000`. */
const GROUPED_DIGITS = /^-?\d{1,3}(?:[,\s]\d{3})+$/;

/** One option of a page, as it is spelt in an address or a form. */
export interface Field<Value> {
  readonly fallback: Value;
  /** What is allowed, to finish the sentence "It must be…". */
  readonly allowed: string;
  /** Gives `undefined` for a text that is not allowed. */
  parse(text: string): Value | undefined;
}

export type Fields = Record<string, Field<string | number | boolean>>;
export type Values<Of extends Fields> = { -readonly [Name in keyof Of]: Of[Name]['fallback'] };

export function defaultsOf<Of extends Fields>(fields: Of): Values<Of> {
  const entries = Object.entries(fields).map(([name, { fallback }]) => [name, fallback]);
  return Object.fromEntries(entries);
}

export function textField(fallback: string, longest = 100): Field<string> {
  return {
    fallback,
    allowed: `at most ${longest} characters`,
    parse: (text) => (text.length <= longest ? text : undefined),
  };
}

export function numberField(fallback: number, least: number, most: number): Field<number> {
  return {
    fallback,
    allowed: `a number from ${least} to ${most}`,
    parse: (text) => (text.trim() && +text >= least && +text <= most ? +text : undefined),
  };
}

export function integerField(fallback: number, least: number, most: number): Field<number> {
  const { parse } = numberField(fallback, least, most);
  return {
    fallback,
    allowed: `a whole number from ${least} to ${most}`,
    parse(text): number | undefined {
      const digits = GROUPED_DIGITS.test(text.trim()) ? text.replace(/[,\s]/g, '') : text;
      // `84.000` is 84 to some people, and 84,000 to others.
      return Number.isInteger(+digits) && !digits.includes('.') ? parse(digits) : undefined;
    },
  };
}

export function choiceField<const Choice extends string>(
  choices: readonly Choice[],
  fallback: Choice = choices[0],
): Field<Choice> {
  return {
    fallback,
    allowed: `one of ${choices.join(', ')}`,
    parse: (text) => choices.find((choice) => choice === text),
  };
}

export function flagField(fallback: boolean): Field<boolean> {
  return {
    fallback,
    allowed: 'true or false',
    parse: (text) => (/^(?:true|1|false|0|)$/.test(text) ? !/false|0/.test(text) : undefined),
  };
}

export function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}
