import { readFileSync } from "node:fs";
import { devices } from "@playwright/test";
import { button, chooseAction, expect, expectAccessible, goTo, openSample, test } from "./support/app.js";
import { test as testAtLanAddress } from "./support/table.js";

const countIn = async (download) => JSON.parse(readFileSync(await (await download).path(), "utf8")).count;

test.describe("on an iPhone, whose browser has not agreed to keep its storage", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("ending a session saves a backup, much play offers one, and installing is explained", async ({ page }) => {
    await openSample(page, "Fate");
    await chooseAction(page, "next-session");
    const atSessionEnd = page.waitForEvent("download");
    await button(page, "Do it").click();
    expect(await countIn(atSessionEnd)).toBe(2);
    await expect(page.getByText(/a backup went to your downloads/)).toBeVisible();

    await goTo(page, "Table");
    for (let scene = 1; scene <= 50; scene++) {
      await expect(page.getByRole("heading", { name: new RegExp(`scene ${scene}\\b`, "i") })).toBeVisible();
      await expect(button(page, "Save a backup")).toBeHidden();
      await button(page, "End scene").press("Enter");
    }
    await expect(button(page, "Save a backup")).toBeVisible();
    await expectAccessible(page);
    const offered = page.waitForEvent("download");
    await button(page, "Save a backup").click();
    expect(await countIn(offered)).toBe(52);
    await expect(button(page, "Save a backup")).toBeHidden();

    await goTo(page, "Settings");
    await expect(page.getByText(/seven days.*starts empty: export here/)).toBeVisible();
  });
});

test("the crash screen discards one campaign's drafts, and no seat or key", async ({ page }) => {
  const kept = { "@host": "key", "@seat/night": { table: "night", token: "token" }, "other/draft/spell/mage": {} };
  const broken = { "fate-sample/scene": {}, "fate-sample/draft/spell/mage": { action: "no-such-action" } };
  const other = await (await page.context().browser().newContext()).newPage();
  await page.goto("./");
  await openSample(other, "Fate", page.url());
  await other.evaluate(
    (drafts) => {
      for (const [key, value] of Object.entries(drafts)) localStorage.setItem(`leyline:${key}`, JSON.stringify(value));
    },
    { ...kept, ...broken },
  );
  await other.reload();
  await other.getByRole("link", { name: /discard what is unfinished/ }).click();
  await expect(other.getByRole("heading", { name: "Your campaigns" })).toBeVisible();
  const left = await other.evaluate(() => Object.keys(localStorage).map((key) => key.replace("leyline:", "")));
  expect(left.sort()).toEqual(Object.keys(kept));
  await other.context().close();
});

testAtLanAddress(
  "at a plain http:// address, a page that cannot be fetched is no crash",
  async ({ server, browser }) => {
    const page = await (await browser.newContext()).newPage();
    await openSample(page, "Fate", server.publicUrl);
    await page.context().setOffline(true);
    await goTo(page, "Settings");
    await expect(page.getByRole("alert")).toContainText("could not be fetched. Nothing is lost.");
    await expect(page.getByText(/may clear it when space runs low\.$/)).toBeVisible();
    await page.getByRole("link", { name: "Back to the start" }).click();
    await page.getByRole("link", { name: "Compare games" }).click();
    await expect(page.getByRole("alert")).toContainText("could not be fetched");
    await page.context().setOffline(false);
    await button(page, "Reload").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Compare");
    await page.context().close();
  },
);
