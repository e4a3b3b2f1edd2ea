import type { Spread } from "../../../engine/actions/index.js";
import {
  type Advance,
  type Asked,
  type Candidate,
  defineAdvisor,
  expected,
  raise,
  type Stakes,
  type Variant,
  wholeNumbers,
} from "../../../engine/advice/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { parseFields } from "../../../engine/fields/index.js";
import type { FiguresOf } from "../../../engine/library/typing.js";
import type { spell } from "../actions/spell.js";
import { watcherForce } from "../actions/summon.js";
import { invokableBy } from "../campaign/aspects.js";
import { trackField } from "../campaign/harm.js";
import type { FateShapes } from "../campaign/shapes.js";
import { enduranceOf } from "../campaign/tracks.js";
import { ratingOf } from "../campaign/traits.js";
import { otherSkill, rollFields } from "../mechanics/fields.js";
import { collapseOdds } from "./collapse.js";
import { fighting } from "./fighting.js";
import { streetMage } from "./street-mage.js";

const usualMaxForce = 12;

function invokesOnHand({ input, participants }: Asked<FateShapes>): number {
  const { fatePoints, freeInvokes } = parseFields(rollFields, input);
  if (!participants) return fatePoints + freeInvokes;
  const { view, actor, target } = participants;
  const invokable = invokableBy(view, actor, target ? [target] : []);
  const points = input.fatePoints === undefined ? actor.status.fatePoints : fatePoints;
  const free = input.freeInvokes === undefined ? invokable.freeInvokes.length : freeInvokes;
  return Math.min(points, invokable.fatePoints.length) + free;
}

function forcesOf({ action, input }: Asked<FateShapes>, maxForce = usualMaxForce): (number | undefined)[] {
  if (action !== "summon" || input.force !== undefined) return [undefined];
  return input.watcher ? [watcherForce] : wholeNumbers(1, maxForce);
}

function variants(asked: Asked<FateShapes>, maxForce?: number): Variant[] {
  const budgets =
    asked.input.invokes === undefined
      ? wholeNumbers(0, invokesOnHand(asked))
      : [parseFields(rollFields, asked.input).invokes];
  return forcesOf(asked, maxForce).flatMap((force) =>
    budgets.map((spends) => {
      const invokes = spends === 0 ? "no invokes" : `up to ${count(spends, "invoke")}`;
      return {
        label: force === undefined ? capitalized(invokes) : `Force ${force}, ${invokes}`,
        pick: { ...(force !== undefined && { force }), ...(spends > 0 && { invokes: spends }) },
        spends,
        size: [force ?? 0, spends],
      };
    }),
  );
}

function hitStakes({ input, participants }: Asked<FateShapes>, stress: Spread): Stakes {
  if (!participants?.target) return { harm: stress.mean };
  const { track } = parseFields({ track: trackField }, input);
  const endurance = enduranceOf(participants.view, participants.target, track);
  return { harm: stress.mean, takeOut: expected(stress, (amount) => Number(amount) > endurance) };
}

function weigher(asked: Asked<FateShapes>): (candidate: Candidate) => Stakes {
  const { participants, action, input } = asked;
  const collapseOf = participants && collapseOdds(asked, participants);
  return (candidate) => {
    const { outcome, hit, stress = hit, drain }: Partial<FiguresOf<typeof spell>> = candidate.odds;
    if (!drain) return {};
    return {
      ...(outcome && { success: expected(outcome, (one) => one === "success" || one === "style") }),
      ...(stress && action === "spell" && hitStakes(asked, stress)),
      ...(action === "summon" && { force: Number(candidate.pick.force ?? input.force ?? watcherForce) }),
      drain: drain.mean,
      cost: drain.mean,
      ...collapseOf?.(candidate),
    };
  };
}

function advances({ input, participants }: Asked<FateShapes>): Advance[] {
  if (!participants) {
    const ratings = parseFields({ sorcery: otherSkill("Sorcery"), conjuring: otherSkill("Conjuring") }, input);
    return Object.entries(ratings).flatMap(([key, rating]) => raise(capitalized(key), [key], rating));
  }
  return ["Sorcery", "Conjuring", "Physique", "Will"].flatMap((skill) =>
    raise(skill, ["skills", skill], ratingOf(participants.actor, skill) ?? 0),
  );
}

export const advisor = defineAdvisor<FateShapes>({
  chooses: { spell: ["invokes"], summon: ["force", "invokes"], banish: ["invokes"], control: ["invokes"] },
  costs: ["drain", "takenOut"],
  terms: () => ({ success: "Success at no cost", harm: "Stress dealt", cost: "Drain" }),
  repeating:
    "The cast is repeated in one scene, and each drain is absorbed with the least lasting harm, short of an extreme consequence. Later casts spend no invokes, and costs take no boxes.",
  variants,
  weigher,
  advances,
  streetMage,
  fighting,
});
