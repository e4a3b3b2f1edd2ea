import { AnswerError, type Chance, choose, done } from "../../../dice/index.js";
import { lookUp } from "../../../engine/basics/index.js";
import { line } from "../../../engine/facts/index.js";
import { type Consequence, consequences } from "../content/spirits.js";
import { hitRules } from "../reference/rules.js";
import { aboutActor } from "./sides.js";

export interface Staging {
  readonly from: Consequence;
  readonly to: Consequence;
}

const stagings: readonly Staging[] = [
  { from: "mild", to: "moderate" },
  { from: "moderate", to: "severe" },
];

export const stagingChoice = {
  "stage-up": "With Killing Hands and a fate point: the consequence that this hit caused, mild or moderate, or no.",
};

function refuseStaging(typed: string, caused: readonly Consequence[]): undefined {
  const asked = lookUp(consequences, typed);
  if (!asked) return;
  const staging = stagings.find(({ from }) => from === asked.id);
  if (!staging)
    throw new AnswerError(`A ${asked.id} consequence cannot be staged up. Only a mild or moderate one can.`);
  const why = caused.includes(staging.from) ? `the target has no free ${staging.to} slot` : "this hit causes none";
  throw new AnswerError(`A ${asked.id} consequence cannot be staged up: ${why}.`);
}

/** `caused` are the consequences that the hit gave, or may have given, and `freeSlots` are where one could move. */
export function offerStaging(
  by: string,
  caused: readonly Consequence[],
  freeSlots: readonly Consequence[],
): Chance<Staging | null> {
  const possible = stagings.filter(({ from, to }) => caused.includes(from) && freeSlots.includes(to));
  if (possible.length === 0) return done(null);
  return choose<Staging | null>({
    id: "stage-up",
    by,
    label: "Stage up a consequence from this hit?",
    options: () => [
      { id: "no", label: "Leave it", value: null },
      ...possible.map((staging) => ({
        id: staging.from,
        label: `1 fate point: the ${staging.from} consequence becomes ${staging.to}`,
        value: staging,
      })),
    ],
    byHand: (typed) => refuseStaging(typed, caused),
  }).explain((staging) =>
    staging
      ? [aboutActor(line(hitRules.stagingLimits, `It still absorbs only as much as a ${staging.from} consequence.`))]
      : [],
  );
}
