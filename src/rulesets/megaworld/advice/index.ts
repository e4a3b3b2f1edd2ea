import type { Figures, Spread } from "../../../engine/actions/index.js";
import {
  type Advance,
  type Asked,
  type Candidate,
  defineAdvisor,
  expected,
  type Participants,
  raise,
  type Stakes,
  type Variant,
  wholeNumbers,
} from "../../../engine/advice/index.js";
import { LeylineError } from "../../../engine/basics/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { hitPointsLeft } from "../campaign/harm.js";
import { ritualMove } from "../campaign/moves/cast.js";
import type { MegaWorldShapes } from "../campaign/shapes.js";
import { sphereIds } from "../content/spells.js";
import type { measures } from "../dice/odds.js";
import { speeds, usualActions } from "../mechanics/task-number.js";
import { fighting } from "./fighting.js";
import { streetMage } from "./street-mage.js";

type Odds = Partial<Figures<typeof measures>>;

function speedsOf({ input }: Asked<MegaWorldShapes>): Variant[] {
  if (input.reaction) return [{ label: "A reaction", pick: {}, size: [] }];
  return (input.actions === undefined ? speeds : [Number(input.actions)]).map((actions) => ({
    label: count(actions, "action"),
    pick: { actions },
    size: [actions],
  }));
}

/** A hero is helped by heroes, and never by the GM's warlock unless the command names him. */
function companionsOf({ view, actor }: Participants<MegaWorldShapes>): string[] {
  const able = ritualMove.suggest?.(view, actor).helpers ?? [];
  return able.filter((id) => view.character(id)?.sheet.kind === actor.sheet.kind);
}

/** Helpers only add dice, so the best circle of each size is that many of those who add most. */
function circlesOf(asked: Asked<MegaWorldShapes>): Variant[] {
  const { input, participants } = asked;
  const atHand = input.helpers ?? (participants ? companionsOf(participants) : []);
  const able = [atHand].flat().flatMap((helper) => {
    const prepared = asked.prepare({ helpers: [helper] });
    if (!(prepared instanceof LeylineError)) {
      const { successes }: Odds = asked.odds(prepared);
      return [{ helper, worth: successes?.mean ?? 0 }];
    }
    if (prepared.code === "illegal") return [];
    throw prepared;
  });
  const best = able.sort((a, b) => b.worth - a.worth).map(({ helper }) => String(helper));
  return wholeNumbers(0, best.length).map((size) => {
    const helpers = best.slice(0, size);
    const names = helpers.map((id) => participants?.view.character(id)?.name ?? id);
    return { label: size === 0 ? "Alone" : `With ${names.join(", ")}`, pick: { helpers }, size: [size] };
  });
}

function takeOutChance({ participants }: Asked<MegaWorldShapes>, damage: Spread): number | undefined {
  const left = participants?.target ? Math.max(1, hitPointsLeft(participants.view, participants.target)) : Infinity;
  if (left === Infinity) return undefined;
  return expected(damage, (amount) => Number(amount) >= left);
}

function stakesOf(asked: Asked<MegaWorldShapes>, { pick, odds }: Candidate): Stakes {
  const { actions = usualActions, reaction, helpers = [] } = { ...asked.input, ...pick };
  const { success, damage, damageTaken = damage }: Odds = odds;
  return {
    success,
    ...(damageTaken && { harm: damageTaken.mean, takeOut: takeOutChance(asked, damageTaken) }),
    cost: asked.action === "ritual" ? [helpers].flat().length : reaction ? 1 : Number(actions),
  };
}

function advances({ input, participants }: Asked<MegaWorldShapes>): Advance[] {
  if (!participants) return ["power", "skill"].flatMap((key) => raise(capitalized(key), [key], input[key]));
  const { power, build, spheres } = participants.actor.sheet;
  return [
    ...raise("Power", ["power"], power),
    ...raise("Build", ["build"], build),
    ...sphereIds.flatMap((id) => raise(capitalized(id), ["spheres", id], spheres[id] ?? 0)),
  ];
}

export const advisor = defineAdvisor<MegaWorldShapes>({
  chooses: { spell: ["actions"], ritual: ["helpers"] },
  costs: [],
  terms: (action) => ({ cost: action === "ritual" ? "Helpers" : "Actions" }),
  variants: (asked) => (asked.action === "ritual" ? circlesOf(asked) : speedsOf(asked)),
  weigher: (asked) => (candidate) => stakesOf(asked, candidate),
  advances,
  streetMage,
  fighting,
});
