import type { Context, Plan } from "../../../engine/actions/index.js";
import { about, count, type Line, modifier, type Party, type Sentence } from "../../../engine/facts/index.js";
import { amount, type Field, integer, type Values, written } from "../../../engine/fields/index.js";
import { type Price, rollAmount, rollToggle } from "../content/index.js";
import {
  buildCheck,
  type Check,
  changeNames,
  changes,
  checkMeasures,
  checkOdds,
  type DiceCounts,
  describeRoll,
  makePool,
  mostOfEachDie,
  type PoolModifier,
  parsePool,
  type Rolled,
  type Roller,
  type RollName,
  rollCheck,
  type Tally,
  typedSymbols,
} from "../dice/index.js";
import { rules } from "../reference/index.js";
import type { SpendOption } from "./spending/cart.js";
import { describeSpending, menuChoices, mishap, type Spending, spend, spendingOf } from "./spending/menu.js";
import { note } from "./telling.js";

const max = mostOfEachDie;

/** What the table can do to any check. */
export const situationFields = {
  boost: rollAmount("Boost", "Boost dice to add.", max),
  setback: rollAmount("Setback", "Setback dice to add.", max),
  upgradeAbility: rollAmount("Ability upgrades", "Times to upgrade the positive dice.", max),
  downgradeAbility: rollAmount("Ability downgrades", "Times to downgrade the positive dice.", max),
  upgradeDifficulty: rollAmount("Difficulty upgrades", "Times to upgrade the difficulty.", max),
  downgradeDifficulty: rollAmount("Difficulty downgrades", "Times to downgrade the difficulty.", max),
  storyPoint: rollToggle("Story point", "A player's story point upgrades the positive dice."),
  gmStoryPoint: rollToggle("GM's story point", "The GM's story point upgrades the difficulty."),
};

export function poolField(label: string, help: string, examples: string[]): Field<DiceCounts, string | number> {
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
  const change = background < 0 ? "setback" : "boost";
  return [change, modifier(rules.backgroundDice, "background count", Math.abs(background))];
}

export function positiveDice(characteristic: number, ranks: number): DiceCounts {
  const proficiency = Math.min(characteristic, ranks);
  const ability = Math.max(characteristic, ranks) - proficiency;
  return { proficiency, ability, boost: 0, challenge: 0, difficulty: 0, setback: 0 };
}

export function skillDice(
  { characteristic, ranks }: { readonly characteristic: number; readonly ranks: number },
  difficulty: number,
  context: Context,
  whose: Party | readonly Party[] = "caster",
): DiceCounts {
  const dice = positiveDice(characteristic, ranks);
  const { proficiency, ability } = dice;
  const skill = `Characteristic ${characteristic} with ${count(ranks, "rank")}`;
  note(context, whose, rules.skillDice, `${skill}: ${proficiency} proficiency, ${ability} ability`);
  return { ...dice, difficulty };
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
  const modifiers: PoolModifier[] = [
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
  ];
  for (const change of changeNames) for (const term of context.adjustments(change)) modifiers.push([change, term]);
  const { check, working } = buildCheck(base, modifiers, roller);
  context.explain(...working);
  return check;
}

export interface CheckResult extends Rolled, Spending {
  /** Only a spell has a cost. */
  readonly strain: 0;
}

export type CheckPlan = Plan<CheckResult, typeof checkMeasures, { readonly check: Check }>;

interface PlainCheck {
  readonly title: Sentence;
  /** The roll's id and label, where it is not the command's own check. */
  readonly roll?: RollName;
  readonly check: Check;
  spends(rolled: Rolled): readonly SpendOption[];
  readonly mishaps?: readonly SpendOption[];
  /** What the player has to spend besides advantage and triumph. */
  budget?(rolled: Rolled): Price;
  /** What the GM has to spend, where the roll itself has used some of it. */
  leftForGm?(rolled: Rolled): Tally;
  /** Working that follows from the roll. */
  explain?(rolled: Rolled): readonly Line[];
  /** What the roll means, for the outcome. */
  verdict?(rolled: Rolled): Sentence;
}

/** What every action that is a plain check asks for and reports. */
export const plainCheckRule = {
  rolls: { check: typedSymbols },
  choices: menuChoices,
  adjustable: changes,
  measures: checkMeasures,
};

/** A check that is not a spell: the roll, then the player's spends, then the GM's. */
export function plainCheck({
  title,
  roll = { id: "check", label: "Check" },
  check,
  spends,
  mishaps = [],
  budget,
  leftForGm = (rolled) => rolled,
  explain = () => [],
  verdict,
}: PlainCheck): CheckPlan {
  return {
    title,
    setup: { check },
    chance: rollCheck(check, roll)
      .explain(explain)
      .step((rolled) =>
        spend(check.roller, rolled, spends(rolled), budget?.(rolled)).step((player) =>
          mishap(leftForGm(rolled), mishaps).map(
            (gm): CheckResult => ({ ...rolled, strain: 0, ...spendingOf(player, gm) }),
          ),
        ),
      ),
    describe: (result) => [
      about(check.roller, describeRoll(result)),
      ...(verdict ? [verdict(result)] : []),
      ...describeSpending(result, check.roller),
    ],
    kernel: (math) => checkOdds(math, check).figures,
  };
}
