/** A line that a figure must stay on one side of. */
export type Goal = { readonly aim?: number } & (
  | { readonly atLeast: number }
  | { readonly atMost: number }
);

/** One line of the report. */
export interface Row {
  readonly work: string;
  /** What the work is compared with. */
  readonly beside: string;
  readonly ratio: number;
  /** Without a goal, the row is for information. */
  readonly goal?: Goal;
  /** The figures behind the ratio. */
  readonly detail?: string;
}

/** Hands a row to the runner, or prints it when the suite was started alone. */
export function report(row: Row): void {
  if (process.send) process.send(row);
  else console.log(row);
}
