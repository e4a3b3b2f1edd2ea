export interface Row {
  readonly workload: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] as number;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of `work`, after as many runs again to warm it up. */
export function warmMilliseconds(work: () => unknown, runs: number): number {
  return median(Array.from({ length: runs * 2 }, () => millisecondsOf(work)).slice(runs));
}

export function ms(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(3))} ms`;
}
