import { byId, onClick } from './dom.ts';

/** Hears of the files that are chosen with a button, or dropped anywhere on the page. */
export function onFiles(open: (files: File[]) => void): void {
  const input = byId('file', HTMLInputElement);
  onClick('open', () => input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again.
    input.value = '';
    if (files.length > 0) open(files);
  });

  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      const files = [...event.dataTransfer.files];
      if (type === 'drop' && files.length > 0) open(files);
    }
    // Before the editor hears of it, which would paste the file in the midst of a program.
    document.addEventListener(type, onDrag, { capture: true });
  }
}
