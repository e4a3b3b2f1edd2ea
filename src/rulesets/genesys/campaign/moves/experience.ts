import { lookUp, need, reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { say } from "../../../../engine/facts/index.js";
import {
  forOneRoll,
  idOf,
  integer,
  optional,
  parseFields,
  toggle,
  type Values,
  word,
} from "../../../../engine/fields/index.js";
import { characteristics, skillList } from "../../content/index.js";
import { note, tell } from "../../mechanics/telling.js";
import { campaignRules } from "../../reference/index.js";
import {
  type Advance,
  dedication,
  dedicationTo,
  newTalent,
  nextRank,
  nextRating,
  nextTalentRank,
} from "../experience.js";
import { review } from "../review.js";
import { tierOf } from "../roles.js";
import { type Character, mostExperience, mostInCollection, named, shapes, talent } from "../shapes.js";

const earnsExperience = (character: Character): boolean => tierOf(character) === "character";

export const awardMove = defineMove(shapes, {
  name: "Award XP",
  summary: "Give experience to spend on skills and talents. A game session earns about 20.",
  at: "Each character who earns it, if not the whole party.",
  fields: { xp: forOneRoll(integer({ label: "XP", help: "What each of them earns.", min: 1, max: 999 })) },
  examples: [{ about: "A night's work", input: { xp: 20 } }],
  aim: () => ({ friendly: true, several: true }),
  run(game, { targets, input: { xp } }): void {
    const isOfParty = (one: Character): boolean =>
      earnsExperience(one) && game.sideOf(one) === "party" && one.condition !== "dead" && game.takesPart(one);
    const earners = targets().length > 0 ? targets() : game.characters().filter(isOfParty);
    if (earners.length === 0) reject("The party has no player character. Say who earns it.", "at");
    for (const earner of earners) {
      if (!earnsExperience(earner)) reject(`${earner.name} is no player character, and earns no XP.`, "at");
      const { sheet } = earner;
      sheet.xp = Math.min(mostExperience, (sheet.xp ?? 0) + xp);
      sheet.xpEarned = Math.min(mostExperience, (sheet.xpEarned ?? 0) + xp);
      delete sheet.atCreation;
      tell(game, earner, say`${earner} earns ${xp} XP, and has ${sheet.xp} to spend.`);
    }
  },
});

const fields = {
  skill: optional(idOf({ label: "Skill", help: "The skill that gains a rank.", options: skillList })),
  characteristic: optional(
    word({
      label: "Characteristic",
      help: "The one to raise, at creation or with Dedication.",
      words: characteristics,
    }),
  ),
  talent: optional({ ...named("Talent"), help: "A new talent, a ranked one on the sheet, or Dedication." }),
  tier: optional({ ...talent.tier, help: "A new talent's tier." }),
  ranked: toggle({ label: "Ranked", help: "The new talent can be bought again, a tier higher each time." }),
  says: talent.says,
};

function advanceFor(buyer: Character, input: Values<typeof fields>): Advance {
  const { skill, characteristic, talent: name } = input;
  if (name !== undefined && !skill && lookUp([{ id: dedication }], name))
    return dedicationTo(buyer, need(input, "characteristic", `${dedication} raises one`));
  if ([skill, characteristic, name].filter(Boolean).length > 1) reject("Buy one thing at a time.");
  if (characteristic) return nextRating(buyer, characteristic);
  if (name === undefined) return nextRank(buyer, need(input, "skill", "no talent or characteristic is named"));
  const further = nextTalentRank(buyer, name);
  if (further) return further;
  if (Object.keys(buyer.sheet.otherTalents ?? {}).length >= mostInCollection)
    reject(`A sheet holds ${mostInCollection} talents at most.`, "talent");
  const tier = need(input, "tier", "it sets a new talent's price");
  return newTalent(buyer, name, { tier, ranks: input.ranked ? 1 : undefined, says: input.says });
}

const awarded = [{ input: { action: "award", at: ["mage"], xp: 20 } }];

export const advanceMove = defineMove(shapes, {
  name: "Spend XP",
  summary: "Buy a skill rank, a talent or a characteristic with experience.",
  as: "Who advances.",
  whileOut: true,
  fields,
  examples: [
    { about: "A third rank of Arcana", input: { as: "mage", skill: "arcana" }, after: awarded },
    { about: "A ranked talent", input: { as: "mage", talent: "Thick Skin", tier: 1, ranked: true }, after: awarded },
  ],
  run(game, { actor, input }): void {
    const buyer = actor();
    if (!earnsExperience(buyer)) reject(`${buyer.name} is no player character. Edit the sheet instead.`, "as");
    const { name, cost, rule, barred, changes } = advanceFor(buyer, input);
    const { xp = 0 } = buyer.sheet;
    if (barred) game.refuse(rule, `${buyer.name} cannot buy ${name}. ${barred}.`);
    if (cost > xp) game.refuse(campaignRules.experience, `${name} costs ${cost} XP, and ${buyer.name} has ${xp}.`);
    const before = structuredClone(buyer);
    const left = Math.max(0, xp - cost);
    buyer.sheet = parseFields(shapes.sheet, { ...buyer.sheet, ...changes, xp: left });
    tell(game, buyer, say`${buyer} buys ${name} for ${xp - left} XP.`);
    note(game, buyer, rule, say`${buyer} has ${left} XP left.`);
    review(game, buyer, before);
  },
});
