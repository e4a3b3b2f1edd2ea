import { expect, test } from "vitest";
import { createLeyline } from "../../../engine/library/leyline.js";
import { cortex } from "../index.js";

const { cast } = createLeyline([cortex]);

test("counterspelling lends the Sorcery die without a roll", () => {
  const { result, replay } = cast("cortex", { action: "counterspell", sorcery: "d10", allies: ["Rook", "Rook"] });
  expect(result).toEqual({ die: "d10", allies: ["Rook"], lasts: "until-next-turn" });
  expect(replay.dice).toEqual({});
});

test("an ally needs a name", () => {
  expect(() => cast("cortex", { action: "counterspell", sorcery: "d8", allies: [" "] })).toThrow(/empty name/);
});
