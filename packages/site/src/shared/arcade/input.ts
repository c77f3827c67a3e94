import type { Direction } from '@retro/boa';

const SWIPE_PIXELS = 24;
const DOUBLE_TAP_MS = 450;

/** The letter on the key, or its place where the layout has no Latin letter or plain digit there. */
function nameKey({ key, code }: KeyboardEvent): string {
  if (code.startsWith('Digit')) return code.slice(-1);
  if (code.startsWith('Key') && /^[^\p{ASCII}]$/u.test(key)) return code.slice(-1).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** `press` says whether it used the key. Shortcuts, and keys typed in a text, never reach it. */
export function onKey(press: (key: string, isRepeat: boolean) => boolean): void {
  document.addEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).matches('input:not([type="checkbox"])');
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter would press one button after another.
    const isHeldEnter = event.repeat && event.key === 'Enter';
    if (isHeldEnter || press(nameKey(event), event.repeat)) event.preventDefault();
  });
}

/** After a tap or a click in the element, the second half of a double one passes through it. */
export function ignoreDoubleTaps(element: HTMLElement): void {
  element.addEventListener('click', ({ detail: clicks }) => {
    if (clicks === 0) return;
    element.classList.add('just-tapped');
    setTimeout(() => element.classList.remove('just-tapped'), DOUBLE_TAP_MS);
  });
}

export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** One stroke can make several turns, without lifting the finger. */
export function onSwipe(surface: HTMLElement, steer: (direction: Direction) => void): void {
  let from: { x: number; y: number; direction?: Direction } | undefined;
  surface.addEventListener('pointerdown', ({ clientX, clientY, pointerId }) => {
    from = { x: clientX, y: clientY };
    surface.setPointerCapture(pointerId);
  });
  surface.addEventListener('lostpointercapture', () => {
    from = undefined;
  });
  surface.addEventListener('pointermove', ({ clientX: x, clientY: y }) => {
    if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
    const direction = directionOf(x - from.x, y - from.y);
    if (direction !== from.direction) steer(direction);
    from = { x, y, direction };
  });
}

/** The arrows on the page act as soon as they are touched, which a quick game needs. */
export function onPad(steer: (direction: Direction) => void): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>('.pad button')) {
    const press = (): void => steer(button.value as Direction);
    let wasTouched = false;
    button.addEventListener('pointerdown', () => {
      wasTouched = true;
      press();
    });
    button.addEventListener('keydown', () => {
      wasTouched = false;
    });
    button.addEventListener('click', () => {
      if (!wasTouched) press();
      wasTouched = false;
    });
  }
}
