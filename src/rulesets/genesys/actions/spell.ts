import type { Arithmetic } from "../../../dice/index.js";
import { defineAction, type Figures, type Measures, type Plan } from "../../../engine/actions/index.js";
import { about, openly } from "../../../engine/facts/index.js";
import { changes, checkMeasures, checkOdds, plainRoller, spreadsOf, typedSymbols } from "../dice/index.js";
import { harmMeasures, plainFoe } from "../mechanics/casting/attack.js";
import { describeCast } from "../mechanics/casting/describe.js";
import { titleOf } from "../mechanics/casting/design.js";
import { spellFields } from "../mechanics/casting/fields.js";
import { type Casting, planCasting } from "../mechanics/casting/plan.js";
import { resolveCasting, type SpellResult } from "../mechanics/casting/resolve.js";
import { yieldsOf } from "../mechanics/casting/yields.js";
import { injuryAdjustable, injuryRolls } from "../mechanics/injury.js";
import { menuChoices } from "../mechanics/spending/menu.js";

const measures = {
  ...checkMeasures,
  ...harmMeasures,
  reduction: { kind: "number", label: "Damage reduction", of: (result) => result.reduction },
  woundsHealed: { kind: "number", label: "Wounds healed", of: (result) => result.healed?.wounds },
} as const satisfies Measures<SpellResult>;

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
  // A campaign checks the casting against its targets before the roll and applies it after, so it is the one part.
  fromFlags: (flags, context) => ({
    casting: planCasting(flags, { roller: plainRoller(), foe: plainFoe, inCampaign: false }, context),
  }),
  plan: ({ casting }): Plan<SpellResult, typeof measures, Casting> => ({
    title: about("caster", titleOf(casting), casting.attack && openly(casting.spell.name)),
    setup: casting,
    chance: resolveCasting(casting),
    describe: (result) => describeCast(casting, result),
    kernel<N>(math: Arithmetic<N>): Figures<typeof measures, N> {
      const { figures, rolls } = checkOdds(math, casting.check, casting.attack?.allyEngaged);
      return Object.assign(
        {},
        figures,
        spreadsOf(math, rolls, (rolled) => yieldsOf(casting, rolled)),
      );
    },
  }),
});
