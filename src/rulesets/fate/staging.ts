import { type Chance, choose, done } from "../../dice/chance.js";
import { AnswerError } from "../../dice/typed.js";
import { lookUp } from "../../engine/names.js";
import { reminder } from "../../engine/working.js";
import { hitRules } from "./rules.js";
import { type Consequence, consequences } from "./spirits.js";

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

function refuseStaging(typed: string, freeSlots: readonly Consequence[]): undefined {
  const asked = lookUp(consequences, typed);
  if (!asked) return;
  const staging = stagings.find(({ from }) => from === asked.id);
  if (!staging)
    throw new AnswerError(`A ${asked.id} consequence cannot be staged up. Only a mild or moderate one can.`);
  const lacking = freeSlots.includes(staging.from) ? staging.to : staging.from;
  throw new AnswerError(`A ${asked.id} consequence cannot be staged up: the target has no free ${lacking} slot.`);
}

/** `freeSlots` are the target's consequence slots before the hit. */
export function offerStaging(freeSlots: readonly Consequence[]): Chance<Staging | null> {
  const possible = stagings.filter(({ from, to }) => freeSlots.includes(from) && freeSlots.includes(to));
  if (possible.length === 0) return done(null);
  return choose<Staging | null>({
    id: "stage-up",
    by: "attacker",
    label: "Stage up a consequence from this hit?",
    options: () => [
      { id: "no", label: "Leave it", value: null },
      ...possible.map((staging) => ({
        id: staging.from,
        label: `1 fate point: the ${staging.from} consequence becomes ${staging.to}`,
        value: staging,
      })),
    ],
    byHand: (typed) => refuseStaging(typed, freeSlots),
  }).explain((staging) => {
    if (!staging) return [];
    return [
      reminder(hitRules.stagingLimits, `It still absorbs only as much as a ${staging.from} consequence.`),
      reminder(hitRules.stagingUp, "Staging up is now used for this scene."),
    ];
  });
}
