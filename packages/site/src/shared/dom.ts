/** The element that a page's template gives this id. */
export function byId<Kind extends HTMLElement = HTMLElement>(
  id: string,
  kind?: new () => Kind,
): Kind {
  const element = document.getElementById(id);
  if (element instanceof (kind ?? HTMLElement)) return element as Kind;
  throw new TypeError(`the page has no ${kind?.name ?? 'element'} with the id ${id}`);
}

/** Makes an element. Strings among the children are always text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener('click', act);
}

/** Shows messages under the page's title, in place of the last ones. With none, hides them. */
export function showNotice(...messages: string[]): void {
  const notice = byId('notice');
  notice.textContent = messages.join('\n');
  notice.hidden = messages.length === 0;
  notice.scrollIntoView({ block: 'nearest' });
}

export function showError(error: unknown): void {
  showNotice(error instanceof Error ? error.message : String(error));
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make('a', { href, download: name }).click();
  // Some browsers read the address only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
