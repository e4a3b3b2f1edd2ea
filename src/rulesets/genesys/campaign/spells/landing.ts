import { ofKind } from "../../../../engine/game.js";
import { about } from "../../../../engine/telling.js";
import { capitalized, line, reminder } from "../../../../engine/working.js";
import type { Casting } from "../../casting/plan.js";
import type { SpellResult } from "../../casting/resolve.js";
import { textOf } from "../../content/effect.js";
import { type Duration, type Grant, hasTrait, type Sourced, scopeOf } from "../../grants.js";
import { spaced } from "../../words.js";
import { pickOne } from "../asking.js";
import { settleEssence } from "../astral/essence.js";
import { landAttack } from "../checks/combat.js";
import { applyAll, type Parties } from "../consequences.js";
import { isKeptFrom, knowing } from "../control.js";
import { capAtThresholds, excessOf, reviveIfAble, settleHarm, suffer } from "../harm.js";
import { takeHit } from "../hits.js";
import { type EffectOf, grantsOf, isFog } from "../holdings.js";
import { expiriesOf, isUsedUp, mark, noteOn } from "../lasting.js";
import { isPresent } from "../roles.js";
import type { ActiveEffect, Character, Game } from "../shapes.js";
import { thresholdOf } from "../stats.js";
import type { Aim } from "./aim.js";
import { endanger, expose } from "./exposure.js";
import { summon } from "./summons.js";

/** A spell that has been rolled. */
export interface Cast {
  readonly aim: Aim;
  readonly casting: Casting;
  readonly result: SpellResult;
  readonly focus?: string;
}

interface Part {
  readonly name: string;
  readonly source: string;
  readonly grants: readonly Grant[];
  readonly duration: Duration;
  readonly aftermath?: Grant[];
}

function startPart(
  game: Game,
  { aim: { caster }, result }: Cast,
  on: readonly Character[],
  part: Part,
): EffectOf<"spell"> {
  const { name, source, grants, duration, aftermath } = part;
  const extended = duration.until === "concentration-lapses" ? 0 : undefined;
  const { spell, successes } = result;
  return game.startEffect({
    name,
    owner: caster.id,
    on: on.map(({ id }) => id),
    ends: expiriesOf(game, duration, caster, on[0] ?? caster),
    note: noteOn(grants),
    data: { kind: "spell", spell, source, successes, grants: [...grants], extended, aftermath, ...isUsedUp(duration) },
  }) as EffectOf<"spell">;
}

function isApart({ apart }: Casting, one: Sourced): one is Extract<Sourced, { kind: "lasting" }> {
  return one.kind === "lasting" && apart.some(({ source }) => source === one.source);
}

/** Puts the spell on the table, with those of its effects that keep their own clocks. */
function startSpell(game: Game, cast: Cast, on: readonly Character[]): void {
  const { casting, result } = cast;
  const { spell, adept } = casting;
  for (const target of spell.exclusive ? on : []) {
    const earlier = ofKind("spell", game.effectsOn(target)).filter(({ data }) => data.spell === spell.id);
    for (const effect of earlier) game.liftEffect(effect, target, "the new one replaces it");
  }
  const apart = result.consequences.filter((one) => isApart(casting, one));
  const isLater = ({ duration }: Pick<Part, "duration">): boolean => duration.until === "forever-after-spell";
  for (const part of apart.filter((one) => !isLater(one))) {
    startPart(game, cast, on, { ...part, name: capitalized(spaced(part.source)) });
  }
  if (!result.duration) return;
  const before = on.map((target) => [target, excessOf(game, target)] as const);
  const aftermath = apart.find(isLater)?.grants;
  const name = `${adept ? "Qi " : ""}${spell.name}`;
  const { grants, duration } = result;
  const started = startPart(game, cast, on, {
    name,
    source: spell.id,
    grants,
    duration,
    aftermath: aftermath && [...aftermath],
  });
  if (hasTrait(grants, "compelled") && on[0] && on.length > 1) {
    started.data.compelled = on[0].id;
    game.explain(
      about("caster", line(textOf(spell), `Compulsion takes one target, so it falls on ${on[0].name} alone.`)),
    );
  }
  for (const [target, excess] of before) settleHarm(game, target, excess);
  if (result.on === "area") {
    const inside = on.map((one) => one.name).join(", ") || "nobody";
    game.report(about(knowing(started), `Inside: ${inside}.`));
    expose(game, started, on);
  } else if (grants.some(({ kind }) => kind === "hazard")) {
    game.explain(reminder(textOf(spell), "Whoever takes it for real faces its Terror. Use the Expose action on them."));
  }
}

function isStatus(effect: ActiveEffect): boolean {
  const ails = (grant: Grant): boolean =>
    grant.kind === "condition" || (grant.kind === "harm" && grant.at !== "the-end");
  return effect.data === undefined || (effect.data.kind !== "injury" && !isFog(effect) && grantsOf(effect).some(ails));
}

