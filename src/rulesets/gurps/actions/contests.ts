import { type Chance, roll } from "../../../dice/index.js";
import {
  type ActionRule,
  type Context,
  defineAction,
  type Measures,
  type Plan,
  type Situation,
} from "../../../engine/actions/index.js";
import {
  about,
  count,
  type Fact,
  type Line,
  modifier,
  type Phrase,
  type Sentence,
  say,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { forOneRoll, optional } from "../../../engine/fields/index.js";
import { spiritBase } from "../content/spirits.js";
import {
  criticalLines,
  marginLine,
  marginOf,
  refuseIfHopeless,
  skillTest,
  successesOf,
  type Test,
  testPool,
} from "../dice/success.js";
import {
  casterSum,
  type FociUsed,
  placeFoci,
  ratingFields,
  score,
  typedCaster,
  type WithCaster,
} from "../mechanics/caster.js";
import { conjurerFields, conjurerModifiers, conjuringSkill } from "../mechanics/conjurer.js";
import { describeKarma } from "../mechanics/drain.js";
import { castRoll, karmaChoice, karmaFields, readKarma, rollWithKarma } from "../mechanics/karma.js";
import { partyOf, type Someone } from "../mechanics/opponent.js";
import { spiritRules } from "../reference/rules.js";

const fields = {
  ...conjurerFields,
  ownerSkill: forOneRoll(optional(score("Owner's Conjuring", "The Conjuring skill of an owner who opposes this."))),
  ...ratingFields,
  ...karmaFields(["cast"]),
};

export interface ContestParts extends WithCaster {
  readonly spirit: Someone;
  /** Who rolls against the conjurer: the spirit or its owner. */
  readonly roller: string;
}

type Parties = Omit<ContestParts, "roller">;
type Contest = Situation<typeof fields, ContestParts>;

/** What banishing and seizing control declare alike. */
const contestAction = {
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

export type ContestRule<Result> = ActionRule<typeof fields, Result, unknown, ContestParts>;

function marginLines(test: Test, rolled: number, by: string): Line[] {
  return [marginLine(spiritRules.quickContest, test, rolled, by), ...criticalLines(test, rolled, by)];
}

export function describeMargin(margin: number): string {
  return margin === 0 ? "a tie" : `${margin > 0 ? "won" : "lost"} by ${Math.abs(margin)}`;
}

function contestTitle(doing: string, { force, spirit }: Contest): Fact {
  return about(partyOf(spirit), `${doing} a Force ${force} spirit`, about("caster", `${doing} a spirit`));
}

/** The margin tells of the conjurer's roll, so those who know only the spirit hear `plainFate`. */
function describeContest(
  { caster, spirit }: Parties,
  result: ContestResult,
  fate: Phrase,
  plainFate = fate,
): Sentence[] {
  const plain = about(partyOf(spirit), say`${spirit.name} ${plainFate}.`);
  const whole = about("caster", say`${spirit.name} ${fate}: ${describeMargin(result.margin)}.`, plain);
  return [whole, ...(caster.isTracked ? [] : describeKarma(result.karmaSpent))];
}

function planContest(input: Contest, context: Context): Chance<ContestResult> {
  const { ownerSkill, roller: by } = input;
  const foci = placeFoci(input, { focusOn: "cast", powerFocusOn: undefined }, context, ["cast"]);
  const terms = [
    ...conjuringSkill(input),
    ...conjurerModifiers(input, input.domain, context),
    ...foci.cast,
    ...context.adjustments("cast"),
  ];
  const strength = ownerSkill === undefined ? { base: spiritBase, Force: input.force } : { Conjuring: ownerSkill };
  const opposing = [
    ...Object.entries(strength).map(([source, amount]) => modifier(spiritRules.spiritContest, source, amount)),
    ...context.adjustments("resist"),
  ];
  const opponent = ownerSkill === undefined ? "Spirit" : "Owner";
  const [test, against] = [skillTest(total(terms)), skillTest(total(opposing))];
  refuseIfHopeless("conjuring", test.target, context);
  context.explain(
    casterSum(spiritRules.spiritContest, "Conjuring target", terms, "cast"),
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

const banishMeasures = {
  success: { kind: "chance", label: "Banished", of: (result) => result.success },
} as const satisfies Measures<ContestResult>;

export const banish = defineAction({
  summary: "Banish a spirit in a Quick Contest.",
  ...contestAction,
  measures: banishMeasures,
  examples: [
    { about: "Against a Force 4 spirit", input: { skill: 15, force: 4, charisma: true } },
    {
      about: "Against a type the conjurer never learned",
      input: { skill: 18, force: 2, foreignType: true, outsideSpecialty: true },
    },
  ],
  plan(input, context): Plan<ContestResult, typeof banishMeasures> {
    const { caster, spirit } = input;
    return {
      title: contestTitle("Banishing", input),
      chance: planContest(input, context),
      // A campaign tells of a spirit's going as it takes the spirit off the table.
      describe: (result) =>
        result.success && caster.isTracked
          ? []
          : describeContest({ caster, spirit }, result, result.success ? "is banished" : "stays"),
    };
  },
});

export interface ControlResult extends ContestResult {
  /** What the spirit owes its new master. */
  readonly services: number;
}

const controlMeasures = {
  success: { kind: "chance", label: "Control seized", of: (result) => result.success },
  services: { kind: "number", label: "Services", of: (result) => result.services },
} as const satisfies Measures<ControlResult>;

export const control = defineAction({
  summary: "Seize control of a spirit in a Quick Contest.",
  ...contestAction,
  measures: controlMeasures,
  examples: [
    { about: "Taking a spirit from its owner", input: { skill: 16, force: 4, ownerSkill: 14 } },
    { about: "Taming an uncontrolled spirit, with Karma in hand", input: { skill: 14, force: 3, karma: 1 } },
  ],
  plan(input, context): Plan<ControlResult, typeof controlMeasures> {
    const { caster, spirit } = input;
    const owes = caster.isTracked ? say`owes ${caster.name}` : "owes";
    return {
      title: contestTitle("Seizing", input),
      chance: planContest(input, context).map((result) => ({
        ...result,
        services: result.success ? successesOf(result.margin) : 0,
      })),
      describe(result): Sentence[] {
        if (!result.success) return describeContest({ caster, spirit }, result, "is not seized");
        const seized = say`is seized, and ${owes} ${count(result.services, "service")}`;
        return describeContest({ caster, spirit }, result, seized, "is seized");
      },
    };
  },
});
