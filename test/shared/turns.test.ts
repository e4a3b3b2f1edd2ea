import { describe, expect, test } from "vitest";
import { sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

/** Whose turns the players see, over the next few. */
async function nextTurns({ gm, ana }, count) {
  const names = [];
  for (let left = count; left > 0; left--) {
    await gm.begin("next-turn");
    const { characters, clock } = ana.sight.state;
    names.push(characters[clock.turn]?.name);
  }
  return names;
}

const addLurker = ({ gm }) => gm.begin("add-character", { name: "Lurker" }, { blind: true });

describe("a hidden character", () => {
  test.each([0, 1])("who is added after %i turns leaves no gap in them", async (taken) => {
    const table = await sharedTable(toy);
    const first = await nextTurns(table, taken);
    await addLurker(table);
    expect([...first, ...(await nextTurns(table, 4 - taken))]).toEqual(["Constable", "Nettle", "Constable", "Nettle"]);
  });

  test("joins the order on being revealed, and leaves it on being hidden", async () => {
    const table = await sharedTable(toy);
    await addLurker(table);
    await nextTurns(table, 1);
    await table.gm.order({ type: "show", part: "characters", which: "Lurker", shown: "usual" });
    expect(await nextTurns(table, 3)).toEqual(["Lurker", "Nettle", "Constable"]);
    await table.hide("Lurker");
    expect(await nextTurns(table, 2)).toEqual(["Nettle", "Constable"]);
  });

  test("joins the order when the GM gives them a turn", async () => {
    const table = await sharedTable(toy);
    await addLurker(table);
    await table.gm.begin("next-turn", { at: "Lurker" });
    expect(await nextTurns(table, 5)).toEqual(["Constable", "Nettle", "Constable", "Nettle", undefined]);
  });
});
