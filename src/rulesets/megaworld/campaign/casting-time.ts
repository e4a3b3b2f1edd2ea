import { minute } from "../../../engine/basics/index.js";
import type { Expiry } from "../../../engine/campaigns/index.js";
import { about, count, line, mention, openly, type Phrase, say } from "../../../engine/facts/index.js";
import type { CastingResult } from "../mechanics/casting.js";
import { playRules } from "../reference/campaign-rules.js";
import type { MegaCharacter, MegaEffect, MegaGame, MegaView, PendingSpell } from "./shapes.js";
import { applyCasting, describeRolled } from "./taking-hold.js";
import { turnsAreRunning } from "./turns.js";

interface Casting {
  readonly name: string;
  readonly caster: MegaCharacter;
  readonly helpers: readonly MegaCharacter[];
  readonly time: CastingResult["castingTime"];
  /** Nothing for a casting that failed. */
  readonly work?: PendingSpell;
}

export function noteOn(view: MegaView, work: PendingSpell | undefined): string {
  if (!work) return "will fail";
  if (work.item !== undefined) return `for ${work.item}`;
  const names = work.targets
    .flatMap((id) => view.character(id) ?? [])
    .flatMap(({ name, shown }) => (shown === "hidden" ? [] : name));
  return `${describeRolled(work.rolled)}${names.length > 0 ? `, at ${names.join(", ")}` : ""}`;
}

/** Whether a casting takes one action, or a matter of seconds that nobody counts. */
export function isOverAtOnce(view: MegaView, time: Casting["time"]): boolean {
  return "actions" in time && (time.actions === 1 || !turnsAreRunning(view));
}

/** Spends a casting's time, at once or as the clock moves. */
export function beginCasting(game: MegaGame, { name, caster, helpers, time, work }: Casting): void {
  const actions = "actions" in time ? time.actions : undefined;
  if (isOverAtOnce(game, time)) {
    if (work) game.leadWith(() => applyCasting(game, caster, work));
    return;
  }
  const circle = [caster, ...helpers].map(({ id }) => id);
  const due: Expiry =
    "actions" in time
      ? { at: "turn-end", of: caster.id, count: time.actions }
      : { at: "time", seconds: game.clock.seconds + time.minutes * minute };
  game.startEffect({
    name: actions ? `Casting ${name}` : `Ritual of ${name}`,
    owner: caster.id,
    on: circle,
    ends: [due],
    note: noteOn(game, work),
    data: { kind: "casting", actions, work },
  });
  const left = "actions" in time ? count(time.actions - 1, "more action") : count(time.minutes, "minute");
  game.explain(
    about(caster, line(playRules.castingUnderway, "The dice are rolled now, and count when the casting is complete.")),
  );
  game.report(
    about(caster, work ? `It takes hold after ${left}, unless it is broken.` : `The attempt still takes ${left}.`),
  );
}

/** Nothing for a ritual. The action of a turn that has begun counts as spent. */
export function actionsOf({ ends, data }: MegaEffect, turn: string | null): { spent: number; all: number } | undefined {
  const due = ends.find((expiry) => expiry.at === "turn-end");
  if (data?.kind !== "casting" || data.actions === undefined || due?.at !== "turn-end") return undefined;
  const spent = data.actions - due.count + Number(turn === due.of);
  return { spent: Math.max(1, spent), all: data.actions };
}

/** "Casting Fireball, action 2 of 4". */
export function progressOf(casting: MegaEffect, turn: string | null): Phrase {
  const actions = actionsOf(casting, turn);
  return actions ? say`${casting}, action ${actions.spent} of ${actions.all}` : mention(casting);
}

function strikesOpenly(view: MegaView, { rolled, ready, item, targets }: PendingSpell): boolean {
  const strikes = rolled.yields === "damage" && !ready && item === undefined;
  return strikes && targets.some((id) => view.isOpen(view.character(id)));
}

/** For a casting whose effect has ended because its time was spent. */
export function completeCasting(game: MegaGame, casting: MegaEffect): void {
  const { owner, data } = casting;
  const caster = game.character(owner);
  if (data?.kind !== "casting" || !caster) return;
  const { work } = data;
  const seen = work && strikesOpenly(game, work) ? openly(say`${caster} completes a spell.`) : undefined;
  game.report(about(caster, work ? say`${caster} completes ${work.name}.` : say`${casting} comes to nothing.`, seen));
  if (work) applyCasting(game, caster, work);
}
