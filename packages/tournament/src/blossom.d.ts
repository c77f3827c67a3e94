declare module 'edmonds-blossom-fixed' {
  /** A matching of the greatest weight: each vertex's mate, or -1. An edge is `[one, other, weight]`. */
  export default function blossom(edges: number[][], isLargest: boolean): number[];
}
