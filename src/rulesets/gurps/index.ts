import { defineRuleSet } from "../../engine/ruleset.js";

import { conjure } from "./actions/conjure.js";
import { banish, control } from "./actions/contests.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { blocks } from "./campaign/blocks.js";
import { armor, weapons } from "./campaign/gear.js";
import { campaign } from "./campaign/index.js";
import { spellCatalog } from "./content/spell-catalog.js";
import { totemCatalog } from "./content/totems.js";
import { bareDice } from "./dice/bare.js";
import { switches } from "./reference/switches.js";
import { data, topics } from "./reference/topics.js";

export const gurps = defineRuleSet({
  id: "gurps",
  name: "GURPS",
  summary: "Roll 3d6 under skill plus Force. The margin multiplies the damage, and every spell drains its caster.",
  credits: [
    'After "Shadowrun Style Magic in GURPS" by Todd Montgomery. The base game is GURPS third edition, from Steve Jackson Games, and the spells and totems follow Shadowrun second edition.',
  ],
  actions: { spell, conjure, banish, control },
  switches: Object.values(switches),
  campaign,
  advisor,
  bareDice,
  catalogs: [spellCatalog, totemCatalog, blocks, weapons, armor],
  topics,
  data,
});

export type Gurps = typeof gurps;

export { type ConjureResult, conjure } from "./actions/conjure.js";
export { spell } from "./actions/spell.js";
export { activeDefensesOf, mishapWith, nameMishap, weaponsOf } from "./campaign/arms.js";
export { isPriced, pointCosts } from "./campaign/costs.js";
export { type Focus, fociFor, type Purpose } from "./campaign/foci.js";
export { fetishPools, gaugesOf } from "./campaign/gauges.js";
export { reservesOf } from "./campaign/harm.js";
export { rollables } from "./campaign/moves/check.js";
export { conjureLevel, usualSpirit } from "./campaign/moves/conjure.js";
export { usualForce } from "./campaign/moves/spell.js";
export { possibleDefenders } from "./campaign/opponents.js";
export type { Person } from "./campaign/shapes.js";
export { attributeNow, speedOf } from "./campaign/speed.js";
export { isHostile, knowledgeOf, knownSpells, spellsOpenTo } from "./campaign/spellbook.js";
export { formsFor, plainForm, spiritTypeOf, typeOfForm } from "./campaign/spirits.js";
export { karmaLeft, karmaOwned, type Trait, totemOf, traitNames, traitOf } from "./campaign/traits.js";
export { makeDrainCode } from "./content/levels.js";
export { spellFields } from "./content/spell-catalog.js";
export type { Spell } from "./content/spells.js";
export { type SpiritTypeId, spiritBase, spiritReminders, spiritTypes } from "./content/spirits.js";
export { domains } from "./content/totems.js";
export { type FocusOrders, fociUsed } from "./mechanics/caster.js";
export { makeDamageDice, multiplierFor, stuns } from "./mechanics/damage.js";
export { empties, type Track } from "./mechanics/drain.js";
export type { RerollDetail } from "./mechanics/karma.js";
export { attributes } from "./mechanics/spell/casting.js";
export { farthest, rangeModifier } from "./mechanics/spell/casting-modifiers.js";
export { forceFields } from "./mechanics/spell/force.js";
export type { SpellResult, TargetResult } from "./mechanics/spell/spell-result.js";
export { swingAt, thrustAt, type Weapon } from "./mechanics/weapons.js";
export { astralRules, harmRules, playRules } from "./reference/campaign-rules.js";
export { fightRules } from "./reference/fight-rules.js";
export { casterRules, castingRules, defenseRules, drainRules, rollRules, spiritRules } from "./reference/rules.js";
