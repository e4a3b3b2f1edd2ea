import { defineRuleSet } from "../../engine/ruleset.js";
import { assense } from "./actions/assense.js";
import { check } from "./actions/check.js";
import { critical } from "./actions/critical.js";
import { senseBody } from "./actions/sense-body.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { campaign } from "./campaign/index.js";
import { blocks } from "./campaign/stock/blocks.js";
import { armor, weapons } from "./campaign/stock/gear.js";
import { adeptPowers } from "./content/adept-powers.js";
import { effectCatalog, implementCatalog, powerCatalog, spellCatalog } from "./content/catalogs.js";
import { implementList } from "./content/implements.js";
import { injuries } from "./content/injuries.js";
import { spells } from "./content/spells/index.js";
import { bareDice } from "./dice/bare.js";
import { switches } from "./reference/switches.js";
import { topics } from "./reference/topics.js";

export const genesys = defineRuleSet({
  id: "genesys",
  name: "Genesys",
  summary: "Shadowrun magic on the narrative dice: build a spell from effects, roll the pool, and spend what comes up.",
  credits: [
    'The magic system is from the "Shadowrun: Genesys" conversion, published on World Anvil by lyinggod.',
    "Its base game is Genesys, by Fantasy Flight Games. Predict's effects and two of Mask's costs come from the Genesys Expanded Player's Guide.",
  ],
  actions: { spell, check, assense, "sense-body": senseBody, critical },
  switches: Object.values(switches),
  campaign,
  advisor,
  bareDice,
  catalogs: [spellCatalog, effectCatalog, powerCatalog, implementCatalog, blocks, weapons, armor],
  topics,
  data: { spells, adeptPowers, implements: implementList, criticalInjuries: injuries },
});

export type Genesys = typeof genesys;

export { usableWeaponsOf } from "./campaign/checks/weapons.js";
export { sourceOf } from "./campaign/effects/holdings.js";
export {
  type Advance,
  careerSkillsOf,
  dedication,
  dedicationTo,
  newTalent,
  nextRank,
  nextRating,
  nextTalentRank,
} from "./campaign/experience.js";
export { defenseRatingsOf, ratingOf, skillPoolOf } from "./campaign/figures.js";
export { tracksOf } from "./campaign/portray.js";
export { magicSkillOf, tierOf } from "./campaign/roles.js";
export { type Character, highestTier, type View } from "./campaign/shapes.js";
export { conjurableWeapons, creaturesFor } from "./campaign/spells/conjuring.js";
export { findSpell, repertoireOf, usualSkill } from "./campaign/spells/repertoire.js";
export { ranksOf, thresholdOf } from "./campaign/stats.js";
export { describeWeapon } from "./campaign/stock/gear.js";
export { mostManeuvers, type Upkeep } from "./campaign/turns.js";
export { implementCatalog, powerCatalog } from "./content/catalogs.js";
export { type Effect, rangeBands, type Skill, type Spell, skills } from "./content/effect.js";
export type { Price } from "./content/grants.js";
export { characteristicFor, nameSkill, type SkillId, skillList, tagsOf } from "./content/skills.js";
export { dispel } from "./content/spells/dispel.js";
export { characteristics, type Trait } from "./content/vocabulary.js";
export { type DieName, describeDice, diceIn, dieNames } from "./dice/faces.js";
export { type DiceCounts, difficultyNames } from "./dice/index.js";
export { countSymbols, netSymbols, type SymbolName, succeeds, symbolNames, symbolsIn } from "./dice/symbols.js";
export { costOf, effectTable } from "./mechanics/casting/design.js";
export { settledFor, settledKeys } from "./mechanics/casting/fields.js";
export { type CasterNumbers, explainEffect, explainSpell } from "./mechanics/casting/plain-words.js";
export { castingCost } from "./mechanics/casting/resolve.js";
export { situationFields } from "./mechanics/check.js";
export { auraFacts } from "./mechanics/spending/aura.js";
export { entries } from "./mechanics/spending/cart.js";
export { freeSpend, type MenuDetail, type MenuItem, nothingMore } from "./mechanics/spending/menu.js";
export { countHarm } from "./mechanics/spending/qualities.js";
export { rules } from "./reference/rules.js";
