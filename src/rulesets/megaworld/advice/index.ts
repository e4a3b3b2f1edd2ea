import type { Spread } from "../../../engine/actions/figures.js";
import {
  type Advance,
  type Asked,
  defineAdvisor,
  expected,
  raise,
  type Seat,
  type Stakes,
  type Trial,
  type Variant,
  wholeNumbers,
} from "../../../engine/advice/advisor.js";
import { LeylineError } from "../../../engine/basics/errors.js";
import { capitalized, count } from "../../../engine/facts/working.js";
import { ritualMove } from "../campaign/cast-moves.js";
import type { MegaWorld } from "../campaign/shapes.js";
import { hitPointsOf } from "../campaign/traits.js";
import { sphereIds } from "../spells.js";
import { speeds, usualActions } from "../task-number.js";
import { streetMage } from "./street-mage.js";

function speedsOf({ input }: Asked<MegaWorld>): Variant[] {
  if (input.reaction) return [{ label: "A reaction", pick: {}, size: [] }];
  return (input.actions === undefined ? speeds : [Number(input.actions)]).map((actions) => ({
    label: count(actions, "action"),
    pick: { actions },
    size: [actions],
  }));
}

/** A hero is helped by heroes, and never by the GM's warlock unless the command names him. */
function companionsOf({ view, actor }: Seat<MegaWorld>): string[] {
  const able = ritualMove.suggest?.(view, actor).helpers ?? [];
  return able.filter((id) => view.character(id)?.sheet.kind === actor.sheet.kind);
}

/** Helpers only add dice, so the best circle of each size is that many of those who add most. */
function circlesOf(asked: Asked<MegaWorld>): Variant[] {
  const { input, seat } = asked;
  const atHand = input.helpers ?? (seat ? companionsOf(seat) : []);
  const able = [atHand].flat().flatMap((helper) => {
    const prepared = asked.prepare({ helpers: [helper] });
    if (!(prepared instanceof LeylineError))
      return [{ helper, worth: (asked.odds(prepared).successes as Spread).mean }];
    if (prepared.code === "illegal") return [];
    throw prepared;
  });
  const best = able.sort((a, b) => b.worth - a.worth).map(({ helper }) => String(helper));
  return wholeNumbers(0, best.length).map((size) => {
    const helpers = best.slice(0, size);
    const names = helpers.map((id) => seat?.view.character(id)?.name ?? id);
    return { label: size === 0 ? "Alone" : `With ${names.join(", ")}`, pick: { helpers }, size: [size] };
  });
}

function takeOutChance({ seat }: Asked<MegaWorld>, damage: Spread): number | undefined {
  const hitPoints = seat?.target && hitPointsOf(seat.view, seat.target);
  if (!seat?.target || hitPoints === undefined) return undefined;
  const { sheet, status } = seat.target;
  return expected(
    damage,
    (amount) => Number(amount) - sheet.damageResistance >= Math.max(1, hitPoints - status.damage),
  );
}

function stakesOf(asked: Asked<MegaWorld>, { pick, odds }: Trial): Stakes {
  const { actions = usualActions, reaction, helpers = [] } = { ...asked.input, ...pick };
  const damage = odds.damage as Spread | undefined;
  return {
    success: odds.success as number | undefined,
    ...(damage && { harm: damage.mean, takeOut: takeOutChance(asked, damage) }),
    cost: asked.action === "ritual" ? [helpers].flat().length : reaction ? 1 : Number(actions),
  };
}

function advances({ input, seat }: Asked<MegaWorld>): Advance[] {
  if (!seat) return ["power", "skill"].flatMap((key) => raise(capitalized(key), [key], input[key]));
  const { power, build, spheres } = seat.actor.sheet;
  return [
    ...raise("Power", ["power"], power),
    ...raise("Build", ["build"], build),
    ...sphereIds.flatMap((id) => raise(capitalized(id), ["spheres", id], spheres[id] ?? 0)),
  ];
}

export const advisor = defineAdvisor<MegaWorld>({
  chooses: { spell: ["actions"], ritual: ["helpers"] },
  costs: [],
  terms: (action) => ({ cost: action === "ritual" ? "Helpers" : "Actions" }),
  variants: (asked) => (asked.action === "ritual" ? circlesOf(asked) : speedsOf(asked)),
  weigher: (asked) => (trial) => stakesOf(asked, trial),
  advances,
  streetMage,
});
