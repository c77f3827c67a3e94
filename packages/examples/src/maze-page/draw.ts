import {
  type LayoutMaze,
  type LayoutWall,
  layoutBounds,
  layoutWalls,
  placesOf,
  roomOutline,
} from '@retro/kafka-maze/layouts';

function extend(path: Path2D, wall: LayoutWall): void {
  if (wall.kind === 'line') path.lineTo(wall.to.x, wall.to.y);
  else {
    const { centre, radius, startAngle, endAngle, anticlockwise } = wall;
    path.arc(centre.x, centre.y, radius, startAngle, endAngle, anticlockwise);
  }
}

/** Draws a maze, the rooms that the player has walked through, and the player in the last. */
export function draw(canvas: HTMLCanvasElement, maze: LayoutMaze, trail: readonly number[]): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const bounds = layoutBounds(maze);
  const scale = canvas.width / bounds.width;
  context.setTransform(scale, 0, 0, scale, -bounds.x * scale, -bounds.y * scale);
  context.clearRect(bounds.x, bounds.y, bounds.width, bounds.height);

  function fill(rooms: readonly number[], color: string): void {
    const floor = new Path2D();
    for (const room of rooms) {
      const sides = roomOutline(maze, room);
      floor.moveTo(sides[0].from.x, sides[0].from.y);
      for (const side of sides) extend(floor, side);
    }
    context.fillStyle = color;
    context.fill(floor);
  }
  fill([maze.exit], '#f5b3bb');
  fill(trail, '#ffe2a8');

  const walls = new Path2D();
  for (const wall of layoutWalls(maze)) {
    walls.moveTo(wall.from.x, wall.from.y);
    extend(walls, wall);
  }
  Object.assign(context, { strokeStyle: '#1e2749', lineWidth: 0.25, lineCap: 'round' });
  context.stroke(walls);

  const { x, y } = placesOf(maze)[trail[trail.length - 1]];
  context.beginPath();
  context.arc(x, y, 0.55, 0, 2 * Math.PI);
  context.fillStyle = '#13936b';
  context.fill();
}
