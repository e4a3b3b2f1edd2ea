let side = 0;

/** Taps a control on alternating sides, so as not to wait out the app's guard against double taps. */
export async function tap(control, options) {
  const { width, height } = await control.boundingBox();
  side = 1 - side;
  await control.click({ position: { x: side ? 8 : width - 8, y: height / 2 }, ...options });
}

/**
 * The taps that `job` takes on one device, by their labels. A drop-down counts twice. Spending Genesys symbols does not
 * count, and nor does what opens the next character's turn, such as their roll against stun.
 */
export async function tapsOf(page, job) {
  await page.evaluate(() => {
    window.counting?.abort();
    window.counting = new AbortController();
    window.taps = [];
    const options = { capture: true, signal: window.counting.signal };
    const isSpending = (target) => target.closest("dialog")?.querySelector(".genesys-purse");
    const turn = () => /: ([^?]+)$/.exec(document.querySelector(".turns legend")?.textContent ?? "")?.[1];
    const first = turn();
    const isNextTurn = () => first && turn() && turn() !== first;
    addEventListener(
      "click",
      ({ target }) => isSpending(target) || isNextTurn() || window.taps.push(target.textContent),
      options,
    );
    addEventListener("change", ({ target }) => target.matches("select") && window.taps.push("open", "pick"), options);
  });
  await job();
  return page.evaluate(() => window.taps);
}
