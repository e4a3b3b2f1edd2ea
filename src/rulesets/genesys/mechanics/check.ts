import type { Context } from "../../../engine/actions/action.js";
import { about, type Party } from "../../../engine/facts/facts.js";
import { count, line, modifier } from "../../../engine/facts/working.js";
import type { Field } from "../../../engine/fields/fields.js";
import { amount, forOneRoll, integer, toggle, type Values, written } from "../../../engine/fields/fields.js";
import type { DiceCounts } from "../dice/faces.js";
import { makePool } from "../dice/faces.js";
import {
  buildCheck,
  type Check,
  changeNames,
  mostOfEachDie,
  type PoolModifier,
  parsePool,
  type Roller,
} from "../dice/pool.js";
import { rules } from "../reference/rules.js";

const max = mostOfEachDie;

/** What the table can do to any check. */
export const situationFields = {
  boost: forOneRoll(amount({ label: "Boost", help: "Boost dice to add.", max })),
  setback: forOneRoll(amount({ label: "Setback", help: "Setback dice to add.", max })),
  upgradeAbility: forOneRoll(amount({ label: "Ability upgrades", help: "Times to upgrade the positive dice.", max })),
  downgradeAbility: forOneRoll(
    amount({ label: "Ability downgrades", help: "Times to downgrade the positive dice.", max }),
  ),
  upgradeDifficulty: forOneRoll(
    amount({ label: "Difficulty upgrades", help: "Times to upgrade the difficulty.", max }),
  ),
  downgradeDifficulty: forOneRoll(
    amount({ label: "Difficulty downgrades", help: "Times to downgrade the difficulty.", max }),
  ),
  storyPoint: forOneRoll(toggle({ label: "Story point", help: "A player's story point upgrades the positive dice." })),
  gmStoryPoint: forOneRoll(
    toggle({ label: "GM's story point", help: "The GM's story point upgrades the difficulty." }),
  ),
};

export function poolField(
  label: string,
  help: string,
  examples: readonly string[],
): Field<DiceCounts, string | number> {
  return written({ label, help, placeholder: "DICE", examples, parse: parsePool, make: makePool });
}

export const traitFields = {
  characteristic: (help: string) => integer({ label: "Characteristic", help, min: 1, max: 10 }),
  ranks: (help: string) => integer({ label: "Skill ranks", help, min: 0, max: 10 }),
};

export const backgroundField = amount({
  label: "Background count",
  help: "From -2 (a massacre, a mana void) to 2 (a ley line).",
  min: -2,
  max: 2,
});

export function backgroundModifier(background: number): PoolModifier {
  return [
    background < 0 ? "setback" : "boost",
    modifier(rules.backgroundDice, "background count", Math.abs(background)),
  ];
}

export function skillDice(
  { characteristic, ranks }: { readonly characteristic: number; readonly ranks: number },
  difficulty: number,
  context: Context,
  whose: Party | readonly Party[] = "caster",
): DiceCounts {
  const proficiency = Math.min(characteristic, ranks);
  const ability = Math.max(characteristic, ranks) - proficiency;
  const skill = `Characteristic ${characteristic} with ${count(ranks, "rank")}`;
  context.explain(about(whose, line(rules.skillDice, `${skill}: ${proficiency} proficiency, ${ability} ability`)));
  return { proficiency, ability, boost: 0, challenge: 0, difficulty, setback: 0 };
}

/** The part of a situation that every check has. */
export interface CheckParts {
  readonly roller: Roller;
}

/** Builds a check from an action's own dice and modifiers, the table's, and those from outside, and explains it. */
export function planCheck(
  input: Values<typeof situationFields>,
  roller: Roller,
  context: Context,
  base: DiceCounts,
  own: readonly PoolModifier[] = [],
): Check {
  const { check, working } = buildCheck(
    base,
    [
      ...own,
      ["boost", modifier(rules.poolOrder, "situation", input.boost)],
      ["setback", modifier(rules.poolOrder, "situation", input.setback)],
      ["upgrade-ability", modifier(rules.upgrades, "situation", input.upgradeAbility)],
      ["upgrade-ability", modifier(rules.storyPoints, "story point", Number(input.storyPoint))],
      ["upgrade-difficulty", modifier(rules.upgrades, "situation", input.upgradeDifficulty)],
      ["upgrade-difficulty", modifier(rules.storyPoints, "story point", Number(input.gmStoryPoint))],
      ["downgrade-ability", modifier(rules.upgrades, "situation", input.downgradeAbility)],
      ["downgrade-difficulty", modifier(rules.upgrades, "situation", input.downgradeDifficulty)],
      ...roller.modifiers,
      ...changeNames.flatMap((change) => context.adjustments(change).map((term): PoolModifier => [change, term])),
    ],
    roller,
  );
  context.explain(...working);
  return check;
}
