import { type Chance, done, each, numbered, roll } from "../../dice/chance.js";
import { count, type Line, line } from "../../engine/working.js";
import type { Casting } from "./casting.js";
import { damageLines, damageRoll } from "./damage.js";
import { rollDrain } from "./drain.js";
import { type Karma, type Kept, rollCast, rollWithKarma } from "./karma.js";
import { defenseRules, effectRules } from "./rules.js";
import { type SpellResult, spellEffects } from "./spell-result.js";
import { netPoints, pointsOf, successesOf, type Test, testLines, testPool } from "./success.js";

function rollAgainst(id: string, by: string, label: string, test: Test): Chance<number> {
  return roll({ id, by, label, pool: testPool })
    .explain((rolled) => testLines(test, rolled))
    .map((rolled) => pointsOf(test, rolled));
}

function subtraction(points: number, against: number, what: string): string {
  return `${count(points, "point")} less ${against} for ${what} leaves ${netPoints(points, against)}.`;
}

function defend({ defenders }: Casting, points: number): Chance<number> {
  if (points === 0 || defenders.length === 0) return done(points);
  return each(
    defenders.map(({ label, test }, index) => rollAgainst(numbered("defense", index), "defender", label, test)),
  )
    .map((margins) => Math.max(...margins))
    .explain((best) => (best > 0 ? [line(defenseRules.defense, subtraction(points, best, "Spell Defense"))] : []))
    .map((best) => netPoints(points, best));
}

function resist({ targets }: Casting, points: number): Chance<number[]> {
  return each(
    targets.map(({ name, resistance }, index) => {
      if (points === 0 || !resistance) return done(points);
      return rollAgainst(
        numbered("resist", index),
        "target",
        targets.length > 1 ? `Resistance (${name})` : "Resistance",
        resistance,
      )
        .explain((against) =>
          against > 0 ? [line(defenseRules.resistance, subtraction(points, against, "resistance"))] : [],
        )
        .map((against) => netPoints(points, against));
    }),
  );
}

function effectLines({ targets, attack, spell }: Casting, nets: readonly number[], rolled: number): Line[] {
  return targets.flatMap((target, index) => {
    const points = nets[index] ?? 0;
    const prefix = targets.length > 1 ? `${target.name}: ` : "";
    if (points === 0) return [];
    if (attack) return damageLines(prefix, target, attack, rolled, points);
    if (spell.effect?.kind === "healing") return [line(effectRules.healing, `${prefix}Each net point heals 1 HT.`)];
    const successes = line(
      effectRules.successes,
      `${prefix}${points} net is ${count(successesOf(points), "success", "successes")}.`,
    );
    if (!spell.effect) return [successes];
    const effect = spell.effect.kind === "armor" ? "Each success gives 1 DR." : "The trait moves by the spell's step.";
    return [successes, line(effectRules.otherEffects, effect)];
  });
}

function takeEffect(casting: Casting, nets: readonly number[], karma: Karma): Chance<Kept> {
  const { attack } = casting;
  const damage =
    attack && nets.some((points) => points > 0) ? rollWithKarma(damageRoll(attack), karma) : done({ rolled: 0, karma });
  return damage.explain(({ rolled }) => effectLines(casting, nets, rolled));
}

/** Cast, Spell Defense, resistance, damage and drain. Odds come from the kernel, so nothing here needs to merge. */
export function spellChain(casting: Casting): Chance<SpellResult> {
  const { test, drain } = casting;
  return rollCast("Casting", test, casting.karma).step((cast) =>
    defend(casting, pointsOf(test, cast.rolled)).step((defended) =>
      resist(casting, defended).step((nets) =>
        takeEffect(casting, nets, cast.karma).step((damage) => {
          const effects = spellEffects(casting, { cast: cast.rolled, defended, nets, damage: damage.rolled });
          return rollDrain(drain, damage.karma).map((cost) => ({ ...effects, ...cost }));
        }),
      ),
    ),
  );
}
