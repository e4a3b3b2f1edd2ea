/** No control takes these, and `scripts/no-pointer-events.grit` sees to it that none tries to. */
const unused = /pointer|mouse|touch|scroll/;

/**
 * React listens on its root for every event that there is. A tap fires a dozen before its click, and handing those
 * around takes a slow phone a tenth of the time that the whole tap may.
 */
export function deafToPointers(root: HTMLElement): HTMLElement {
  const listen = root.addEventListener.bind(root);
  root.addEventListener = (...given: Parameters<typeof listen>) => void (unused.test(given[0]) || listen(...given));
  return root;
}
