// Whom a spell falls on, once its spends and mishaps are known.

import { about, joined, mention, openly, say } from "../../../../engine/facts/index.js";
import { hasTrait, scopeOf } from "../../content/grants.js";
import type { Happening } from "../../content/vocabulary.js";
import { settle } from "../../mechanics/casting/amounts.js";
import type { Casting } from "../../mechanics/casting/plan.js";
import type { SpellResult } from "../../mechanics/casting/resolve.js";
import { tell } from "../../mechanics/telling.js";
import { inSightOf, isAlive, lineUp, pickFurther, pickOne } from "../asking.js";
import { displaced, strayVictim } from "../checks/blow.js";
import type { Payload } from "../effects/effect-data.js";
import { charactersIn, isAstrallyActive, isHidden, projectionOf, sideOf, tierOf } from "../roles.js";
import type { Character, Game, View } from "../shapes.js";
import { type Aim, objectionTo } from "./aim.js";

/** A spell that has been rolled. */
export interface Cast {
  readonly aim: Aim;
  readonly casting: Casting;
  readonly result: SpellResult;
  readonly focus?: string;
}

export function befalls({ consequences }: SpellResult, event: Happening): boolean {
  return consequences.some((one) => one.kind === "event" && one.event === event);
}

/** Leaves out those whom the spell cannot fall on. `vetted` were checked before the roll. */
export function withinReach(
  game: Game,
  caster: Character,
  payload: Payload,
  vetted: readonly Character[] = [],
): Payload {
  if (payload.on === "summon") return payload;
  const aim = { caster, targets: charactersIn(game, payload.targets) };
  const isAstralOnly = projectionOf(game, caster) && !hasTrait(payload.grants, "spells-ended");
  const takes = (target: Character): boolean => {
    if (vetted.includes(target)) return true;
    const objection =
      isAstralOnly && !isAstrallyActive(game, target)
        ? say`${target} is not active on the astral plane.`
        : objectionTo(game, aim, target, payload);
    const passes = say`The spell passes ${target} by.`;
    if (objection) tell(game, [caster, target], say`${passes} ${objection}`, about(caster, passes));
    return !objection;
  };
  const kept = (ids: readonly string[]): string[] =>
    charactersIn(game, ids)
      .filter(takes)
      .map(({ id }) => id);
  return { ...payload, targets: kept(payload.targets), strays: kept(payload.strays) };
}

function candidatesFor(
  view: View,
  { result }: Cast,
  viewer: Character,
  first: "friends" | "foes",
  taken: readonly Character[],
): Character[] {
  return lineUp(view, viewer, first, taken).filter((one) => isAlive(one) !== hasTrait(result.grants, "resurrected"));
}

/** Those named, as far as the spell stretches, and then as many more as it has room for and the caster picks. */
function chosenTargets(game: Game, cast: Cast): Character[] {
  const { aim, casting, result } = cast;
  const { caster, targets: named, magic } = aim;
  const targets = named.slice(0, result.targets);
  const missed = named.slice(result.targets).map(mention);
  if (missed.length > 0) tell(game, caster, say`It does not reach ${joined(missed, " or ")}.`);
  // A spell on nobody is an image, and its further targets are images too.
  if (named.length === 0 && !magic) return targets;
  const side = casting.spell.hostile ? "foes" : "friends";
  const wasBought = result.targets > 1 + scopeOf(settle(casting.grants, result.successes), "targets");
  while (targets.length + Number(magic !== undefined) < result.targets) {
    const further = pickFurther(game, caster, side, candidatesFor(game, cast, caster, side, targets), wasBought);
    if (!further) break;
    tell(game, caster, say`It also reaches ${further}.`);
    targets.push(further);
  }
  return targets;
}

/** The GM picks for a player's spell, and a player for the GM's, unless that would give a hidden caster away. */
function redirectedTo(game: Game, cast: Cast, taken: readonly Character[]): Character | undefined {
  const { caster } = cast.aim;
  const { spell } = cast.casting;
  const party = game.characters().filter((one) => tierOf(one) === "character" && sideOf(one) === "players");
  const rival =
    sideOf(caster) === "gm" && !isHidden(caster) ? (party.find(({ player }) => player) ?? party[0]) : undefined;
  const label = say`Whom does ${caster}'s spell fall on instead?`;
  const candidates = rival
    ? inSightOf(game, rival, candidatesFor(game, cast, rival, spell.hostile ? "foes" : "friends", taken))
    : candidatesFor(game, cast, caster, spell.hostile ? "friends" : "foes", taken);
  const victim = pickOne(game, "victim", rival?.id ?? "gm", label, candidates);
  if (victim) game.report(openly(say`The spell falls on ${victim} instead.`));
  return victim;
}

function alsoCaught(game: Game, cast: Cast, taken: readonly Character[]): Character | undefined {
  const { caster } = cast.aim;
  const candidates = candidatesFor(game, cast, caster, cast.casting.spell.hostile ? "friends" : "foes", taken);
  const victim = pickOne(game, "victim", "gm", say`Who else does ${caster}'s spell catch?`, candidates);
  if (victim) game.report(openly(say`The spell also catches ${victim}.`));
  return victim;
}

function movedTo({ id }: Character, payload: Payload, near: readonly string[]): Payload {
  const { on, blow, targets } = payload;
  return {
    ...payload,
    targets: [id, ...(on === "area" ? [] : targets.slice(1))],
    others: near.filter((other) => other !== id),
    blow: blow && displaced(blow),
    reflected: undefined,
    magic: undefined,
  };
}

/** A successful spell, on those whom it reaches in the end. */
export function aimed(game: Game, cast: Cast, asNamed: Payload): Payload {
  const { aim, result } = cast;
  const { on, attack } = cast.casting;
  let payload = asNamed;
  const reached = (): Character[] => charactersIn(game, payload.targets);
  if (on === "target" && !attack) payload = { ...payload, targets: chosenTargets(game, cast).map(({ id }) => id) };
  const ally = attack && aim.targets[0] && strayVictim(game, attack, result, aim.caster, aim.targets[0]);
  if (ally) payload = movedTo(ally, payload, [...payload.targets, ...payload.others]);
  const instead = befalls(result, "spell-redirected") && redirectedTo(game, cast, reached());
  if (instead) payload = movedTo(instead, payload, []);
  const extra = befalls(result, "extra-victim") && alsoCaught(game, cast, reached());
  if (extra)
    payload = attack ? { ...payload, strays: [extra.id] } : { ...payload, targets: [...payload.targets, extra.id] };
  return withinReach(game, aim.caster, payload, aim.targets);
}
