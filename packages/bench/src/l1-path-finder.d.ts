declare module 'l1-path-finder' {
  export default function createPlanner(grid: import('ndarray').NdArray<Uint8Array>): {
    /** Gives the path's length, and appends its corners to `out`. */
    search(fromX: number, fromY: number, toX: number, toY: number, out: number[]): number;
  };
}
