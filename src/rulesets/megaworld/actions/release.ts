import { type Arithmetic, collect } from "../../../dice/index.js";
import { defineAction, type Figures, figuresOf, type Measures, type Plan } from "../../../engine/actions/index.js";
import { about, type Fact, type Phrase, say } from "../../../engine/facts/index.js";
import { successWeights } from "../dice/kernel.js";
import { type Damage, damageAgainst, damageMeasures } from "../dice/odds.js";
import { nameSuccesses, resistanceThrow, rollResistance } from "../dice/successes.js";
import { adjustable, rolls } from "../mechanics/fields.js";

interface Strength extends Damage {
  readonly potency: number;
  readonly extraTargets: number;
}

export interface Release {
  readonly title: string;
  readonly spell: Strength & { readonly taskNumber: number };
  readonly resister: { readonly id: string; readonly name: Phrase; readonly power: number; readonly skill: number };
  /** The first target's. */
  readonly damageResistance?: number;
}

/** What is left of the spell. */
export interface ReleaseResult extends Strength {
  /** The target's successes. */
  readonly resisted: number;
  readonly success: boolean;
}

const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  ...damageMeasures,
} as const satisfies Measures<ReleaseResult>;

export const resistedRelease = defineAction({
  summary: "Let go of a spell that was rolled earlier, at a target who resists.",
  fields: {},
  rolls: { resist: rolls.resist },
  adjustable: { resist: adjustable.resist },
  measures,
  examples: [],
  plan({ title, spell, resister, damageResistance }: Release, context): Plan<ReleaseResult, typeof measures> {
    const thrown = resistanceThrow(context, resister.id, resister.power, spell.taskNumber, resister.skill);
    const toStop = spell.potency + spell.extraTargets + 1;

    // Potency goes first, then further targets.
    function resultOf(resisted: number): ReleaseResult {
      const success = resisted < toStop;
      const weakened = Math.min(spell.potency, resisted);
      const extraTargets = Math.max(0, spell.extraTargets - (resisted - weakened));
      const damage = spell.damage && (success ? Math.max(0, spell.damage - weakened) : 0);
      const dealt = damage === undefined ? {} : damageAgainst(damage, damageResistance);
      return { resisted, success, potency: spell.potency - weakened, extraTargets, ...dealt };
    }

    return {
      title,
      chance: rollResistance(resister.id, thrown).map(resultOf),
      describe({ resisted, success }): Fact[] {
        const whole = say`${resister.name} resists with ${nameSuccesses(resisted)}${success ? "" : ", which stops the spell"}.`;
        const toCaster = about("caster", `Resistance ${success ? "weakens" : "stops"} the spell.`);
        return [about(resister.id, whole, resisted > 0 ? toCaster : undefined)];
      },
      kernel<N>(math: Arithmetic<N>): Figures<typeof measures, N> {
        const weights = successWeights(math, { ...thrown, discards: 0, resistance: null }, toStop);
        const results = collect<ReleaseResult, N>(math, weights.total, (add) => {
          for (let resisted = 0; resisted < toStop; resisted++) add(resultOf(resisted), weights.exactly(resisted));
          add(resultOf(toStop), weights.atLeast(toStop));
        });
        return figuresOf(math, results, measures);
      },
    };
  },
});
