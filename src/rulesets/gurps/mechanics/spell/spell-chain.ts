import { type Chance, done } from "../../../../dice/chance.js";
import { about, say } from "../../../../engine/facts/facts.js";
import { count, type Line, line } from "../../../../engine/facts/working.js";
import { pointsOf, successesOf } from "../../dice/success.js";
import { effectRules } from "../../reference/rules.js";
import { damageLines, damageRoll, stunReminders } from "../damage.js";
import { rollDrain } from "../drain.js";
import { type Karma, type Kept, rollCast, rollWithKarma } from "../karma.js";
import type { Casting } from "./casting.js";
import { jinx } from "./jinx.js";
import { defend, resist } from "./opposition.js";
import { type SpellResult, spellEffects } from "./spell-result.js";

function effectLines({ targets, attack, spell }: Casting, nets: readonly number[], rolled: number): Line[] {
  return targets.flatMap((target, index) => {
    const points = nets[index] ?? 0;
    const prefix = targets.length > 1 ? say`${target.name}: ` : "";
    if (points === 0) return [];
    if (attack) {
      const stun = target.id ? [] : stunReminders(prefix, target, attack, rolled, points);
      return [...damageLines(prefix, target, attack, rolled, points), ...stun];
    }
    if (spell.effect?.kind === "healing")
      return [about("caster", line(effectRules.healing, say`${prefix}Each net point heals 1 HT.`))];
    const successes = about(
      "caster",
      line(
        effectRules.successes,
        say`${prefix}${points} net is ${count(successesOf(points), "success", "successes")}.`,
      ),
    );
    if (!spell.effect) return [successes];
    const effect = spell.effect.kind === "armor" ? "Each success gives 1 DR." : "The trait moves by the spell's step.";
    return [successes, about("caster", line(effectRules.otherEffects, effect))];
  });
}

function takeEffect(casting: Casting, nets: readonly number[], karma: Karma): Chance<Kept> {
  const { attack } = casting;
  const damage =
    attack && nets.some((points) => points > 0) ? rollWithKarma(damageRoll(attack), karma) : done({ rolled: 0, karma });
  return damage.explain(({ rolled }) => effectLines(casting, nets, rolled));
}

/** Spell Defense, resistance, damage and drain. `spent` is by whom Karma has been spent against the spell so far. */
function afterCast(casting: Casting, cast: Kept, spent: readonly string[]): Chance<SpellResult> {
  return defend(casting, pointsOf(casting.test, cast.rolled), spent).step(({ points: defended, rolledBy, spenders }) =>
    resist(casting, defended, spenders).step(({ nets, spenders: opposingKarma }) =>
      takeEffect(casting, nets, cast.karma).step((damage) => {
        const effects = spellEffects(casting, { cast: cast.rolled, defended, nets, damage: damage.rolled });
        return rollDrain(casting.drain, damage.karma).map((cost) => ({
          ...effects,
          ...cost,
          ...(opposingKarma.length > 0 && { opposingKarma }),
          ...((casting.caster.isOpen || casting.defenses.some(({ decider }) => decider)) && { defendedBy: rolledBy }),
        }));
      }),
    ),
  );
}

/** Odds come from the kernel, so nothing here needs to merge. */
export function spellChain(casting: Casting): Chance<SpellResult> {
  return rollCast("Casting", casting.test, casting.karma).step(({ rolled: own, karma }) =>
    jinx(casting, own).step(({ rolled, spenders }) => afterCast(casting, { rolled, karma }, spenders)),
  );
}
