import { hour } from "../../../../engine/basics/index.js";
import type { Expiry } from "../../../../engine/campaigns/index.js";
import { capitalized } from "../../../../engine/facts/index.js";
import { type Duration, type Grant, hasTrait, type Trait, trait } from "../../content/index.js";
import { summarizeGrants } from "../../mechanics/describe-grants.js";
import { isPresent } from "../roles.js";
import type { ActiveEffect, Character, Game } from "../shapes.js";

export const until = (when: string): Expiry => ({ at: "rule", when });

/** Rounds are counted in the bearer's own turns, so that each of them is affected wherever it falls in the order. */
export function expiriesOf(game: Game, duration: Duration, caster: Character, bearer: Character): Expiry[] {
  const inHours = (hours: number): Expiry => ({ at: "time", seconds: game.clock.seconds + hours * hour });
  switch (duration.until) {
    case "concentration-lapses":
      // Its countdown runs only during the caster's turns, so that it can outlast the taking of turns.
      return [until("concentration lapses"), { at: "knockout", of: caster.id }];
    case "caster-next-turn-ends":
      return [game.endOfNextTurn(caster)];
    case "next-turn-ends":
      return [game.endOfNextTurn(bearer)];
    case "rounds-pass":
      return [{ at: "turn-end", of: bearer.id, count: duration.amount + Number(game.clock.turn === bearer.id) }];
    case "round-ends":
      return [game.clock.round > 0 ? { at: "round-end", count: 1 } : game.endOfNextTurn(bearer)];
    case "encounter-ends":
      return [{ at: "scene-end" }];
    case "session-ends":
      return [{ at: "session-end" }];
    case "hours-pass":
      return [inHours(duration.amount)];
    case "next-check":
      return [until("it is used")];
    case "next-check-in-the-encounter":
      return [until("it is used"), { at: "knockout", of: bearer.id }, { at: "scene-end" }];
    case "bearer-moves":
      return [until("they move"), { at: "scene-end" }];
    case "next-check-or-hours-pass":
      return [until("it is used"), inHours(duration.amount)];
    case "form-ends":
      return [until("it is shaken off or a Critical Injury ends it"), { at: "knockout", of: bearer.id }];
    case "stands-up":
      return [until("a maneuver is spent to stand"), { at: "scene-end" }];
    case "healed":
    case "next-round-ends":
      return [until("it is healed")];
    case "forever":
    case "forever-after-spell":
      return [];
  }
}

export function isUsedUp({ until: end }: Duration): { once?: true } {
  return end.startsWith("next-check") ? { once: true } : {};
}

export function noteOn(grants: readonly Grant[]): string | undefined {
  return summarizeGrants(grants) || undefined;
}

interface Mark {
  readonly name: string;
  readonly source: string;
  readonly on: readonly Character[];
  readonly grants: readonly Grant[];
  readonly duration: Duration;
  readonly owner?: Character;
  readonly about?: string;
  readonly trace?: string;
  readonly quiet?: true;
}

/** What a mark is about, by its name if that is a character or an effect. A trace bears a name in lower case. */
function subjectName(game: Game, about: string, trace?: string): string {
  const subject = game.character(about) ?? game.effects().find(({ id }) => id === about);
  return subject?.name ?? (trace === undefined ? about : capitalized(about));
}

/** Starts a boon, condition or lock that is neither a spell nor an injury. */
export function mark(game: Game, { name, source, on, grants, duration, owner, about, trace, quiet }: Mark): void {
  const bearers = on.filter((character) => isPresent(game, character));
  const [bearer] = bearers;
  if (!bearer || ("amount" in duration && duration.amount <= 0)) return;
  const maker = owner && isPresent(game, owner) ? owner : undefined;
  // A player could otherwise learn who is there by asking about their id.
  const isOwnWords = hasTrait(grants, "cannot-predict-these-events") || hasTrait(grants, "out-of-ammunition");
  game.startEffect({
    name: about === undefined ? name : `${name} (${isOwnWords ? about : subjectName(game, about, trace)})`,
    owner: maker?.id,
    on: bearers.map(({ id }) => id),
    ends: expiriesOf(game, duration, maker ?? bearer, bearer),
    note: noteOn(grants),
    quiet,
    data: { kind: "mark", source, grants: [...grants], about, trace, ...isUsedUp(duration) },
  });
}

/** Gives a character one trait for the rest of the encounter. */
export function markTrait(
  game: Game,
  bearer: Character,
  name: Trait,
  told: Pick<Mark, "name" | "source" | "quiet">,
): void {
  mark(game, { ...told, on: [bearer], grants: [trait(name)], duration: { until: "encounter-ends" } });
}

/** Takes one grant out of an effect, which ends if that was its last. */
export function revoke(game: Game, effect: ActiveEffect, grant: Grant): void {
  if (!effect.data || !("grants" in effect.data)) return;
  effect.data.grants = effect.data.grants.filter((other) => other !== grant);
  effect.note = noteOn(effect.data.grants);
  if (effect.data.grants.length === 0) game.endEffect(effect, "it is used up");
}
