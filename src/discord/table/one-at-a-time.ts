/** Work that brings something up to date. Any number of calls during a run make one more run, which they all wait for. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let isQueued = false;
  const run = (): Promise<void> => {
    isQueued = false;
    return work();
  };
  return () => {
    if (!isQueued) last = last.then(run, run);
    isQueued = true;
    return last;
  };
}
