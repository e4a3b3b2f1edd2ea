const openDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);

/** The address of the current history entry, if that entry was added for a dialog. */
const markedAddress = (): string | undefined => (history.state?.forDialog ? location.href : undefined);

/**
 * Makes the browser's Back close the open dialog, whichever it is, and stay on the page. A dialog adds an entry to the
 * history. Taking that out again would race with the app's own navigation, so it is left for the next dialog, and
 * passed over by a Back that has nothing to close.
 */
export function closeDialogsOnBack(): void {
  let marked = markedAddress();

  function mark(): void {
    if (openDialog() && !markedAddress()) history.pushState({ forDialog: true }, "");
    marked = markedAddress();
  }

  new MutationObserver(mark).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  window.addEventListener("hashchange", mark);
  window.addEventListener("popstate", () => {
    const hasLeftMark = marked === location.href && !markedAddress();
    marked = markedAddress();
    if (!hasLeftMark) return;
    const dialog = openDialog();
    if (dialog) dialog.close();
    else history.back();
  });
}
