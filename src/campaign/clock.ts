import type { CampaignState, Character, Clock, Expiry, Moment } from "../engine/campaigns/index.js";
import { isHidden } from "./control.js";
import type { Draft } from "./draft.js";
import { piecesOfTime } from "./passing-time.js";
import { joinOrder } from "./roster.js";

const reasons: Readonly<Record<Moment["kind"], string>> = {
  "turn-start": "its time is up",
  "turn-end": "its time is up",
  "round-end": "its time is up",
  time: "its time is up",
  "scene-end": "the scene is over",
  "session-end": "the session is over",
};

/** Counts a moment against one expiry, and tells whether that ends the effect. */
function tick(expiry: Expiry, moment: Moment, now: number): boolean {
  if (expiry.at !== moment.kind) return false;
  if ("of" in expiry && "character" in moment && expiry.of !== moment.character.id) return false;
  if ("count" in expiry) return --expiry.count <= 0;
  return expiry.at !== "time" || expiry.seconds <= now;
}

function reach(draft: Draft, moment: Moment): void {
  // An effect that this very moment starts is not counted down by it.
  const { started } = draft.record;
  const earlier = started.length;
  draft.hear(moment);
  for (const effect of draft.effectsTimedBy(moment).filter((one) => !started.includes(one, earlier))) {
    const ended = effect.ends.map((expiry) => tick(expiry, moment, draft.clock.seconds));
    if (ended.includes(true)) draft.endEffect(effect, reasons[moment.kind]);
  }
}

/** Names the turn that is running, the same for every viewer who knows whose it is. */
export function turnOf({ session, scene, round, turn }: Clock): string {
  return [session, scene, round, turn ?? ""].join("/");
}

export function startTurn(draft: Draft, character: Character): void {
  const { clock } = draft.state;
  clock.turn = character.id;
  if (clock.round > 0) clock.acted.push(character.id);
  reach(draft, { kind: "turn-start", character });
}

export function endTurn(draft: Draft, last = false): void {
  const { clock } = draft.state;
  const character = draft.character(clock.turn ?? undefined);
  if (character) reach(draft, { kind: "turn-end", character, last });
  clock.turn = null;
}

/** Moves the clock, stopping wherever an effect expires. */
export function elapse(draft: Draft, seconds: number, resting: readonly Character[] = []): void {
  const { clock } = draft.state;
  const until = clock.seconds + seconds;
  const pieceOf = piecesOfTime(draft, seconds, resting);
  while (clock.seconds < until) {
    const span = Math.min(until, draft.directory.nextExpiry()) - clock.seconds;
    clock.seconds += span;
    reach(draft, pieceOf(span));
  }
  draft.directory.onReach = undefined;
}

/** A hidden character's turn would show as a gap. So one who is hidden leaves the order, and one who is revealed joins it. */
export function followHiding(before: CampaignState, after: CampaignState): void {
  const { clock } = after;
  for (const id of Object.keys(after.characters).filter((one) => isHidden(before, one) !== isHidden(after, one))) {
    if (isHidden(after, id)) clock.order = clock.order.filter((other) => other !== id);
    else if (clock.round > 0 || clock.order.length > 0) joinOrder(clock, id);
  }
}

/** Closes the round, if one is running, and opens the next. Nobody's turn has begun. */
export function turnRound(draft: Draft): void {
  const { clock, characters } = draft.state;
  if (clock.round > 0) {
    reach(draft, { kind: "round-end" });
    elapse(draft, draft.ruleset.campaign.roundSeconds);
  }
  if (clock.order.length === 0) clock.order = Object.keys(characters).filter((id) => !isHidden(draft.state, id));
  if (clock.round === 0) draft.ruleset.campaign.onRoundsBegin?.(draft);
  clock.round++;
  clock.acted = [];
}

/** Stops the taking of turns. What was counted in turns or rounds would otherwise never end, so it lapses. */
export function stopTurns(draft: Draft): void {
  endTurn(draft, true);
  Object.assign(draft.state.clock, { round: 0, order: [], acted: [], ranks: undefined });
  // One effect's end may start another.
  for (let counted = draft.effectsCounted(); counted.length > 0; counted = draft.effectsCounted()) {
    for (const effect of counted)
      if (effect.ends.some((expiry) => "count" in expiry)) draft.endEffect(effect, "turns are no longer counted");
  }
}

export function endScene(draft: Draft, skipping = false): void {
  stopTurns(draft);
  reach(draft, { kind: "scene-end", skipping });
  stopTurns(draft);
  draft.state.clock.scene++;
}

export function endSession(draft: Draft): void {
  endScene(draft);
  reach(draft, { kind: "session-end" });
  draft.state.clock.session++;
  draft.state.clock.scene = 1;
}
