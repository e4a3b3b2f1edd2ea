import { ofKind } from "../../../../engine/campaigns/index.js";
import { aboutEffect, say } from "../../../../engine/facts/index.js";
import { hasScope, hasTrait, type Sourced } from "../../content/grants.js";
import type { Subject } from "../../content/vocabulary.js";
import { tell } from "../../mechanics/telling.js";
import { blowOf, displaced } from "../checks/blow.js";
import { applyAll } from "../effects/consequences.js";
import type { Payload } from "../effects/effect-data.js";
import { mark, until } from "../effects/lasting.js";
import { suffer } from "../harm.js";
import type { Character, Game } from "../shapes.js";
import { deliver } from "./delivery.js";
import { aimed, befalls, type Cast, withinReach } from "./reach.js";

const delaySeconds = 60;
const farEnd: readonly Subject[] = ["target", "other-target", "bystanders", "area", "summon"];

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
  for (const effect of ofKind("delayed", game.effects()).filter(({ data }) => data.due <= now)) {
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
  if (hasMark(asNamed, payload)) {
    if (result.success && befalls(result, "spell-delayed")) holdBack(game, caster, payload);
    else deliver(game, caster, payload, casting.targetPool);
  }

  const lock = result.consequences.find(
    (one) => one.kind === "lasting" && hasTrait(one.grants, "cannot-predict-these-events"),
  );
  // A rival's strain is still strain to Enervate, before it turns to wounds.
  const atHome = result.consequences
    .filter((one) => one !== lock && one.source !== "casting" && !travels(one) && !isApart(cast, one))
    .map((one): Sourced => (one.source === "strain" && one.kind === "harm" ? { ...one, track: "strain" } : one));
  applyAll(game, atHome, { actor: caster, focus });
  lockQuestion(game, cast, lock);
  suffer(game, caster, "strain", result.strain, "casting");
}
