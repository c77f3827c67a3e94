import { byId, onClick } from '../../shared/dom.ts';

let isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Draws a first frame, then more while the canvas is in sight and nobody has asked for stillness. */
export function animate(
  id: string,
  milliseconds: number,
  nextFrame: (canvas: HTMLCanvasElement) => void,
): void {
  const canvas = byId(id, HTMLCanvasElement);
  let isInSight = false;
  new IntersectionObserver((entries) => {
    isInSight = entries.at(-1)?.isIntersecting === true;
  }).observe(canvas);
  nextFrame(canvas);
  setInterval(() => isInSight && !isStill && !document.hidden && nextFrame(canvas), milliseconds);
}

function labelButton(): void {
  byId('still').textContent = isStill ? 'Play all' : 'Pause all';
}

labelButton();
onClick('still', () => {
  isStill = !isStill;
  labelButton();
});
