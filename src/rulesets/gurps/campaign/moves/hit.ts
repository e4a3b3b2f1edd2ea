import { quote } from "../../../../dice/index.js";
import { reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { say } from "../../../../engine/facts/index.js";
import { forOneRoll, toggle, withDefault, word, written } from "../../../../engine/fields/index.js";
import { armorLines, basicDamage, makeDamageDice, pastArmor, physicalTypes } from "../../mechanics/damage.js";
import { type DamageDice, damagePool, mostDice, parseDamageDice } from "../../mechanics/weapons.js";
import { checkTrack, harm } from "../harm.js";
import { explainDr } from "../opponents.js";
import { shapes } from "../shapes.js";
import { drOf } from "../traits.js";

function parseDamage(typed: string): DamageDice {
  const bare = typed.replace(/\s/g, "");
  if (/^\d{1,3}$/.test(bare)) return { dice: 0, adds: Number(bare) };
  return (
    parseDamageDice(typed) ??
    reject(`${quote(typed)} is not damage. Give a number under 1000, or up to ${mostDice} dice, as in 7 or 2d+1.`)
  );
}

export const hit = defineMove(shapes, {
  name: "Mundane hit",
  summary: "Deal mundane damage, through DR and with all that follows.",
  at: "Who is hit.",
  fields: {
    damage: forOneRoll(
      written({
        label: "Damage",
        help: "The damage before DR, as a number or as dice.",
        placeholder: "DAMAGE",
        examples: ["7", "2d+1", "1d-2"],
        parse: parseDamage,
      }),
    ),
    damageType: withDefault(
      word({ label: "Damage type", help: "The type of damage.", words: physicalTypes }),
      "crushing",
    ),
    ignoreDr: forOneRoll(toggle({ label: "Ignore DR", help: "Armor does not help, as against poison." })),
    fatigue: forOneRoll(
      toggle({ label: "Fatigue", help: "It comes off fatigue, whatever the DR, as after a forced march." }),
    ),
  },
  rolls: { damage: "The faces or their total, before the constant is added." },
  examples: [
    { about: "A pistol shot at the mage", input: { at: ["mage"], damage: "2d+1" } },
    { about: "A blade, with the dice already rolled", input: { at: ["guard"], damage: "7", damageType: "cutting" } },
  ],
  run(game, request): void {
    const person = request.target();
    const { input } = request;
    const { dice, adds } = input.damage;
    const track = input.fatigue ? "fatigue" : "injury";
    checkTrack(person, track);
    const type = input.fatigue ? "crushing" : input.damageType;
    const isArmored = !input.fatigue && !input.ignoreDr;
    const dr = isArmored ? drOf(game, person, type) : 0;
    const label = `Damage (${makeDamageDice(dice, adds)})`;
    const rolled = dice === 0 ? 0 : game.roll({ id: "damage", by: "gm", label, pool: damagePool(dice) });
    const damage = basicDamage({ adds, type }, rolled);
    if (isArmored) explainDr(game, person, type);
    game.explain(...armorLines("", type, damage, dr, person.id));
    const amount = pastArmor(type, damage, dr);
    harm(game, person, { amount, track }, "blow", say`${person} takes ${amount || "no"} ${track}`);
  },
});
