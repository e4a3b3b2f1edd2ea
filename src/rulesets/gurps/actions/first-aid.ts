import { type Chance, done, roll } from "../../../dice/index.js";
import { defineAction, type Measures, type Plan, type Situation } from "../../../engine/actions/index.js";
import { about, count, line, type Modifier, modifier, type Sentence, say, total } from "../../../engine/facts/index.js";
import { integer, withDefault } from "../../../engine/fields/index.js";
import { type Critical, pools, refuseIfHopeless, sides } from "../dice/success.js";
import { rollModifier } from "../mechanics/caster.js";
import { makeDamageDice } from "../mechanics/damage.js";
import { type Roller, rollForSuccess, targetLine } from "../mechanics/success-roll.js";
import { aidRules } from "../reference/fight-rules.js";
import { rollRules } from "../reference/rules.js";

const modernTechLevel = 8;
const bandaging = { points: 1, minutes: 30 };
export const botchInjury = 2;

const fields = {
  modifier: rollModifier("Any other modifier on the roll."),
  techLevel: withDefault(
    integer({ label: "Tech level", help: "The tech level of the care.", min: 6, max: 16 }),
    modernTechLevel,
  ),
};

export interface FirstAidParts {
  readonly medic: Roller;
  /** Without these the wounds are only bandaged. */
  readonly skillTerms?: readonly Modifier[];
  /** The injury that nobody has seen to. */
  readonly untreated: number;
}

export interface FirstAidResult {
  readonly success: boolean;
  readonly critical: Critical;
  readonly healed: number;
  readonly minutes: number;
  readonly karmaSpent: number;
}

const measures = {
  success: { kind: "chance", label: "Success", of: (result) => result.success },
  healed: { kind: "number", label: "Healed", of: (result) => result.healed },
} as const satisfies Measures<FirstAidResult>;

function describe({ id, name }: Roller, { success, critical, minutes }: FirstAidResult): Sentence[] {
  const care = success ? "gives first aid" : critical === "failure" ? "makes the wounds worse" : "bandages the wounds";
  return [about(id, say`${name} ${care}, which takes ${minutes} minutes.`)];
}

export const firstAid = defineAction<
  typeof fields,
  FirstAidResult,
  typeof measures,
  "check" | "healed",
  never,
  FirstAidParts
>({
  summary: "Treat the wounds of a fight, and give back the hit points.",
  fields,
  rolls: { check: "Three faces or their total.", healed: "The one die of hit points." },
  adjustable: { check: "the target" },
  measures,
  examples: [],
  plan(situation: Situation<typeof fields, FirstAidParts>, context): Plan<FirstAidResult, typeof measures> {
    const { medic, skillTerms, untreated } = situation;
    const plan = (chance: Chance<FirstAidResult>): Plan<FirstAidResult, typeof measures> => ({
      title: "First Aid",
      chance,
      describe: (result) => describe(medic, result),
    });
    const bandaged = { success: false, healed: Math.min(bandaging.points, untreated), minutes: bandaging.minutes };
    if (!skillTerms) return plan(done({ ...bandaged, critical: "none", karmaSpent: 0 }));

    const [adds, minutes] = situation.techLevel < modernTechLevel ? [-1, 20] : [0, 10];
    const terms = [
      ...skillTerms,
      modifier(rollRules.situation, "modifier", situation.modifier),
      ...context.adjustments("check"),
    ];
    const spec = { id: "check", label: "First Aid", rule: aidRules.firstAid, terms };
    refuseIfHopeless("First Aid", total(terms), context);
    context.explain(targetLine(medic, spec, "check"));
    const die = roll({ id: "healed", by: medic.id, label: `Hit points (${makeDamageDice(1, adds)})`, pool: pools[1] });
    return plan(
      rollForSuccess(medic, spec).step(({ success, critical, karmaSpent }): Chance<FirstAidResult> => {
        if (critical === "failure") return done({ success, critical, healed: 0, minutes, karmaSpent });
        if (!success) return done({ ...bandaged, critical, karmaSpent });
        return (critical === "success" ? done(sides) : die)
          .map((face) => Math.max(1, face + adds))
          .explain((points) => [
            about(medic.id, line(aidRules.firstAid, `It heals up to ${count(points, "hit point")}.`)),
          ])
          .map((points) => ({ success, critical, healed: Math.min(points, untreated), minutes, karmaSpent }));
      }),
    );
  },
});
