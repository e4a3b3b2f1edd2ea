// A waiting cast is not run again after a command that cannot change it, and no seat can tell.
import { expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.js";
import { genesys } from "../../src/rulesets/genesys/index.js";
import { rulesets } from "../../src/rulesets/index.js";
import { sharedTable } from "../support/shared.js";

test("a cast is run again only when something that it has read changes", async () => {
  let runs = 0;
  const { moves } = genesys.campaign;
  const run = (...given) => {
    runs++;
    return moves.spell.run(...given);
  };
  const counted = {
    ...genesys,
    campaign: { ...genesys.campaign, moves: { ...moves, spell: { ...moves.spell, run } } },
  };
  const { ana, edit } = await sharedTable(counted);
  await ana.begin("spell", { as: "mage", at: "guard", spell: "attack" }, { typed: true });
  await edit("guard", "wounds=1");
  const [before, { dice }] = [runs, ana.cast.asking.question];
  await edit("guard", "wounds=2");
  await edit("wage-mage", "strain=2");
  expect(runs).toBe(before);
  await edit("mage", "intellect=5");
  expect(ana.cast.asking.question.dice).toHaveLength(dice.length + 1);
});

test.each(rulesets)("in $name, waiting casts read as they do at a table that is opened afresh", async (ruleset) => {
  const random = seededRandom(3);
  const pick = (list) => list[random(list.length) % list.length];
  const { gm, ana, cat, edit, restart } = await sharedTable(ruleset);
  const [favorite] = Object.values(gm.sight.state.characters.mage.favorites);
  await ana.begin(favorite.action ?? "spell", { ...favorite, as: "mage", at: "guard" }, { typed: true });
  const seen = () => [gm, ana, cat].map(({ sight }) => sight.casts);
  let edits = 0;
  for (let round = 0; round < 12 && gm.cast?.asking; round++) {
    for (let count = 0; count < 3; count++) {
      const { id, sheet, status } = gm.sight.state.characters[pick(["mage", "guard"])];
      const [key, value] = pick(Object.entries({ ...sheet, ...status }).filter(([, one]) => typeof one === "number"));
      await edit(id, `${key}=${value + 1}`).then(
        () => edits++,
        (error) => expect(error.name).toBe("LeylineError"),
      );
    }
    const kept = seen();
    await restart();
    expect(kept).toEqual(seen());
    if (round % 3 === 2 && gm.cast?.asking) await gm.reply("answer");
  }
  expect(edits).toBeGreaterThan(4);
});
