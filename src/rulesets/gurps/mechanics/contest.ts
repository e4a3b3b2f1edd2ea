import { type Chance, roll } from "../../../dice/index.js";
import type { Context, Situation } from "../../../engine/actions/index.js";
import {
  about,
  type Fact,
  type Line,
  modifier,
  type Phrase,
  type Sentence,
  say,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { forOneRoll, integer, optional } from "../../../engine/fields/index.js";
import {
  criticalLines,
  marginLine,
  marginOf,
  refuseIfHopeless,
  skillTest,
  type Test,
  testPool,
} from "../dice/success.js";
import { spiritRules } from "../reference/rules.js";
import { type FociUsed, placeFoci, ratingFields, typedCaster, type WithCaster } from "./caster.js";
import { conjurerFields, conjurerModifiers, conjuringSkill } from "./conjurer.js";
import { describeKarma } from "./drain.js";
import { castRoll, karmaChoice, karmaFields, readKarma, rollWithKarma } from "./karma.js";
import { partyOf, type Someone } from "./opponent.js";

export const spiritBase = 10;

const fields = {
  ...conjurerFields,
  ownerSkill: forOneRoll(
    optional(
      integer({
        label: "Owner's Conjuring",
        help: "The Conjuring skill of an owner who opposes this.",
        min: 1,
        max: 50,
      }),
    ),
  ),
  ...ratingFields,
  ...karmaFields(["cast"]),
};

export interface ContestParts extends WithCaster {
  readonly spirit: Someone;
  /** Who rolls against the conjurer: the spirit or its owner. */
  readonly roller: string;
}

type Contest = Situation<typeof fields, ContestParts>;

/** What banishing and seizing control declare alike. */
export const contestAction = {
  fields,
  rolls: {
    resist: "The three faces of the spirit or its owner, or their total.",
    cast: "The three faces of the Conjuring roll, or their total.",
  },
  choices: { "reroll-cast": karmaChoice("cast") },
  adjustable: { cast: "the conjuring target", resist: "the target of the spirit or its owner" },
  fromFlags: (): ContestParts => ({ caster: typedCaster, spirit: { name: "The spirit" }, roller: "target" }),
};

export interface ContestResult {
  readonly target: number;
  readonly opposingTarget: number;
  readonly success: boolean;
  /** The conjurer's margin less the opponent's. */
  readonly margin: number;
  readonly karmaSpent: number;
  readonly foci: FociUsed;
}

function marginLines(test: Test, rolled: number, by: string): Line[] {
  return [marginLine(spiritRules.quickContest, test, rolled, by), ...criticalLines(test, rolled, by)];
}

export function describeMargin(margin: number): string {
  return margin === 0 ? "a tie" : `${margin > 0 ? "won" : "lost"} by ${Math.abs(margin)}`;
}

export function contestTitle(doing: string, { force, spirit }: Contest): Fact {
  return about(partyOf(spirit), `${doing} a Force ${force} spirit`, about("caster", `${doing} a spirit`));
}

/** The margin tells of the conjurer's roll, so those who know only the spirit hear `plainFate`. */
export function describeContest(
  { caster, spirit }: Omit<ContestParts, "roller">,
  result: ContestResult,
  fate: Phrase,
  plainFate = fate,
): Sentence[] {
  const plain = about(partyOf(spirit), say`${spirit.name} ${plainFate}.`);
  const whole = about("caster", say`${spirit.name} ${fate}: ${describeMargin(result.margin)}.`, plain);
  return [whole, ...(caster.isTracked ? [] : describeKarma(result.karmaSpent))];
}

export function planContest(input: Contest, context: Context): Chance<ContestResult> {
  const { ownerSkill, roller: by } = input;
  const foci = placeFoci(input, { focusOn: "cast", powerFocusOn: undefined }, ["cast"], context);
  const terms = [
    ...conjuringSkill(input),
    ...conjurerModifiers(input, input.domain, context),
    ...foci.cast,
    ...context.adjustments("cast"),
  ];
  const opposing = [
    ...(ownerSkill === undefined
      ? [
          modifier(spiritRules.spiritContest, "base", spiritBase),
          modifier(spiritRules.spiritContest, "Force", input.force),
        ]
      : [modifier(spiritRules.spiritContest, "Conjuring", ownerSkill)]),
    ...context.adjustments("resist"),
  ];
  const opponent = ownerSkill === undefined ? "Spirit" : "Owner";
  const [test, against] = [skillTest(total(terms)), skillTest(total(opposing))];
  refuseIfHopeless("conjuring", test.target, context);
  context.explain(
    about("caster", sumLine(spiritRules.spiritContest, "Conjuring target", terms, "cast")),
    about(by, sumLine(spiritRules.spiritContest, `${opponent}'s target`, opposing, "resist")),
  );
  const karma = readKarma(input, context);

  // The opponent rolls first, so that Karma is decided knowing what there is to beat.
  return roll({ id: "resist", by, label: opponent, pool: testPool })
    .explain((rolled) => marginLines(against, rolled, by))
    .step((theirs) => {
      const lead = (rolled: number): number => marginOf(test, rolled) - marginOf(against, theirs);
      return rollWithKarma({ ...castRoll("Conjuring", test), worth: (rolled) => describeMargin(lead(rolled)) }, karma)
        .explain(({ rolled }) => marginLines(test, rolled, "caster"))
        .map((kept) => ({ margin: lead(kept.rolled), karmaSpent: kept.karma.spent }));
    })
    .map(({ margin, karmaSpent }) => ({
      target: test.target,
      opposingTarget: against.target,
      success: margin > 0,
      margin,
      karmaSpent,
      foci: foci.used,
    }));
}
