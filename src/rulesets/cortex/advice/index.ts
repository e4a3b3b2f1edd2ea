import type { Shares } from "../../../engine/actions/index.js";
import {
  type Advance,
  type Asked,
  type Candidate,
  defineAdvisor,
  expected,
  type Stakes,
  type Variant,
  wholeNumbers,
} from "../../../engine/advice/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { parseFields } from "../../../engine/fields/index.js";
import type { CortexCharacter, CortexShapes, CortexView } from "../campaign/shapes.js";
import { foreseeHarm } from "../campaign/traits/harm.js";
import { namePool } from "../dice/pool.js";
import { d12, nameOf, noDie, type RankName, rankOf } from "../dice/ranks.js";
import { policies } from "../mechanics/assigning/policies.js";
import { castingFields } from "../mechanics/fields.js";
import { collapseOdds, setupOf } from "./collapse.js";
import { streetMage } from "./street-mage.js";

const { policy, plotPoints, pool, magic } = castingFields;
const mostSpent = plotPoints.control.kind === "integer" ? plotPoints.control.max : 0;

const stepsOf = (die: string): number => rankOf(die as RankName);

/** The input's plot points are the most to spend, so every smaller number is an option too. */
function variants({ input, participants }: Asked<CortexShapes>): Variant[] {
  const given = parseFields({ policy, plotPoints }, input);
  const inHand = participants?.actor.status.plotPoints ?? given.plotPoints;
  const most = Math.min(inHand, input.plotPoints === undefined ? mostSpent : given.plotPoints);
  return wholeNumbers(0, most).flatMap((spends) =>
    (input.policy === undefined ? policies : [given.policy]).map(({ id }, order) => ({
      label: `${capitalized(id)}${spends > 0 ? `, up to ${count(spends, "plot point")}` : ""}`,
      pick: { policy: id, plotPoints: spends },
      spends,
      size: [spends, order],
    })),
  );
}

function takeOutChance(effect: Shares, view: CortexView, target: CortexCharacter): number {
  return expected(
    effect,
    (die) => stepsOf(die) !== noDie && foreseeHarm(view, target, "stress", stepsOf(die)).overwhelms,
  );
}

function weigher(asked: Asked<CortexShapes>): (candidate: Candidate) => Stakes {
  const { participants, action } = asked;
  const collapseOf = participants && collapseOdds(asked, participants);
  return (candidate) => {
    const setup = setupOf(candidate.prepared);
    const { success, effect, drain } = candidate.odds as { success?: number; effect: Shares; drain: Shares };
    if (!setup) return { success };
    const [strength, cost] = [expected(effect, stepsOf), expected(drain, stepsOf)];
    const attacks = setup.aim?.purpose === "attack";
    return {
      success,
      ...(attacks && { harm: strength }),
      ...(attacks &&
        participants?.target && { takeOut: takeOutChance(effect, participants.view, participants.target) }),
      ...(action === "conjure" && { force: expected(effect, (die) => Math.min(d12, stepsOf(die))) }),
      drain: cost,
      cost,
      ...collapseOf?.(candidate),
    };
  };
}

function stepUp(label: string, path: readonly string[], die: RankName | undefined): Advance[] {
  if (die === undefined || rankOf(die) >= d12) return [];
  const to = nameOf(rankOf(die) + 1);
  return [{ label: `${label} ${die} → ${to}`, path, to }];
}

function advances({ input, participants }: Asked<CortexShapes>): Advance[] {
  if (!participants) {
    const given = parseFields({ pool, magic }, input);
    // The Magic aspect is both a die of the pool and a rating, so plain input has no one step for it.
    const others = given.pool.filter((_, index) => index !== given.pool.indexOf(given.magic));
    return [...new Set(others)].flatMap((size) =>
      stepUp("A", ["pool"], nameOf(size)).map((advance) => ({
        ...advance,
        to: namePool(given.pool.with(given.pool.lastIndexOf(size), size + 1)),
      })),
    );
  }
  const { sheet } = participants.actor;
  return [
    ...stepUp("Magic", ["magic"], sheet.magic),
    ...(["approaches", "skills", "aspects", "specializations", "assets"] as const).flatMap((set) =>
      Object.entries(sheet[set]).flatMap(([name, die]) => stepUp(name, [set, name], die)),
    ),
    ...Object.entries(sheet.signatureAssets).flatMap(([name, { die }]) =>
      stepUp(name, ["signatureAssets", name, "die"], die),
    ),
  ];
}

const chosen = ["policy", "plotPoints"];

export const advisor = defineAdvisor<CortexShapes>({
  chooses: { spell: chosen, conjure: chosen },
  costs: ["trauma", "drain", "plotPoints", "botch", "hitches"],
  terms: () => ({
    harm: "Stress (steps)",
    force: "Force (steps)",
    drain: "Drain (steps)",
    cost: "Drain (steps)",
  }),
  repeating:
    "The cast is repeated against the same opposition, which the caster's growing stress joins. Later casts spend no plot points, and hitches bring nothing that hinders.",
  variants,
  weigher,
  advances,
  streetMage,
});
