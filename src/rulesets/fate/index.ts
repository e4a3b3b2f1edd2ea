import { defineRuleSet } from "../../engine/ruleset.js";
import { control } from "./actions/control.js";
import { assense, check } from "./actions/ordinary.js";
import { spell } from "./actions/spell.js";
import { strike } from "./actions/strike.js";
import { banish, summon } from "./actions/summon.js";
import { advisor } from "./advice/index.js";
import { blocks } from "./campaign/blocks.js";
import { campaign } from "./campaign/index.js";
import { armorCatalog, weaponCatalog } from "./content/gear.js";
import { spiritCatalog } from "./content/spirit-types.js";
import { stuntCatalog } from "./content/stunts.js";
import { bareDice } from "./dice/bare.js";
import { switches } from "./reference/rules.js";
import { credits, data, topics } from "./reference/topics.js";

export const fate = defineRuleSet({
  id: "fate",
  name: "Fate Core",
  summary: "Free-form magic on four Fate dice. A spell never fails, but a poor roll brings drain and a cost.",
  credits,
  actions: { spell, summon, banish, control, strike, assense, check },
  campaign,
  advisor,
  bareDice,
  catalogs: [stuntCatalog, spiritCatalog, weaponCatalog, armorCatalog, blocks],
  switches: Object.values(switches),
  topics,
  data,
});

export type Fate = typeof fate;

export { ordinaryIntents } from "./actions/ordinary.js";
export { ritualOf, typeCalled, watcherForce } from "./actions/summon.js";
export type { AbsorbDetail, Absorption, Way } from "./campaign/absorbing.js";
export { usualIntent } from "./campaign/advantages.js";
export { aspectsInPlay } from "./campaign/aspects.js";
export { isTreatable, lossesOf } from "./campaign/harm.js";
export { invoke } from "./campaign/moves/aspects.js";
export { assensingSkill } from "./campaign/moves/checks.js";
export { spell } from "./campaign/moves/spell.js";
export { standingOf } from "./campaign/portray.js";
export { stuntsFor } from "./campaign/rolling.js";
export { type FateCharacter, type FateView, type Track, tracks } from "./campaign/shapes.js";
export { aspectsToInvoke, mundaneSkillsFor } from "./campaign/suggestions.js";
export { boxesOf, consequencesOf, countsPoints, freeBoxes, freeSlots, slots, slotsOf } from "./campaign/tracks.js";
export { isMagical, isSpirit, ratingOf, refreshOf, type Spirit, stuntsOf, traditionOf } from "./campaign/traits.js";
export { usualMeans, weaponFor, weaponsOf } from "./campaign/weapons.js";
export { type SpiritType, spiritCatalog } from "./content/spirit-types.js";
export { elements, opposingElements, type SpiritTraits, traitsOf } from "./content/spirits.js";
export type { Stunt } from "./content/stunts.js";
export { ladder, magicOutcomes, nameRung, outcomes, readRung } from "./dice/ladder.js";
export type { Rolled } from "./mechanics/contest.js";
export { type CostDetail, costBands } from "./mechanics/costs.js";
export { attack, type Intent, intents, overcome } from "./mechanics/effects.js";
export { currencies, type InvokeDetail, invokeBonus } from "./mechanics/invokes.js";
export { playRules } from "./reference/campaign-rules.js";
export { drainRules, rollRules } from "./reference/rules.js";
