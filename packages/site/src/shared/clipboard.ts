import { byId, showNotice } from './dom.ts';
import { currentAddress } from './url-state.ts';

const CONFIRMATION_MS = 2000;

/** Copies a text, and confirms it on the button. It says whether the browser let it. */
export async function copyText(buttonId: string, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  const button = byId(buttonId);
  button.dataset.label ??= button.textContent;
  button.textContent = 'Copied';
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ''), CONFIRMATION_MS);
  return true;
}

export async function copyAddress(buttonId: string, address = currentAddress()): Promise<void> {
  if (!(await copyText(buttonId, address)))
    showNotice('This browser lets no page copy. The link is in its address bar.');
}
