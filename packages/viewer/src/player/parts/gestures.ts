import type { Point } from '@bw/terrain';

/** A press that moves less than this, in CSS pixels, is a click. */
const CLICK_SLACK = 5;
/** How much two fingers must spread, or a wheel turn, for one step of zoom. */
const PINCH_STEP = 1.3;
const WHEEL_STEP = 50;

/** Points and distances are in screen pixels, from the centre of the element. */
export interface Gestures {
  drag(dx: number, dy: number): void;
  zoom(steps: number, at: Point): void;
  click(at: Point): void;
}

function offsetIn(element: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    x: (clientX - left - width / 2) * devicePixelRatio,
    y: (clientY - top - height / 2) * devicePixelRatio,
  };
}

const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function listenToPointers(element: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Point>();
  let isClick = false;
  let span = 0;

  function pinch([a, b]: Point[]): void {
    const ratio = gapBetween(a, b) / span;
    if (ratio < PINCH_STEP && ratio > 1 / PINCH_STEP) return;
    span = gapBetween(a, b);
    gestures.zoom(ratio > 1 ? 1 : -1, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    const [a, b] = pointers.set(event.pointerId, offsetIn(element, event)).values();
    isClick = b === undefined;
    span = b ? gapBetween(a, b) : 0;
  });
  element.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    const to = offsetIn(element, event);
    if (!from || (isClick && gapBetween(from, to) < CLICK_SLACK * devicePixelRatio)) return;
    isClick = false;
    pointers.set(event.pointerId, to);
    gestures.drag((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (pointers.size > 1) pinch([...pointers.values()]);
  });
  element.addEventListener('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && isClick) gestures.click(offsetIn(element, event));
  });
  element.addEventListener('pointercancel', ({ pointerId }) => pointers.delete(pointerId));
}

function listenToWheel(element: HTMLElement, gestures: Gestures): void {
  let turned = 0;
  function onWheel(event: WheelEvent): void {
    // Until the map is clicked, the wheel scrolls the page. Ctrl is also how a touchpad pinches.
    if (!event.ctrlKey && !element.matches(':focus')) return;
    event.preventDefault();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      gestures.drag(-event.deltaX * devicePixelRatio, 0);
      return;
    }
    turned += event.deltaY;
    if (Math.abs(turned) < WHEEL_STEP) return;
    gestures.zoom(-Math.sign(turned), offsetIn(element, event));
    turned = 0;
  }
  element.addEventListener('wheel', onWheel, { passive: false });
}

/** Turns a mouse, a wheel and fingers into drags, zooms and clicks. */
export function listenToGestures(element: HTMLElement, gestures: Gestures): void {
  listenToPointers(element, gestures);
  listenToWheel(element, gestures);
}
