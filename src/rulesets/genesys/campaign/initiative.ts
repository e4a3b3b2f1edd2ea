import { findNamed } from "../../../engine/basics/index.js";
import { defineInitiative, initiativeRoll } from "../../../engine/campaigns/index.js";
import { about, reminder, say } from "../../../engine/facts/index.js";
import { forOneRoll, freeText, repeatable } from "../../../engine/fields/index.js";
import { characteristicFor, nameSkill, tagsOf } from "../content/skills.js";
import { rollCheck, typedSymbols } from "../dice/roll.js";
import { skillDice } from "../mechanics/check.js";
import { campaignRules } from "../reference/campaign-rules.js";
import { forceCheck, traitsFor } from "./checks/rolling.js";
import { shapes } from "./shapes.js";
import { ranksOf } from "./stats.js";

const averageCharacteristic = 2;

const cool = freeText({
  label: "Ready for it",
  help: "A character who expected the fight, and rolls Cool. The others roll Vigilance.",
  examples: ["mage", "guard"],
});

export const initiative = defineInitiative(shapes, {
  turns: "by-slots",
  fields: { cool: forOneRoll(repeatable(cool, { flag: "cool", max: 500 })) },
  dice: typedSymbols,
  rank(game, roller, input): number[] {
    const isReady = input.cool.some((typed) => findNamed("character", game.characters(), typed, "cool") === roller);
    const skill = isReady ? "cool" : "vigilance";
    const traits =
      roller.sheet[characteristicFor(skill)] === undefined
        ? { characteristic: averageCharacteristic, ranks: ranksOf(roller, skill) }
        : traitsFor(game, roller, skill);
    const declared = { roller, tags: [...tagsOf(skill), "initiative" as const] };
    const { check, settle } = forceCheck(game, declared, skillDice(traits, 0, game, roller));
    const rolled = settle(
      game.ask(rollCheck(check, { id: initiativeRoll(roller), label: say`${roller}'s ${nameSkill(skill)}` })),
    );
    if (rolled.triumph > 0)
      game.explain(about(roller, reminder(campaignRules.initiative, say`${roller} has a maneuver before the fight.`)));
    return [rolled.successes, rolled.advantage, Number(game.sideOf(roller) === "party")];
  },
});
