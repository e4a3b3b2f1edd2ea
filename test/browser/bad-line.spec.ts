import { once } from "node:events";
import { connect, createServer } from "node:net";
import { campaigns } from "../../src/index.js";
import { sqliteStore } from "../../src/stores/sqlite.js";
import { button, expect, goTo } from "./support/app.js";
import { test } from "./support/table.js";

/** Stands between a phone and the server, and can lose what the server says. */
async function lineTo({ address }) {
  const calls = new Set<{ asked: string; isSilent?: boolean; hangUp(): void }>();
  const line = { swallowed: "", losesAnswers: false };
  const relay = createServer((phone) => {
    const server = connect(Number(new URL(address).port), "127.0.0.1");
    const call = { asked: "", isSilent: false, hangUp: () => [phone, server].map((socket) => socket.destroy()) };
    calls.add(call);
    phone.on("data", (piece) => {
      call.asked = /^[A-Z]+ \S+/.exec(String(piece))?.[0] ?? call.asked;
      server.write(piece);
    });
    server.on("data", (piece) => {
      if (call.isSilent) line.swallowed += piece;
      else if (line.losesAnswers && call.asked.endsWith("/orders")) call.hangUp();
      else phone.write(piece);
    });
    for (const socket of [phone, server]) socket.on("error", call.hangUp).on("close", call.hangUp);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(line, {
    url: `http://127.0.0.1:${relay.address().port}/`,
    silenceStreams() {
      for (const call of calls) call.isSilent = call.asked.endsWith("/stream");
    },
  });
}

test("a stream that falls silent is opened again, and a command whose answer was lost applies once after a reload", async ({
  server,
  newPhone,
}) => {
  const line = await lineTo(server);
  const gm = await newPhone("about:blank");
  await gm.clock.install();
  await gm.goto(`${line.url}#/host/${server.hostKey}`);
  await gm.getByLabel("Game").selectOption("gurps");
  await button(gm, "Open the table").click();
  await goTo(gm, "Table");
  const scene = (number) => gm.getByRole("heading", { name: `Session 1, scene ${number}` });
  await expect(scene(1)).toBeVisible();

  line.silenceStreams();
  const store = campaigns(sqliteStore(server.data));
  const campaign = await store.open((await store.list())[0]);
  await campaign.run({ action: "next-scene" });
  await expect.poll(() => line.swallowed, { timeout: 20_000 }).toContain("event: patch");
  await expect(scene(1)).toBeVisible();
  await gm.clock.fastForward(36_000);
  await expect(scene(2)).toBeVisible();

  const queued = () => gm.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/outbox/")).length);
  line.losesAnswers = true;
  await button(gm, "End scene").click();
  await expect(scene(3)).toBeVisible();
  await gm.reload();
  expect(await queued()).toBe(1);
  line.losesAnswers = false;
  await expect.poll(queued, { timeout: 20_000 }).toBe(0);
  expect((await campaign.state()).clock.scene).toBe(3);
  await campaign.close();
});

test("a passed turn shows before the server has it, stays through other changes, and goes back if it is given up or undone", async ({
  server,
  newPhone,
}) => {
  const gm = await newPhone(`${server.publicUrl}#/host/${server.hostKey}`);
  await gm.getByLabel("Game").selectOption("fate");
  await gm.getByLabel(/sample/i).check();
  await button(gm, "Open the table").click();
  await goTo(gm, "Table");
  await button(gm, "Start turns").click();
  const turn = gm.locator(".turns [aria-current]");
  await expect(turn).toBeVisible();
  const store = campaigns(sqliteStore(server.data));
  const campaign = await store.open((await store.list())[0]);
  const stored = async () => {
    const { clock, characters } = await campaign.state();
    return characters[clock.turn]?.name;
  };
  const names = await gm.locator(".turns .chip").allTextContents();
  await expect.poll(stored).toBe(names[0]);

  await gm.route("**/orders", (route) => route.abort());
  await button(gm, "Next turn").click();
  await expect(turn).toHaveText(names[1]);
  await button(gm, "Stop trying").click();
  await expect(turn).toHaveText(names[0]);

  await button(gm, "Next turn").click();
  await expect(turn).toHaveText(names[1]);
  await campaign.run({ action: "edit-character", at: "guard", name: "Watchman" });
  await goTo(gm, "Log");
  await expect(gm.getByRole("main")).toContainText("Watchman");
  await goTo(gm, "Table");
  await expect(turn).toHaveText(names[1]);
  await button(gm, "Next turn").click();
  await expect(gm.getByRole("alert")).toContainText("this was not sent");
  await gm.unrouteAll();
  await expect.poll(stored).toBe(names[1]);
  await expect(gm.getByText("Offline")).toBeHidden();

  // The line holds the turn until Undo has been tapped.
  const undo = button(gm, "Undo").first();
  await gm.route("**/orders", (route) => undo.click().then(() => route.continue()), { times: 1 });
  await button(gm, "Next turn").click();
  await expect.poll(async () => (await campaign.entries({ last: 1 }).next()).value.title).toBe("Undo: Next turn");
  await expect(turn).toHaveText(names[1]);
  await campaign.close();
});
