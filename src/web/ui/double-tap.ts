/** A second tap on the same spot within this time is taken for a slip of the finger. */
const slipMilliseconds = 350;

/** Controls that are meant to be tapped in quick succession: chips, boxes, die faces, and plus or minus. */
const repeatable = "input, label, .chip, [data-face], :has(> .lucide-plus, > .lucide-minus, > .lucide-delete)";

/** Half the width of the cover, in pixels. */
const reach = 32;

/** Drawn in base.css. */
const coverClass = "tap-cover";

let recentTap: MouseEvent | undefined;
let coveredTap: MouseEvent | undefined;
let timer: number | undefined;

/** Nothing outside an open dialog can be tapped, so each needs a cover of its own. */
function drawCovers(): void {
  for (const cover of document.querySelectorAll(`.${coverClass}`)) cover.remove();
  if (!recentTap || recentTap !== coveredTap) return;
  for (const host of document.querySelectorAll("body, dialog[open]")) {
    const cover = host.appendChild(document.createElement("div"));
    cover.className = coverClass;
    Object.assign(cover.style, { left: `${recentTap.clientX - reach}px`, top: `${recentTap.clientY - reach}px` });
  }
}

/**
 * Covers the spot that was just tapped, so that a second tap reaches neither that control nor whatever has taken its
 * place. The rest of the screen, and the keyboard, go on working.
 */
export function coverRecentTap(): void {
  if (!recentTap || recentTap === coveredTap) return;
  coveredTap = recentTap;
  drawCovers();
}

function forgetTap(): void {
  recentTap = undefined;
  drawCovers();
}

/** A page that the first tap keeps busy gets the second after the cover is gone, so this goes by when each was made. */
function isSlip({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!coveredTap) return false;
  const isNear = Math.max(Math.abs(clientX - coveredTap.clientX), Math.abs(clientY - coveredTap.clientY)) < reach;
  return isNear && timeStamp > coveredTap.timeStamp && timeStamp - coveredTap.timeStamp < slipMilliseconds;
}

function noteTap(click: MouseEvent): void {
  const control = (click.target as Element).closest("a, button, input, label, summary");
  // A click that the keyboard or a script made has a count of 0.
  if (!control || click.detail === 0) return;
  if (isSlip(click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  forgetTap();
  recentTap = click;
  // Whoever has tapped something else in between means the next tap, wherever it lands.
  coveredTap = undefined;
  clearTimeout(timer);
  timer = window.setTimeout(forgetTap, slipMilliseconds);
  if (!control.matches(repeatable)) coverRecentTap();
}

/** Makes a double tap count once, on every control of the app. */
export function guardAgainstDoubleTaps(): void {
  new MutationObserver(drawCovers).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  window.addEventListener("click", noteTap, { capture: true });
}
