import { defineRuleSet } from "../../engine/ruleset.js";
import { conjure } from "./actions/conjure.js";
import { counterspell } from "./actions/counterspell.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { blocks } from "./campaign/blocks.js";
import { campaign } from "./campaign/index.js";
import { assetCatalog, slotCatalog } from "./content/catalogs.js";
import { armorCatalog, weaponCatalog } from "./content/gear.js";
import { bareDice } from "./dice/bare.js";
import { nameOf, sizes } from "./dice/ranks.js";
import { policies } from "./mechanics/assigning/policies.js";
import { difficulties } from "./mechanics/fields.js";
import { purposes } from "./mechanics/purposes.js";
import { switches } from "./reference/rules.js";
import { topics } from "./reference/topics.js";

export const cortex = defineRuleSet({
  id: "cortex",
  name: "Cortex Prime",
  summary: "Free-form sorcery in one roll, whose dice are shared out among the total, the effect and the Drain.",
  credits: [
    "The magic rules are those of Part IV of the Shadowrun hack for Cortex Prime on the blog Faith, Fiction & Fatherhood (2018), with conjuration from its Part V. Cortex Prime is the base game.",
  ],
  actions: { spell, conjure, counterspell },
  campaign,
  advisor,
  bareDice,
  catalogs: [assetCatalog, slotCatalog, weaponCatalog, armorCatalog, blocks],
  switches: Object.values(switches),
  topics,
  data: {
    dice: sizes.map(nameOf),
    purposes,
    difficulties,
    policies: policies.map(({ id, ranksBy }) => ({ id, ranksBy })),
  },
});

export type Cortex = typeof cortex;

export { spiritDice } from "./actions/conjure.js";
export { spiritTypesFor } from "./campaign/moves/conjure.js";
export { changeableOn, diceInPlay, poolFields } from "./campaign/moves/fields.js";
export { usualPurpose } from "./campaign/moves/spell-aim.js";
export { betweenTraits, plotPointsForSet, priced } from "./campaign/rolling/side.js";
export { type CortexCharacter, type CortexView, hasFullSheet } from "./campaign/shapes.js";
export { isConjured } from "./campaign/spirits.js";
export { concentrationOf, hindrance, sustainersOf } from "./campaign/sustaining.js";
export { assetsOf } from "./campaign/traits/assets.js";
export { aurasOf } from "./campaign/traits/complications.js";
export { foreseeHarm, harmOf, tracks } from "./campaign/traits/harm.js";
export { ownedName, type Rated } from "./campaign/traits/rated.js";
export {
  isMagic,
  isWeapon,
  magicTraits,
  pickTraits,
  stressLimit,
  type Trait,
  traitsOf,
  type Use,
} from "./campaign/traits/traits.js";
export { assetCatalog, slotCatalog } from "./content/catalogs.js";
export { diceInTotal, hitchFace, type Rolled } from "./dice/pool.js";
export { d4, nameOf, noDie, type Rank, type RankName, rankOf, sizes } from "./dice/ranks.js";
export { type AssignDetail, previewOf } from "./mechanics/assigning/assign.js";
export {
  type Assignment,
  plotPointsForTotal,
  priceOf,
  type Task,
  withTotal,
} from "./mechanics/assigning/assignments.js";
export { makeAssignment, parseAssignment } from "./mechanics/assigning/notation.js";
export { policies } from "./mechanics/assigning/policies.js";
export { takesTrauma } from "./mechanics/effect.js";
export { difficulties } from "./mechanics/fields.js";
export type { Opposition } from "./mechanics/outcome.js";
export { isLasting, purposes } from "./mechanics/purposes.js";
export type { RollSetup } from "./mechanics/setup.js";
export { poolRules, spiritRules } from "./reference/campaign-rules.js";
