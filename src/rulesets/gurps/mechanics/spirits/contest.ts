import { type Chance, roll } from "../../../../dice/chance.js";
import { about, type Fact } from "../../../../engine/facts/facts.js";
import { type Line, line, modifier, numeral, sumLine, total } from "../../../../engine/facts/working.js";
import { forOneRoll, integer, optional, type Values } from "../../../../engine/fields/fields.js";
import {
  criticalLines,
  describeRoll,
  marginOf,
  refuseIfHopeless,
  skillTest,
  type Test,
  testPool,
} from "../../dice/success.js";
import { spiritRules } from "../../reference/rules.js";
import { type FociUsed, placeFoci, ratingFields } from "../caster.js";
import { castRoll, karmaChoices, karmaFields, readKarma, rollWithKarma } from "../karma.js";
import type { StagedContext } from "../stage.js";
import { conjurerFields, conjurerModifiers, conjuringSkill } from "./conjurer.js";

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

/** What banishing and seizing control declare alike. */
export const contestAction = {
  fields,
  rolls: {
    resist: "The three faces of the spirit or its owner, or their total.",
    cast: "The three faces of the Conjuring roll, or their total.",
  },
  choices: karmaChoices(["cast"]),
  adjustable: { cast: "the conjuring target", resist: "the target of the spirit or its owner" },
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
  const verdict = describeRoll(marginOf(test, rolled));
  return [
    about(by, line(spiritRules.quickContest, `${rolled} against ${numeral(test.target)}: ${verdict}.`)),
    ...criticalLines(test, rolled, by),
  ];
}

export function describeMargin(margin: number): string {
  return margin === 0 ? "a tie" : `${margin > 0 ? "won" : "lost"} by ${Math.abs(margin)}`;
}

export function contestTitle(doing: string, force: number, { stage }: StagedContext): Fact {
  return about(
    stage?.contest?.spirit ?? "gm",
    `${doing} a Force ${force} spirit`,
    about("caster", `${doing} a spirit`),
  );
}

export function planContest(input: Values<typeof fields>, context: StagedContext): Chance<ContestResult> {
  const by = context.stage?.contest?.roller ?? "target";
  const { ownerSkill } = input;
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
    about("caster", sumLine(spiritRules.spiritContest, "Conjuring target", terms)),
    about(by, sumLine(spiritRules.spiritContest, `${opponent}'s target`, opposing)),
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
