import { MATERIAL_COLORS, SiteShape, type Terrain, terrainPixels } from '@bw/terrain';
import { INK, mix, WRECKED } from '../../draw/colors.ts';
import { CHANNELS } from '../../draw/layer.ts';
import { TEAMS } from '../../teams.ts';
import { changeDetector, contextOf, cssColor, fitCanvas, make, type Part } from '../dom.ts';
import { lookAt } from '../model/camera.ts';
import { type State, takeCamera } from '../model/state.ts';

/** While playing, the map under the markers is drawn again no more often than this. */
const REFRESH_MS = 700;
const DOT_PIXELS = 4;
const DIMMING = 0.45;

/** Shrinks the terrain onto a canvas, dimmed so that the markers stand out. */
function paintTerrain(canvas: HTMLCanvasElement, terrain: Terrain): void {
  const { width, height } = terrain;
  const picture = new ImageData(width, height);
  const colors = new Uint8Array(256 * CHANNELS);
  for (const [material, color] of Object.entries(MATERIAL_COLORS))
    colors.set([...mix(color, INK, DIMMING), 0xff], Number(material) * CHANNELS);
  const palette = new Uint32Array(colors.buffer);
  const pixels = new Uint32Array(picture.data.buffer);
  const materials = terrainPixels(terrain);
  for (let i = 0; i < materials.length; i++) pixels[i] = palette[materials[i]];
  const whole = make('canvas', { width, height });
  contextOf(whole).putImageData(picture, 0, 0);
  const context = Object.assign(contextOf(canvas), { imageSmoothingQuality: 'medium' });
  context.drawImage(whole, 0, 0, canvas.width, canvas.height);
}

/** In the map's own units. `pixel` is the size of a CSS pixel in them. */
function paintMarkers(context: CanvasRenderingContext2D, state: State, pixel: number): void {
  const { details, camera } = state;
  const { ComputerSide } = SiteShape;
  const width = Math.min(camera.width / camera.zoom, camera.map.width);
  const height = Math.min(camera.height / camera.zoom, camera.map.height - pixel);
  Object.assign(context, { fillStyle: '#fff2', strokeStyle: '#fff', lineWidth: pixel });
  context.fillRect(camera.x - width / 2, camera.y - height / 2, width, height);
  context.strokeRect(camera.x - width / 2, camera.y - height / 2, width, height);
  for (const { x, y, race, health } of details.computers) {
    context.fillStyle = cssColor(health > 0 ? TEAMS[race].color : WRECKED);
    context.fillRect(x, y, ComputerSide, ComputerSide);
  }
  const dot = DOT_PIXELS * pixel;
  for (const { x, y, race, working } of details.robots) {
    context.fillStyle = cssColor(working ? TEAMS[race].color : WRECKED);
    context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
}

/** The whole map in small, with a frame round what the screen shows. Pressing it moves the camera. */
export function createOverview(state: State): Part {
  const { camera, head } = state;
  const { map } = camera;
  const element = make('canvas', {
    class: 'overview',
    role: 'img',
    'aria-label': 'Overview of the map',
  });
  element.style.setProperty('--shape', `${map.width / map.height}`);
  const ground = make('canvas');
  const hasChanged = changeDetector();
  let painted: Terrain | undefined;
  let paintedAt = 0;

  function point(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    element.setPointerCapture(event.pointerId);
    takeCamera(state);
    lookAt(camera, {
      x: (event.offsetX / element.clientWidth) * map.width,
      y: (event.offsetY / element.clientHeight) * map.height,
    });
  }
  element.addEventListener('pointerdown', point);
  element.addEventListener('pointermove', point);

  function update(): void {
    const { terrain } = head.world;
    const isResized = fitCanvas(element);
    const isDue = !painted || !head.playing || performance.now() - paintedAt > REFRESH_MS;
    if (isResized || (terrain !== painted && isDue)) {
      Object.assign(ground, { width: element.width, height: element.height });
      paintTerrain(ground, terrain);
      [painted, paintedAt] = [terrain, performance.now()];
    }
    if (!hasChanged(paintedAt, head.world, ...Object.values(camera))) return;
    const context = contextOf(element);
    context.resetTransform();
    context.drawImage(ground, 0, 0);
    context.scale(element.width / map.width, element.height / map.height);
    const pixel = (map.width * devicePixelRatio) / element.width;
    // Three times, for what straddles the seam.
    context.translate(-map.width, 0);
    for (let turn = 0; turn < 3; turn++) {
      paintMarkers(context, state, pixel);
      context.translate(map.width, 0);
    }
  }
  return { element, update };
}
