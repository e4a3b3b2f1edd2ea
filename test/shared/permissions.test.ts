import { describe, expect, test } from "vitest";
import { orderSchema } from "../../src/table/shared/protocol.js";
import { describeActions, whoMay } from "../support/permissions.js";
import { sharedTable } from "../support/shared.js";
import { toy } from "../support/toy.js";

describe("orders", () => {
  const charm = { action: "spell", as: "mage", kind: "charm" };
  const asked = ({ gm }) => ({ cast: gm.cast.id, ask: gm.cast.asking.ask });
  const missByOne = async ({ ana }) => {
    await ana.begin("spell", charm, { typed: true });
    await ana.answer("charm", 4);
  };
  const glow = ({ run }) => run(charm, { dice: { charm: 8 } });
  const edit = ({ ana }) => ana.begin("edit-character", { at: "mage", edits: ["knack=3"] });
  const openGuard = ({ gm }) => gm.order({ type: "show", part: "characters", which: "guard", shown: "open" });
  const cases = [
    ["begin", "gm ana", () => ({ command: charm })],
    ["begin", "gm", () => ({ command: charm, blind: true })],
    ["begin", "gm", () => ({ command: { ...charm, override: true } })],
    ["begin", "gm", () => ({ command: { ...charm, switches: ["easy-charms"] } })],
    ["begin", "gm", () => ({ command: { ...charm, knack: 9 } })],
    ["begin", "gm", () => ({ command: { ...charm, as: "guard" } })],
    [
      "begin",
      "gm ana",
      () => ({ command: { action: "next-turn" } }),
      ({ gm }) => gm.begin("next-turn", { at: "mage" }),
    ],
    ["begin", "gm", () => ({ command: { action: "add-character", name: "Copy", at: "guard" } })],
    [
      "begin",
      "gm",
      () => ({ command: { as: "mage", favorite: "Cheat" } }),
      ({ ana }) =>
        ana.begin("load-character", {
          document: { id: "mage", name: "Nettle", favorites: { Cheat: { kind: "charm", switches: ["easy-charms"] } } },
        }),
    ],
    ["begin", "gm ana", () => ({ command: { action: "end-effect", effect: "glow" } }), glow],
    ["answer", "gm ana", asked, missByOne],
    ["finish", "gm ana", asked, missByOne],
    ["back", "gm ana", asked, (table) => missByOne(table).then(() => table.ana.answer("push", "burn-candle"))],
    ["cancel", "gm ana", ({ gm }) => ({ cast: gm.cast.id }), ({ ana }) => ana.begin("spell", charm, { typed: true })],
    ["cancel", "gm", ({ gm }) => ({ cast: gm.cast.id }), missByOne],
    ["discard-dice", "gm", () => ({ key: "spell/mage" })],
    ["undo", "gm ana", ({ gm }) => ({ entry: gm.last.id }), edit],
    ["undo", "gm", ({ gm }) => ({ entry: gm.last.id, keepDice: true }), edit],
    ["redo", "gm", () => ({}), (table) => edit(table).then(() => table.gm.undo())],
    ["show", "gm", () => ({ part: "characters", which: "guard", shown: "open" })],
    ["play", "gm", () => ({ character: "guard", seat: "ben" })],
    ["play", "gm ben", () => ({ character: "guard", seat: "ben" }), openGuard],
    ["play", "gm", () => ({ character: "mage", seat: "ben" })],
    ["play", "gm ana", () => ({ character: "mage", seat: null })],
    ["reveal", "gm", ({ gm }) => ({ entry: gm.last.id })],
    ["edit-seat", "gm cat", () => ({ seat: "cat", name: "Kit" })],
    ["edit-seat", "gm", () => ({ seat: "cat", role: "player" })],
    ["remove-seat", "gm ben", () => ({ seat: "ben" })],
  ];

  test("the table covers every kind", () => {
    const kinds = orderSchema.options.map(({ shape }) => shape.type.value);
    expect([...new Set(cases.map(([type]) => type))]).toEqual(kinds);
  });

  test.each(cases)("%s is allowed to: %s (%#)", async (type, allowed, rest, before) => {
    const setUp = async () => {
      const table = await sharedTable(toy);
      await before?.(table);
      return table;
    };
    expect(await whoMay(setUp, (seat, table) => seat.order({ type, ...rest(table) }))).toBe(allowed);
  });
});

describeActions(toy, ["spell"]);
