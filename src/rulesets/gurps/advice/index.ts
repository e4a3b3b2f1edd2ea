import type { Figures } from "../../../engine/actions/index.js";
import {
  type Advance,
  type Asked,
  type Candidate,
  defineAdvisor,
  type Input,
  raise,
  type Stakes,
  type Variant,
  wholeNumbers,
} from "../../../engine/advice/index.js";
import { LeylineError, need, spaced } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { freePowerFocus } from "../campaign/magician.js";
import type { GurpsShapes } from "../campaign/shapes.js";
import { traitNames, traitOf } from "../campaign/traits.js";
import type { Repeatable } from "../dice/kernel/drain-odds.js";
import type { spellMeasures } from "../dice/kernel/spell-odds.js";
import type { Casting } from "../mechanics/spell/casting.js";
import { collapseOdds, hardinessOf, takeOutChance, unhurt } from "./dropping.js";
import { fighting } from "./fighting.js";
import { streetMage } from "./street-mage.js";

const highestForce = 50;
const foci = { focusOn: "focus", powerFocusOn: "power focus" };

/** Each way to put the caster's foci on the rolls. A focus is there if the rules read where it goes. */
function placements({ input, participants, prepare }: Asked<GurpsShapes>): Input[] {
  const probe = prepare({ force: input.force ?? 1, focusOn: "cast", powerFocusOn: "drain", override: true });
  // The options themselves are then refused, in words that no override has changed.
  if (probe instanceof LeylineError) return [{}];
  // A power focus that has had its test this turn is still read, as it still raises Magic.
  const isSpent = participants?.view.clock.round && !freePowerFocus(participants.view, participants.actor);
  return Object.keys(foci)
    .filter((key) => input[key] === undefined && !probe.unused.some(({ name }) => name === key))
    .filter((key) => key !== "powerFocusOn" || !isSpent)
    .reduce<Input[]>(
      (ways, key) => ways.flatMap((way) => ["cast", "drain"].map((roll) => ({ ...way, [key]: roll }))),
      [{}],
    );
}

function forcesOf({ action, input, participants }: Asked<GurpsShapes>, maxForce?: number): number[] {
  if (input.force !== undefined) return [Number(input.force)];
  const isBounded = participants !== undefined || action === "conjure" || input.learnedForce !== undefined;
  const most = isBounded
    ? (maxForce ?? highestForce)
    : need({ maxForce }, "maxForce", "the search has to stop somewhere");
  return wholeNumbers(1, most);
}

function variants(asked: Asked<GurpsShapes>, maxForce?: number): Variant[] {
  const placed = placements(asked);
  return forcesOf(asked, maxForce).flatMap((force) =>
    placed.map((placement, order) => {
      const where = Object.entries(foci).flatMap(([key, name]) =>
        placement[key] ? `${name} on ${placement[key]}` : [],
      );
      return { label: [`Force ${force}`, ...where].join(", "), pick: { force, ...placement }, size: [force, order] };
    }),
  );
}

/** A cast of any of the game's actions, which has whatever its own action gives. */
interface Cast {
  readonly setup?: Repeatable & Partial<Casting>;
  readonly odds: Partial<Figures<typeof spellMeasures>>;
}

/** Without a sheet the target is unhurt, and only their HT is known. */
function targetStakes({ participants }: Asked<GurpsShapes>, { setup, odds: { damage } }: Cast): Stakes {
  const { attack, targets } = setup ?? {};
  if (!attack || !damage) return {};
  const ht = targets?.[0].ht;
  const typed = ht === undefined ? undefined : unhurt(ht);
  const hardiness = participants?.target ? hardinessOf(participants.view, participants.target) : typed;
  if (!hardiness || !Number.isFinite(hardiness.wear[attack.track])) return { harm: damage.mean };
  return { harm: damage.mean, takeOut: takeOutChance(hardiness, attack.track, damage) };
}

/** Without a sheet there is no HT to roll against, so a caster drops with the last point of either track. */
function casterStakes({ participants }: Asked<GurpsShapes>, { setup: action, odds }: Cast): Stakes {
  const { drain, collapse, castsUntilCollapse } = odds;
  if (!action || !drain || !castsUntilCollapse) return {};
  if (!participants) return { collapse, castsUntilCollapse: castsUntilCollapse.mean ?? undefined };
  const { wear, ...hardiness } = hardinessOf(participants.view, participants.actor);
  return collapseOdds({ ...hardiness, wear: { ...wear, [action.drain.track]: action.drain.left } }, action, drain);
}

function stakesOf(asked: Asked<GurpsShapes>, { pick, prepared, odds }: Candidate): Stakes {
  const cast = { setup: prepared.plan.setup, odds } as Cast;
  const { success, drain } = cast.odds;
  const force = Number(pick.force ?? asked.input.force);
  return {
    success,
    ...targetStakes(asked, cast),
    ...(asked.action === "conjure" && force > 0 && { force: force * (success ?? 0) }),
    ...(drain && { drain: drain.mean, cost: drain.mean }),
    ...(drain?.track === "injury" && { grave: true }),
    ...casterStakes(asked, cast),
  };
}

function advances({ input, participants }: Asked<GurpsShapes>): Advance[] {
  if (!participants) {
    const traits = {
      skill: "Skill",
      will: "Will",
      magic: "Magic",
      conjure: "Conjure",
      fatigue: "Fatigue",
      hitPoints: "Hit points",
    };
    return Object.entries(traits).flatMap(([key, label]) => raise(label, [key], input[key]));
  }
  const { actor } = participants;
  const { magic, spells, conjure, conjuring } = actor.sheet;
  return [
    ...(["st", "ht", "will"] as const).flatMap((trait) => raise(traitNames[trait], [trait], traitOf(actor, trait))),
    ...raise("Magic Rating", ["magic"], magic),
    ...Object.entries(spells).flatMap(([id, { skill }]) =>
      raise(`${capitalized(spaced(id))} skill`, ["spells", id, "skill"], skill),
    ),
    ...Object.entries(conjure).flatMap(([id, level]) => raise(`Conjure (${id})`, ["conjure", id], level)),
    ...Object.entries(conjuring).flatMap(([id, skill]) => raise(`Conjuring (${id})`, ["conjuring", id], skill)),
  ];
}

const chosen = ["force", ...Object.keys(foci)];

export const advisor = defineAdvisor<GurpsShapes>({
  chooses: { spell: chosen, conjure: chosen },
  costs: ["drain", "collapse"],
  terms: () => ({ force: "Mean Force called", cost: "Drain" }),
  repeating:
    "The cast is repeated each turn without rest, until the caster is dead or unconscious. With no hit points left, that takes a missed HT roll.",
  variants,
  weigher: (asked) => (candidate) => stakesOf(asked, candidate),
  advances,
  streetMage,
  fighting,
});
