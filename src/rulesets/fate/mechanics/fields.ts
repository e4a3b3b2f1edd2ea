import {
  amount,
  type Field,
  forOneRoll,
  freeText,
  longestText,
  optional,
  toggle,
  withDefault,
} from "../../../engine/fields/index.js";
import { rung } from "../dice/ladder.js";

export const highestForce = 50;
export const highestSkill = 20;
export const highestWeapon = 4;
export const highestArmor = 50;
export const mostInvokes = 30;
/** For an aspect or a consequence that is named in an answer. */
export const longestName = 100;

export function skill(label: string, help: string): Field<number, number | string> {
  return rung({ label, help, min: -4, max: highestSkill });
}

export function optionalText(
  label: string,
  help: string,
  examples?: string[],
): Field<string | undefined, string | number | undefined> {
  return optional(freeText({ label, help, examples }));
}

/** The magical skill that is not rolled. Like any skill that a sheet leaves out, it is Mediocre. */
export function otherSkill(label: string, whose = "The caster's"): Field<number, number | string | undefined> {
  return withDefault(skill(label, `${whose} ${label}. The higher magical skill sets the drain's track.`), 0);
}

export const rollFields = {
  bonus: forOneRoll(amount({ label: "Bonus", help: "Stunts, and invokes made before the roll.", min: -50, max: 50 })),
  fatePoints: forOneRoll(
    amount({ label: "Fate points", help: "Fate points on hand to spend after the roll.", max: mostInvokes }),
  ),
  freeInvokes: forOneRoll(
    amount({ label: "Free invokes", help: "Free invokes and boosts on hand for this roll.", max: mostInvokes }),
  ),
  invokes: forOneRoll(
    amount({
      label: "Invokes to spend",
      help: "The most of those on hand that are suggested after the roll, at +2 each and where they help. The odds count them.",
      max: 2 * mostInvokes,
    }),
  ),
};

export const oppositionFields = {
  difficulty: optional(
    rung({
      label: "Difficulty",
      help: "The number to match, or its ladder name, such as great. It may be a total that an opponent has rolled.",
      min: -10,
      max: 50,
    }),
  ),
  opposition: forOneRoll(
    optional(skill("Opposing skill", "The skill of an opponent who rolls, in place of a difficulty.")),
  ),
  opponentBonus: forOneRoll(
    amount({ label: "Opponent's bonus", help: "The opposition's stunts and invokes.", min: -50, max: 50 }),
  ),
};

export const aspectFields = {
  aspect: optional(
    freeText({ label: "Aspect", help: "The name of the aspect, when creating an advantage.", max: longestText }),
  ),
  existingAspect: forOneRoll(
    toggle({ label: "Existing aspect", help: "The advantage is on an aspect that is already there." }),
  ),
};

export const ownRolls = {
  roll: "The four faces, as +0-- or +,0,-,- or 1,0,-1,-1, or their total.",
  reroll: "The dice after an invoke to reroll. A second one is reroll-2.",
};

export const adjustable = { roll: "the total rolled", opposition: "the difficulty or the opponent's total" };

/** What an action declares if an opponent may roll against it. */
export const opposedAction = {
  rolls: { ...ownRolls, opposition: "The opponent's four faces, or their total." },
  adjustable,
};
