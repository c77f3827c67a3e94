import { byId, onClick } from '../../shared/dom.ts';

/** Hears of a file that is chosen with the button, or dropped anywhere on the page. */
export function onFile(open: (file: File) => void): void {
  const input = byId('file', HTMLInputElement);
  onClick('open', () => input.click());
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = '';
    if (file) open(file);
  });

  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      const [file] = event.dataTransfer.files;
      if (type === 'drop' && file) open(file);
    });
  }
}
