import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { testServer } from "../../support/server.js";
import { button } from "./app.js";
import { chromiumPath } from "./installed.js";

/** A made-up name that the browser maps to loopback. Like a LAN address, it is an insecure origin. */
const name = "table.test";

/** Playwright's `test`, with a server at an insecure address and a way to hand out phones. A page error fails it. */
export const test = base.extend({
  launchOptions: [
    { executablePath: chromiumPath(), args: [`--host-resolver-rules=MAP ${name} 127.0.0.1`, "--no-proxy-server"] },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    let close;
    const server = await testServer((closing) => (close = closing), { folder: resolve("dist/web") });
    const publicUrl = `http://${name}:${new URL(server.address).port}/`;
    const restart = (changes) => server.restart({ publicUrl, ...changes });
    await restart();
    await use({ ...server, publicUrl, restart });
    await close();
  },
  newPhone: async ({ browser, server: _ }, use) => {
    const [faults, contexts] = [[], []];
    await use(async (link) => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      // Refusals and a server that is down show as failed loads.
      context.on(
        "console",
        (line) => line.type() === "error" && !/^Failed to load/.test(line.text()) && faults.push(line.text()),
      );
      const page = await context.newPage();
      await page.goto(link);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const goToPeople = (page) => page.getByRole("link", { name: /^People/ }).click();

/** From the GM's People page. */
export async function invitation(gm) {
  await button(gm, "Make an invitation").click();
  return gm.getByLabel("Invitation link").inputValue();
}

export async function join(page, playerName) {
  await page.getByLabel("Your name").fill(playerName);
  await button(page, "Join").click();
  await expect(page.getByRole("link", { name: /^People/ })).toBeVisible();
  return page;
}
