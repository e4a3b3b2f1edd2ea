import { about, say } from "../../../engine/facts/facts.js";
import { line, modifier } from "../../../engine/facts/working.js";
import { forOneRoll, toggle } from "../../../engine/fields/fields.js";
import { isHarmful, type Sphere, type Yield } from "../content/spells.js";
import { poolOf } from "../dice/pool.js";
import { nameSuccesses } from "../dice/successes.js";
import { throwFor } from "../mechanics/skill-roll.js";
import { playRules } from "../reference/campaign-rules.js";
import { diceRules, switches } from "../reference/rules.js";
import { accepts } from "./consent.js";
import { rollBy } from "./rolls.js";
import type { MegaCharacter, MegaGame, Rolled } from "./shapes.js";
import { attributeNow } from "./traits.js";

export const willingField = forOneRoll(
  toggle({
    label: "Willing",
    help: `The targets do not resist, with the switch ${switches.resistedSpells.id}.`,
  }),
);

interface Aim {
  readonly caster: MegaCharacter;
  readonly targets: readonly MegaCharacter[];
  readonly yields: Yield | undefined;
}

/** Who rolls against a spell, if anyone does. `input` is read only where it matters. */
export function resisterOf(
  game: MegaGame,
  { caster, targets, yields }: Aim,
  input: { willing: boolean },
): MegaCharacter | undefined {
  const able = targets.filter((target) => target !== caster && target.condition === "active");
  if (yields === "enhancement" || able.length === 0) return undefined;
  if (!game.isOn(switches.resistedSpells)) return undefined;
  const unwilling = input.willing ? able.filter((target) => !accepts(game, caster, target, isHarmful(yields))) : able;
  if (unwilling.length === 0) return undefined;
  const power = (target: MegaCharacter): number => attributeNow(game, target, "power");
  const strongest = unwilling.reduce((best, target) => (power(target) > power(best) ? target : best));
  if (power(strongest) === 0) return undefined;
  if (able.length > 1)
    game.explain(about([caster, ...able], line(playRules.oneResists, say`${strongest} resists for all.`)));
  return strongest;
}

export function skillToResist({ sheet }: MegaCharacter, sphere: Sphere | undefined): number {
  return (sphere && sheet.spheres[sphere]) ?? 0;
}

/** What is left of a spell that was rolled earlier, once it is resisted. Potency goes first, then further targets. */
export function resistRolled(
  game: MegaGame,
  caster: MegaCharacter,
  resister: MegaCharacter,
  rolled: Rolled,
): Rolled | undefined {
  const { taskNumber, sphere, potency, extraTargets, amount, yields } = rolled;
  if (taskNumber === undefined) {
    game.refuse(diceRules.resistance, "This stored spell has no task number to resist against. Set its taskNumber.");
    return rolled;
  }
  const task = rollBy(game, resister, "power", {
    label: "Resistance",
    rule: diceRules.resistance,
    skill: skillToResist(resister, sphere),
    taskNumber: [modifier(diceRules.resistance, "spell", taskNumber)],
  });
  const successes = game.roll({ id: "resist", by: resister.id, label: task.label, pool: poolOf(throwFor(task, game)) });
  const stopped = successes > potency + extraTargets;
  const resisted = say`${resister} resists with ${nameSuccesses(successes)}${stopped ? ", which stops the spell" : ""}.`;
  const toCaster = successes > 0 ? about(caster, `Resistance ${stopped ? "stops" : "weakens"} the spell.`) : undefined;
  game.report(about(resister, resisted, toCaster));
  if (stopped) return undefined;
  const weakened = Math.min(potency, successes);
  return {
    ...rolled,
    potency: potency - weakened,
    extraTargets: extraTargets - (successes - weakened),
    amount: yields === "damage" ? Math.max(0, amount - weakened) : amount,
  };
}