function cure(game: Game, { aim: { caster }, result: { grants } }: Cast, patient: Character): void {
  const remove = (what: string, ailments: readonly ActiveEffect[]): void => {
    const isSecret = isKeptFrom(game, caster, patient) || ailments.some(({ shown }) => shown === "hidden");
    const ailment = pickOne(
      game,
      { id: "cure", by: isSecret ? "gm" : caster.id, label: `The ${what} to heal` },
      ailments,
    );
    if (ailment) game.liftEffect(ailment, patient, "it is healed");
    else game.report(about(patient, `${patient.name} has no ${what} to heal.`));
  };
  if (hasTrait(grants, "status-ended")) remove("status", game.effectsOn(patient).filter(isStatus));
  if (hasTrait(grants, "critical-injury-healed")) remove("Critical Injury", ofKind("injury", game.effectsOn(patient)));
  if (hasTrait(grants, "may-be-incapacitated")) reviveIfAble(game, patient);
  if (hasTrait(grants, "resurrected") && patient.condition === "dead") {
    capAtThresholds(game, patient);
    patient.status.wounds = thresholdOf(game, patient, "wounds") ?? patient.status.wounds;
    patient.status.essenceLost = Math.min(patient.status.essenceLost, patient.sheet.essence - 1);
    game.revive(patient, "lives again, with wounds at the threshold");
    settleEssence(game, patient);
  }
}

function dispel(game: Game, { magic }: Aim, targets: readonly Character[]): void {
  if (magic) game.endEffect(magic, "it is dispelled");
  for (const target of targets) {
    const spells = ofKind("spell", game.effectsOn(target));
    if (spells.length === 0) game.report(about(target, `${target.name} is under no spell.`));
    for (const spell of spells) {
      if (isFog(spell)) {
        // A fog is on a place, and outlasts its last occupant.
        spell.on = spell.on.filter((id) => id !== target.id);
        game.report(about(knowing(spell), `${target.name} is free of ${spell.name}, which still fills its area.`));
      } else game.liftEffect(spell, target, "it is dispelled");
    }
  }
}

function recipientsOf(game: Game, { aim, casting, result }: Cast): readonly Character[] {
  if (casting.on === "caster") return [aim.caster];
  if (casting.on === "summon") return result.success ? summon(game, aim, result) : [];
  if (casting.on === "area" || !result.success) return aim.targets;
  const missed = aim.targets.slice(result.targets).map(({ name }) => name);
  if (missed.length > 0) game.report(about(aim.caster, `It does not reach ${missed.join(" or ")}.`));
  return aim.targets.slice(0, result.targets);
}

function landBolt(
  game: Game,
  { aim, casting: { attack, targetPool }, result }: Cast,
  consequences: readonly Sourced[],
  parties: Parties,
): void {
  const [target, ...others] = aim.targets;
  if (!attack || !target) return;
  landAttack(game, attack, result, consequences, { ...parties, targets: [target], others });
  const poison = result.grants.find((grant) => grant.kind === "hazard");
  if (poison && (result.wounds || result.strainDealt)) endanger(game, target, poison, { pool: targetPool });
  if (result.damage && result.reactions?.includes("reflect")) {
    takeHit(game, aim.caster, {
      damage: result.damage,
      track: attack.track,
      attacker: aim.caster,
      cause: "the reflection",
    });
  }
}

function lockQuestion(game: Game, { aim, casting }: Cast, lock: Sourced | undefined): void {
  const { caster, about: events } = aim;
  const asks = casting.grants.some((grant) => grant.kind === "scope" && grant.scope === "questions");
  if (lock?.kind !== "lasting" || !asks) return;
  mark(game, { ...lock, name: "Predicted", on: [caster], about: events });
  game.report(about(caster, `${caster.name} cannot ask about ${events} again this session.`));
}

/** Applies all that a cast brings about. The caster pays last, so a spell that fells them still happens. */
export function land(game: Game, cast: Cast): void {
  const { aim, casting, result, focus } = cast;
  const lock = result.consequences.find(
    (one) => one.kind === "lasting" && hasTrait(one.grants, "cannot-predict-these-events"),
  );
  // A rival's strain is still strain to Enervate, before it turns to wounds.
  const consequences = result.consequences
    .filter((one) => one !== lock && one.source !== "casting" && !isApart(casting, one))
    .map((one): Sourced => (one.source === "strain" && one.kind === "harm" ? { ...one, track: "strain" } : one));
  const parties = { actor: aim.caster, focus };
  if (casting.attack) landBolt(game, cast, consequences, parties);
  else {
    const targets = recipientsOf(game, cast);
    if (result.success)
      startSpell(
        game,
        cast,
        targets.filter((target) => isPresent(game, target)),
      );
    applyAll(game, consequences, { ...parties, targets });
    if (scopeOf(result.grants, "wounds-healed") > 0) for (const patient of targets) cure(game, cast, patient);
    if (hasTrait(result.grants, "spells-ended")) dispel(game, aim, targets);
  }
  lockQuestion(game, cast, lock);
  suffer(game, aim.caster, "strain", result.strain, "casting");
}
