export interface SearchProgress {
  readonly done: number;
  readonly total: number;
}

/** Long work that stops after each piece to say how far it is, so that it can be shown and given up. */
export type Steps<Result> = Generator<SearchProgress, Result, void>;

export function* mapInSteps<T, U>(items: readonly T[], work: (item: T) => U): Steps<U[]> {
  const results: U[] = [];
  for (const item of items) {
    results.push(work(item));
    yield { done: results.length, total: items.length };
  }
  return results;
}

export function finished<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
