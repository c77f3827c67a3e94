import type { Direction } from '@retro/boa';
import { directionOf } from '../../shared/arcade/input.ts';

export type Push = Direction | 'fire';

const DEAD_ZONE = 0.5;
/** The numbers of the standard mapping: the lower face button, Start, and the cross. */
const BUTTONS: readonly (readonly [number, Push])[] = [
  [0, 'fire'],
  [9, 'fire'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];

function pushesOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Push[] {
  const pressed = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, push]) => push);
  return Math.hypot(x, y) > DEAD_ZONE ? [...pressed, directionOf(x, y)] : pressed;
}

/** Reports each push once. Gamepads send no events, so they are read on every frame. */
export function onGamepad(report: (push: Push) => void): void {
  let held: Push[] = [];
  function poll(): void {
    const pushes = navigator.getGamepads().flatMap((pad) => (pad ? pushesOf(pad) : []));
    for (const push of new Set(pushes)) if (!held.includes(push)) report(push);
    held = pushes;
    requestAnimationFrame(poll);
  }
  addEventListener('gamepadconnected', poll, { once: true });
}
