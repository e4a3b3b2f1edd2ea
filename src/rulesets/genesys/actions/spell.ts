import type { Arithmetic } from "../../../dice/arithmetic.js";
import { type Distribution, transform } from "../../../dice/distribution.js";
import { defineAction, type Plan } from "../../../engine/actions/action.js";
import { type Figures, type Measures, type Spread, spreadOf } from "../../../engine/actions/figures.js";
import { about, openly } from "../../../engine/facts/facts.js";
import { changes } from "../dice/pool.js";
import { checkMeasures, checkOdds, typedSymbols } from "../dice/roll.js";
import { describeCast } from "../mechanics/casting/describe.js";
import { titleOf } from "../mechanics/casting/design.js";
import { spellFields } from "../mechanics/casting/fields.js";
import { type Casting, planCasting } from "../mechanics/casting/plan.js";
import { resolveCasting, type SpellResult } from "../mechanics/casting/resolve.js";
import { type Yields, yieldsOf } from "../mechanics/casting/yields.js";
import { injuryAdjustable, injuryRolls } from "../mechanics/injury.js";
import { menuChoices } from "../mechanics/spending/menu.js";

const measures = {
  ...checkMeasures,
  damage: { kind: "number", label: "Damage", of: (result) => result.damage },
  wounds: { kind: "number", label: "Wounds past soak", of: (result) => result.wounds },
  strainDealt: { kind: "number", label: "Strain dealt", of: (result) => result.strainDealt },
  reduction: { kind: "number", label: "Damage reduction", of: (result) => result.reduction },
  woundsHealed: { kind: "number", label: "Wounds healed", of: (result) => result.healed?.wounds },
} as const satisfies Measures<SpellResult>;

function yieldOdds<N>(
  math: Arithmetic<N>,
  casting: Casting,
  { outcomes, total }: Distribution<number, N>,
): { [Key in keyof Yields]: Spread<N> } {
  const yields = {
    outcomes: outcomes.map(([successes, ways]) => [yieldsOf(casting, successes), ways] as const),
    total,
  };
  const names = Object.keys(yieldsOf(casting, 0)) as (keyof Yields)[];
  return Object.fromEntries(
    names.map((name) => [
      name,
      spreadOf(
        math,
        transform(math, yields, (one) => one[name] ?? 0),
      ),
    ]),
  );
}

export function planOf(casting: Casting): Plan<SpellResult, typeof measures> {
  return {
    title: about("caster", titleOf(casting), casting.attack && openly(casting.spell.name)),
    setup: casting,
    chance: resolveCasting(casting),
    describe: (result) => describeCast(casting, result),
    kernel<N>(math: Arithmetic<N>): Figures<typeof measures, N> {
      const { figures, successes } = checkOdds(math, casting.check);
      return { ...figures, ...yieldOdds(math, casting, successes) };
    },
  };
}

export const spell = defineAction({
  summary: "Cast a spell, or call up an adept's powers.",
  fields: spellFields,
  rolls: {
    check: typedSymbols,
    ...injuryRolls,
    resist: "The target's check against poison or Terror, typed as the spell's is.",
  },
  choices: menuChoices,
  adjustable: { ...changes, damage: "an Attack's base damage", soak: "the target's soak", ...injuryAdjustable },
  measures,
  examples: [
    {
      about: "A fire bolt at a guard, which sets him alight",
      input: {
        spell: "attack",
        skill: "arcana",
        characteristic: 4,
        ranks: 2,
        knowledge: 2,
        effects: ["fire"],
        targetSoak: 3,
      },
      dice: { check: "sssaaah" },
      choices: { spend: ["burn"] },
    },
    { about: "A shaman heals a friend", input: { spell: "heal", skill: "primal", characteristic: 3, ranks: 1 } },
    {
      about: "An adept readies for a fight",
      input: { spell: "augment", skill: "qi", characteristic: 3, ranks: 2, effects: ["mystic-armor"] },
    },
    { about: "A Barrier, by an apprentice", input: { spell: "barrier", skill: "arcana", characteristic: 2, ranks: 1 } },
  ],
  plan: (input, context) => planOf(planCasting(input, context)),
});
