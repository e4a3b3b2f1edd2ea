import { defineRuleSet } from "../../engine/ruleset.js";
import { ritual } from "./actions/ritual.js";
import { spell } from "./actions/spell.js";
import { advisor } from "./advice/index.js";
import { blocks } from "./campaign/blocks.js";
import { armor, weapons } from "./campaign/gear.js";
import { campaign } from "./campaign/index.js";
import { spellCatalog } from "./content/spells.js";
import { bareDice } from "./dice/bare.js";
import { switches } from "./reference/rules.js";
import { credits, data, topics } from "./reference/topics.js";

export const megaworld = defineRuleSet({
  id: "megaworld",
  name: "MegaWorld",
  summary: "Spells priced by range, area, duration and how far they bend reality, rolled on exploding six-sided dice.",
  credits,
  actions: { spell, ritual },
  campaign,
  advisor,
  bareDice,
  catalogs: [spellCatalog, blocks, weapons, armor],
  switches: Object.values(switches),
  topics,
  data,
});

export type MegaWorld = typeof megaworld;

export { parseHelper, ritualMinutes, type Share, shareOf } from "./actions/ritual.js";
export { actionsOf } from "./campaign/casting-time.js";
export { castFields } from "./campaign/declaration.js";
export { type Item, itemsOf, storedIn } from "./campaign/items.js";
export { asHelper, isMagicUser, isSheetless } from "./campaign/moves/cast.js";
export { chargesOf, healthOf } from "./campaign/portray.js";
export {
  type Attribute,
  attributeIds,
  attributes,
  type MegaCharacter,
  type MegaEffect,
  type MegaView,
} from "./campaign/shapes.js";
export { levelIn } from "./campaign/skills.js";
export { spellbookOf } from "./campaign/spellbook.js";
export { describeRolled, objectsFor } from "./campaign/taking-hold.js";
export { attributeNow, defenseTerms } from "./campaign/traits.js";
export { castingOf } from "./campaign/turns.js";
export { nameUpkeep, readiedBy } from "./campaign/upkeep.js";
export { damageTerms, strongestWeapon, weaponsOf } from "./campaign/weapons.js";
export { type Dimension, dimensions, type Row, scales } from "./content/scales.js";
export {
  guideTo,
  isHarmful,
  quotients,
  type Spell,
  type Sphere,
  sphereIds,
  spheres,
  unlistedSpell,
  worksOnItem,
} from "./content/spells.js";
export { countFaces, explodes, nameFaces, succeeds } from "./dice/pool.js";
export { thresholdOf } from "./dice/successes.js";
export { needsTime } from "./mechanics/effects.js";
export { castingFields, highestPower, highestSkill } from "./mechanics/fields.js";
export { type Slope, slopeOf, speeds, usualActions } from "./mechanics/task-number.js";
export { diceRules, switches } from "./reference/rules.js";
