import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { chummerFile } from "../importers/files.js";
import { testServer } from "../support/server.js";
import { otherBrowsers } from "./support/other-browsers.js";

const control = (start) => `//*[self::button or self::a][not(@disabled)][starts-with(normalize-space(), "${start}")]`;
const inDialog = (start) => `//dialog[@aria-busy="false"]${control(start)}`;
const box = (label) => `//input[@id=//label[starts-with(., "${label}")]/@for]`;

function playerOf(browser) {
  const textOf = (selector) =>
    browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.textContent ?? ""`);
  const sees = (pattern, selector = "body") => expect.poll(() => textOf(selector)).toMatch(pattern);
  /** Takes the suggestions up to the outcome, and leaves it by the button named. */
  async function finish(leaving = "Done") {
    const buttons = 'dialog[aria-busy="false"] > .row:last-child';
    for (;;) {
      await sees(/Done|Finish/, buttons);
      if ((await textOf(buttons)).includes("Done")) return browser.tap(inDialog(leaving));
      const question = await textOf("dialog");
      await browser.tap(inDialog("Finish"));
      await expect.poll(() => textOf("dialog")).not.toBe(question);
    }
  }
  return { sees, finish, textOf, tap: (start) => browser.tap(control(start)) };
}

// Each may have to install its browser, and two installs cannot run at once.
test.describe.configure({ mode: "default" });

for (const { name, find, launch } of otherBrowsers) {
  test(`${name}: a first cast, a reload, a round of a fight, an import and a seat at a table`, async () => {
    const path = find();
    if (!path) console.warn(`${name} is left out: it is not installed, and cannot be installed here.`);
    test.skip(!path, `${name} is not installed.`);
    let closeServer;
    const server = await testServer((closing) => (closeServer = closing), { folder: resolve("dist/web") });
    const browser = await launch(path);
    const { sees, finish, tap, textOf } = playerOf(browser);
    try {
      await test.step("a first cast, with odds from the worker", async () => {
        await browser.open(server.address);
        await tap("Genesys");
        await sees(/^\d+% success/, ".lead");
        await tap("Suggest");
        await sees(/\d%/, "dialog");
        await browser.tap(`//dialog${control("Close")}`);
        await tap("Roll");
        await finish();
        await sees(/Strain[1-9]/, ".status");
      });

      await test.step("a reload keeps the campaign", async () => {
        await browser.reload();
        await sees(/Strain[1-9]/, ".status");
      });

      await test.step("a round of a fight", async () => {
        await browser.open(`${server.address}#/`);
        await sees(/Your campaigns/);
        await tap("Fate Core");
        await sees(/Fate sample/, "header");
        await tap("Table");
        await tap("Start fight");
        await finish();
        const turnNow = () => textOf(".turns legend");
        for (let turn = await turnNow(); turn.startsWith("Round 1"); turn = await turnNow()) {
          await tap("Roll");
          await finish("Next turn");
          await expect.poll(turnNow).not.toBe(turn);
        }
        await sees(/^Round 2/, ".turns legend");
      });

      await test.step("an import", async () => {
        const file = test.info().outputPath("runner.chum5");
        writeFileSync(file, chummerFile());
        await tap("Table");
        await browser.upload(box("Or load a sheet"), file);
        await tap("Confirm");
        await finish();
        await tap("Table");
        await sees(/Éclair/, "main");
      });

      await test.step("a seat at a shared table", async () => {
        const gm = await server.table("genesys");
        await gm.order({ type: "show", id: "offer-the-mage", part: "characters", which: "mage", shown: "open" });
        await browser.open(`${server.address}#/join/${gm.table}/${(await gm.invite()).token}`);
        await browser.type(box("Your name"), "Ana");
        await tap("Join");
        await tap("Play Cinder");
        await sees(/Strain0/, ".status");
        await gm.begin({ action: "mark", at: "mage", track: "strain", amount: 3 });
        await sees(/Strain3/, ".status");
        await browser.tap('//button[@aria-label="Change wounds of Cinder"]');
        await browser.tap('//button[@aria-label="Take 2"]');
        await expect.poll(async () => (await gm.sight()).state.characters.mage.status.wounds).toBe(2);
      });
    } finally {
      await browser.close();
      await closeServer();
    }
  });
}
