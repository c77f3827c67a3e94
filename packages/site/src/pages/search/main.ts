import './search.css';
import { byId, make } from '../../shared/dom.ts';
import { textField } from '../../shared/fields.ts';
import { bindForm } from '../../shared/form.ts';
import { writeUrl } from '../../shared/url-state.ts';
import { type FoundPage, type Hit, type Passage, search } from './pagefind.ts';

const PAGES_AT_ONCE = 10;
const PASSAGES_OF_A_PAGE = 2;
const FIELDS = { q: textField('', Number.POSITIVE_INFINITY) };
const REFERENCE = new URL('../api/', location.href).pathname;

const options = { q: new URLSearchParams(location.search).get('q') ?? '' };
const count = byId('count');
const more = byId('more', HTMLButtonElement);

/** Keeps the marks, and takes all else as text. */
function markedText(excerpt: string): (Node | string)[] {
  const { childNodes } = new DOMParser().parseFromString(excerpt, 'text/html').body;
  return [...childNodes].map(({ nodeName, textContent }) =>
    nodeName === 'MARK' ? make('mark', {}, textContent ?? '') : (textContent ?? ''),
  );
}

function listPassage({ url, title, excerpt }: Passage, page: FoundPage): HTMLElement {
  const heading = title === page.meta.title ? [] : [make('a', { href: url }, title), ' · '];
  return make('p', {}, ...heading, ...markedText(excerpt));
}

function listPage(page: FoundPage): HTMLElement {
  const best = page.sub_results.toSorted((a, b) => b.locations.length - a.locations.length);
  return make(
    'li',
    {},
    make('h2', {}, make('a', { href: page.url }, page.meta.title)),
    make('small', {}, page.url.startsWith(REFERENCE) ? 'API reference' : 'Manual'),
    ...best.slice(0, PASSAGES_OF_A_PAGE).map((passage) => listPassage(passage, page)),
  );
}

function describeCount({ length }: readonly Hit[], query: string): string {
  if (!query.trim()) return 'Type a word, a flag or the name of a function.';
  return `${length || 'No'} ${length === 1 ? 'result' : 'results'} for “${query}”.`;
}

async function show(most: number): Promise<void> {
  const query = options.q;
  try {
    const hits = query.trim() ? await search(query) : [];
    const pages = await Promise.all(hits.slice(0, most).map((hit) => hit.data()));
    if (query !== options.q) return;
    count.textContent = describeCount(hits, query);
    byId('results').replaceChildren(...pages.map(listPage));
    more.hidden = hits.length <= most;
    more.onclick = (): Promise<void> => show(most + PAGES_AT_ONCE);
  } catch {
    count.textContent = 'The search could not be loaded. Check the connection, and reload.';
  }
}

bindForm(byId('search', HTMLFormElement), FIELDS, options, () => {
  writeUrl(FIELDS, options);
  void show(PAGES_AT_ONCE);
});
void show(PAGES_AT_ONCE);
