import { about, aboutEffect, joined, mention, openly, say } from "../../../../engine/facts/index.js";
import { type Happening, hasScope, hasTrait, type Sourced, type Subject, scopeOf } from "../../content/index.js";
import { settle } from "../../mechanics/casting/amounts.js";
import type { Casting } from "../../mechanics/casting/plan.js";
import type { SpellResult } from "../../mechanics/casting/resolve.js";
import { tell } from "../../mechanics/telling.js";
import { inSightOf, isAlive, lineUp, pickFurther, pickOne } from "../asking.js";
import { blowOf, displaced, strayVictim } from "../checks/blow.js";
import { applyAll } from "../effects/consequences.js";
import type { Payload } from "../effects/effect-data.js";
import { mark, until } from "../effects/lasting.js";
import { suffer } from "../harm.js";
import { charactersIn, isAstrallyActive, isHidden, projectionOf, sideOf, tierOf } from "../roles.js";
import type { Character, Game, View } from "../shapes.js";
import { type Aim, objectionTo } from "./aim.js";
import { deliver } from "./delivery.js";

const delaySeconds = 60;
const farEnd: readonly Subject[] = ["target", "other-target", "bystanders", "area", "summon"];

/** A spell that has been rolled. */
interface Cast {
  readonly aim: Aim;
  readonly casting: Casting;
  readonly result: SpellResult;
  readonly focus?: string;
}

function befalls({ consequences }: SpellResult, event: Happening): boolean {
  return consequences.some((one) => one.kind === "event" && one.event === event);
}

/** Leaves out those whom the spell cannot fall on. `vetted` were checked before the roll. */
function withinReach(game: Game, caster: Character, payload: Payload, vetted: readonly Character[] = []): Payload {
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
  const party = game.characters().filter((one) => tierOf(one) === "character" && sideOf(game, one) === "players");
  const rival =
    sideOf(game, caster) === "gm" && !isHidden(caster) ? (party.find(({ player }) => player) ?? party[0]) : undefined;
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
function aimed(game: Game, cast: Cast, asNamed: Payload): Payload {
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

function isApart({ casting }: Cast, one: Sourced): one is Extract<Sourced, { kind: "lasting" }> {
  return one.kind === "lasting" && casting.apart.some(({ source }) => source === one.source);
}

/** Whether a consequence goes where the spell goes, rather than to the caster's side at once. */
function travels({ kind, on }: Sourced): boolean {
  return kind !== "event" && farEnd.includes(on);
}

function payloadOf(cast: Cast): Payload {
  const { aim, result } = cast;
  const { spell, adept, on, attack } = cast.casting;
  const named = (on === "caster" ? [aim.caster] : aim.targets).map(({ id }) => id);
  // An Attack's own damage is in its blow.
  const carried = result.consequences.filter(
    (one) => travels(one) && !isApart(cast, one) && !(attack && one.source === spell.id),
  );
  return {
    spell: spell.id,
    name: `${adept ? "Qi " : ""}${spell.name}`,
    on,
    replaces: spell.exclusive && (spell.hostile ? "own" : "any"),
    successes: result.successes,
    grants: [...result.grants],
    duration: result.duration,
    apart: result.consequences
      .filter((one) => isApart(cast, one))
      .map(({ source, grants, duration }) => ({ source, grants: [...grants], duration })),
    consequences: carried,
    targets: attack ? named.slice(0, 1) : named,
    others: attack ? named.slice(1) : [],
    strays: [],
    blow: attack && blowOf(attack, result),
    reflected: result.reactions?.includes("reflect") || undefined,
    creature: aim.creature,
    weapon: aim.weapon,
    count: result.targets,
    magic: aim.magic?.id,
  };
}

/** Whether a spell has anyone or anything left to fall on, of those that it had. */
function hasMark(before: Payload, after: Payload): boolean {
  return before.targets.length === 0 || after.on === "area" || after.targets.length + after.strays.length > 0;
}

function holdBack(game: Game, caster: Character, { blow, ...rest }: Payload): void {
  const inRounds = game.clock.round > 0;
  const due = game.clock.seconds + (inRounds ? 0 : delaySeconds);
  game.startEffect({
    name: `Delayed ${rest.name}`,
    owner: caster.id,
    on: [],
    ends: [inRounds ? until("the next round starts") : { at: "time", seconds: due }],
    data: { kind: "delayed", due, payload: { ...rest, blow: blow && displaced(blow) } },
  });
  tell(game, caster, `Nothing happens until ${inRounds ? "the next round starts" : "a minute has passed"}.`);
}

/** Lands each spell that was held back until `now` or earlier. */
export function landDelayed(game: Game, now: number): void {
  for (const effect of game.effectsOfKind("delayed").filter(({ data }) => data.due <= now)) {
    const { payload } = effect.data;
    const caster = game.character(effect.owner);
    if (!caster || (caster.condition !== "active" && payload.duration?.until === "concentration-lapses")) {
      game.endEffect(effect, "its caster cannot keep it up");
      continue;
    }
    game.endEffect(effect);
    game.report(aboutEffect(effect, say`${caster}'s delayed ${payload.name} takes effect.`));
    const left = withinReach(game, caster, payload);
    if (hasMark(payload, left)) deliver(game, caster, left);
  }
}

function lockQuestion(game: Game, { aim, casting }: Cast, lock: Sourced | undefined): void {
  const { caster, about: events = "" } = aim;
  if (lock?.kind !== "lasting" || !hasScope(casting.grants, "questions")) return;
  mark(game, { ...lock, name: "Predicted", on: [caster], about: events });
  tell(game, caster, say`${caster} cannot ask about ${events} again this session.`);
}

/** Applies all that a cast brings about. The caster pays last, so a spell that fells them still happens. */
export function land(game: Game, cast: Cast): void {
  const { aim, casting, result, focus } = cast;
  const { caster } = aim;
  const asNamed = payloadOf(cast);
  const payload = result.success ? aimed(game, cast, asNamed) : asNamed;
  // Any other spell has only the end of an earlier one to tell.
  const isNews = payload.blow || payload.on === "summon" || result.healed || hasTrait(payload.grants, "spells-ended");
  if (hasMark(asNamed, payload)) {
    if (result.success && befalls(result, "spell-delayed")) holdBack(game, caster, payload);
    else if (isNews) game.leadWith(() => deliver(game, caster, payload, casting.targetPool));
    else deliver(game, caster, payload, casting.targetPool);
  }

  const lock = result.consequences.find(
    (one) => one.kind === "lasting" && hasTrait(one.grants, "cannot-predict-these-events"),
  );
  // A rival's strain is still strain to Enervate, before it turns to wounds.
  const atHome = result.consequences
    .filter((one) => one !== lock && one.source !== "casting" && !travels(one) && !isApart(cast, one))
    .map((one): Sourced => (one.source === "strain" && one.kind === "harm" ? { ...one, track: "strain" } : one));
  applyAll(game, atHome, { actor: caster, item: focus });
  lockQuestion(game, cast, lock);
  suffer(game, caster, "strain", result.strain, "casting");
}
