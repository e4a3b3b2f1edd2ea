// Two tables that differ only in their secrets must send a channel and its players the same bytes.
import { expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.js";
import { rulesets } from "../../src/rulesets/index.js";
import { controlsOf, playOut, testWorld } from "./support.js";

/** Ids are numbered as they appear, so it still shows when one changes. */
function comparable(text) {
  const pattern = /\b(\d{18}|[0-9a-f]{16})\b/g;
  const ids = [...new Set(text.match(pattern))];
  return text.replace(pattern, (id) => `#${ids.indexOf(id)}`);
}

async function secretly({ phone, gm }, { campaign }) {
  const blind = (command) => phone.begin(command, { blind: true });
  const [{ sheet, favorites }] = campaign.sample.characters;
  await blind({ action: "load-character", document: { name: "Zyxw", sheet, favorites }, override: true });
  await blind({ action: "add-effect", name: "Zyxw's mark", at: "mage" });
  await gm.command("gm note", { text: "Zyxw is watching", secret: true });
  await phone.begin({ action: "add-scene", name: "Zyxw's lair" });
  // The GM's own card, question and sheet, with a cast that stays under way.
  const card = await gm.command("favorite", { as: "Zyxw", name: Object.keys(favorites)[0], at: "Guard", secret: true });
  expect((await gm.click(card, "Enter my dice")).content).toContain("Zyxw");
  expect((await gm.command("table")).content).toContain("Zyxw");
}

/** All that is sent to the channel and to anyone but the GM, while the same evening is played. */
async function evening(ruleset, hasSecrets) {
  let dice;
  const world = await testWorld({ server: { random: (sides) => dice(sides) } });
  const table = await world.table(ruleset.id);
  const { gm, phone, messages } = table;
  const [ana, eve] = [await table.seat("Ana", "Cinder"), world.person("Eve", table.channel)];
  const [favorite] = Object.keys(ruleset.campaign.sample.characters[0].favorites);
  const { sheet } = ruleset.campaign.sample.characters.find(({ id }) => id === "guard");
  const other = ruleset.campaign.sample.characters.at(-1).sheet;

  dice = seededRandom(1);
  // The players know this one by name alone.
  const document = { name: "Stranger", side: "neutral", sheet: hasSecrets ? other : sheet };
  await phone.order({
    type: "begin",
    id: "the-stranger",
    command: { action: "load-character", document, override: true },
  });
  await world.bot.settled();
  if (hasSecrets) await secretly(table, ruleset);
  else await gm.command("table");

  dice = seededRandom(2);
  await ana.suggest("cast", { at: "" });
  await ana.suggest("drop", { spell: "" });
  await ana.suggest("gm start-scene", { scene: "" });
  await eve.suggest("play", { character: "" });
  for (const character of ["Stranger", "Cinder", "Lurker"]) await ana.command("sheet", { character });
  await ana.command("favorite", { name: favorite, at: "Stranger" });
  await ana.command("favorite", { name: favorite, at: "zyxw" });
  await ana.click(await ana.command("favorite", { name: favorite, at: "Guard" }), "Roll");
  await playOut(table, { Ana: ana, GM: gm }, ({ command }) => command.as === "mage");
  await eve.click(
    messages().findLast((message) => controlsOf(message).length === 1),
    "Working",
  );
  await gm.command("gm start-fight", { at: "Cinder" });
  await playOut(table, { Ana: ana, GM: gm }, ({ command }) => command.action === "start-fight");
  await ana.command("waiting");
  await gm.command("gm note", { text: "The Stranger left" });
  await gm.command("gm recap");
  expect(messages().at(-1).content).toMatch(/^## .*session 1.*\*\*Note:\*\* The Stranger left/s);
  expect((await gm.command("gm recap", { secret: true })).content.includes("Zyxw is watching")).toBe(hasSecrets);

  const sent = world.discord.requests.filter(({ path }) => !path.includes(`token-${gm.id}`));
  // What goes to one place is in order. How that falls among the others is up to the network.
  const to = (place) => sent.filter(({ path }) => path.includes(place));
  return comparable(
    ["/channels/", `token-${ana.id}`, `token-${eve.id}`]
      .flatMap(to)
      .map((one) => JSON.stringify(one))
      .join("\n"),
  );
}

test.each(rulesets)("the secrets of a $name table leave no trace in Discord", async (ruleset) => {
  const [plain, secret] = await Promise.all([evening(ruleset, false), evening(ruleset, true)]);
  expect(secret).toBe(plain);
  expect(secret).not.toContain("Zyxw");
  expect(secret).toMatch(/POST.*\/channels\/.*Stranger/);
});
