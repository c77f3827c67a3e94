import { type Boa, BoaCell, boaGrid } from '@retro/boa';

const GLYPHS: Record<number, string> = {
  [BoaCell.Empty]: '  ',
  [BoaCell.Wall]: '██',
  [BoaCell.Boa]: '()',
  [BoaCell.Prey]: '<>',
};

export function draw(boa: Boa): string {
  const { width, height, head, score, status } = boa;
  const glyphs = Array.from(boaGrid(boa), (cell) => GLYPHS[cell]);
  glyphs[head.y * width + head.x] = status === 'lost' ? 'XX' : '@@';
  const rows = Array.from({ length: height }, (_, y) =>
    glyphs.slice(y * width, (y + 1) * width).join(''),
  );
  return [...rows, `Score ${score}, ${status}`].join('\n');
}
