// The build writes Pagefind's script beside its index, with no types. These are the parts in use.

export interface Passage {
  readonly url: string;
  readonly title: string;
  /** HTML: escaped text, with `<mark>` round the words that were found. */
  readonly excerpt: string;
  readonly locations: readonly number[];
}

export interface FoundPage {
  readonly url: string;
  readonly meta: { readonly title: string };
  readonly sub_results: readonly Passage[];
}

export interface Hit {
  data(): Promise<FoundPage>;
}

interface Pagefind {
  search(query: string): Promise<{ results: Hit[] }>;
}

export async function search(query: string): Promise<Hit[]> {
  const address = new URL('../pagefind/pagefind.js', location.href).href;
  const pagefind: Pagefind = await import(/* @vite-ignore */ address);
  return (await pagefind.search(query)).results;
}
