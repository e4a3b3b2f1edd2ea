import { expect, test } from "vitest";
import { adeptPowers, augment, spells } from "../../content/index.js";
import { explainEffect } from "./plain-words.js";

const numbers = { knowledge: 2, characteristic: 4, damage: 8 };
const [attack] = spells;

test("an effect is told in the caster's own numbers", () => {
  const fire = attack.effects.find(({ id }) => id === "fire");
  expect(explainEffect(attack, fire, numbers)).toBe(
    "Spend 2 advantage, and they burn for 2 rounds, at 8 damage a round.",
  );
});

test("no effect or power leaves a rating or a quality for the player to look up", () => {
  const all = [...spells, { ...augment, effects: adeptPowers }];
  const told = all.flatMap((spell) => spell.effects.map((effect) => explainEffect(spell, effect, numbers)));
  expect(told.filter((text) => /Knowledge|rated|Ensnare|Stun|Breach|Accurate|Knockdown/.test(text))).toEqual([]);
});
