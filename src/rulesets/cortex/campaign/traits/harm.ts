import { hour, LeylineError } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { about, line, say, warning } from "../../../../engine/facts/index.js";
import { d6, d8, d12, nameOf, noDie, pastD12, type Rank, rankOf, stepped } from "../../dice/ranks.js";
import { type Drain, enhanced } from "../../mechanics/effect.js";
import type { Difficulty } from "../../mechanics/fields.js";
import { harmRules } from "../../reference/campaign-rules.js";
import { drainRules } from "../../reference/rules.js";
import type { CortexCharacter, CortexGame, CortexView } from "../shapes.js";
import { type Complication, complicationsOf, rateComplication, relieve } from "./complications.js";
import type { Rated } from "./rated.js";
import { isStressedOut, stressLimit } from "./traits.js";

export type Track = Drain["track"];

const longestRestScene = 8 * hour;

export const tracks: readonly Track[] = ["stress", "trauma"];

/** The tracks that have a die on them. */
export function harmOf({ status }: CortexCharacter): { id: Track; rank: Rank }[] {
  return tracks.map((id) => ({ id, rank: rankOf(status[id]) })).filter(({ rank }) => rank !== noDie);
}

function limitOf(view: CortexView, character: CortexCharacter, track: Track): Rank {
  return track === "stress" ? stressLimit(view, character) : d12;
}

/** Where a die of harm would land, what it would leave there, and whether that is more than its bearer can take. */
export function foreseeHarm(
  view: CortexView,
  character: CortexCharacter,
  aimedAt: Track,
  rank: Rank,
): { track: Track; after: Rank; overwhelms: boolean } {
  const track = isStressedOut(view, character) ? "trauma" : aimedAt;
  const after = enhanced(rankOf(character.status[track]), rank);
  return { track, after, overwhelms: after > limitOf(view, character, track) };
}

/** Brings about what a track past its limit means. */
export function overwhelm(game: CortexGame, character: CortexCharacter, track: Track): void {
  if (track === "trauma") {
    game.knockOut(character, "dead", "is lost to trauma past d12");
    return;
  }
  const limit = stressLimit(game, character);
  if (limit < d12) {
    const bears = say`${character} is an extra, and bears no more than ${nameOf(limit)} stress.`;
    game.explain(about(character, line(harmRules.extrasFall, bears)));
  }
  game.knockOut(character, "out", "is stressed out");
  takeHarm(game, character, "trauma", d6);
}

export function setHarm(game: CortexGame, character: CortexCharacter, track: Track, rank: Rank): void {
  const { status } = character;
  const old = rankOf(status[track]);
  if (rank === old) return;
  const limit = limitOf(game, character, track);
  const wasOverwhelmed = track === "stress" ? isStressedOut(game, character) : old > limit;
  status[track] = nameOf(rank);
  const now =
    rank === noDie ? say`${character}'s ${track} is gone.` : say`${character} now has ${nameOf(rank)} ${track}.`;
  if (rank !== pastD12) game.report(about(character, now));
  if (wasOverwhelmed) relieve(game, character);
  else if (rank > Math.max(old, limit)) overwhelm(game, character, track);
}

export function takeHarm(game: CortexGame, character: CortexCharacter, aimedAt: Track, rank: Rank): void {
  const { status } = character;
  if (rank === noDie) return;
  const { track, after } = foreseeHarm(game, character, aimedAt, rank);
  if (track !== aimedAt)
    game.explain(
      about(character, warning(harmRules.stressedOut, say`${character} is stressed out, so this goes to trauma.`)),
    );
  const old = rankOf(status[track]);
  if (old !== noDie) {
    const stacking = say`A ${nameOf(rank)} ${rank > old ? "replaces" : "steps up"} ${character}'s ${nameOf(old)} ${track}.`;
    game.explain(
      about(character, line(track === "stress" ? drainRules.addingStress : drainRules.drainTrauma, stacking)),
    );
  }
  setHarm(game, character, track, after);
}

/** At the end of a scene, what went past its limit falls back to it. */
export function comeRound(game: CortexGame, character: CortexCharacter): void {
  const stressedOut = isStressedOut(game, character);
  const overwhelming = complicationsOf(game, character).filter(({ rank }) => rank === pastD12);
  if (character.condition === "dead" || (!stressedOut && overwhelming.length === 0)) return;
  game.explain(about(character, line(harmRules.comingRound, say`${character} was out for the scene alone.`)));

  if (stressedOut) setHarm(game, character, "stress", stressLimit(game, character));
  for (const { effect } of overwhelming) rateComplication(game, effect, d12);
}

/** Trauma that stayed past d12 could never grow again, and so never end the character again. */
export function returnFromTrauma(game: CortexGame, character: CortexCharacter): void {
  if (rankOf(character.status.trauma) === pastD12) setHarm(game, character, "trauma", d12);
}

/** A span can come in pieces, so the scene's rest so far is kept count of. */
export function rest(game: CortexGame, character: CortexCharacter, seconds: number): void {
  if (character.condition === "dead") return;
  comeRound(game, character);
  game.revive(character, "wakes");
  const stress = rankOf(character.status.stress);
  if (stress === noDie) return;
  const [earlier] = ofKind("rest", game.effectsOn(character));
  const before = earlier?.data.seconds ?? 0;
  const data = { kind: "rest", seconds: before + seconds } as const;
  if (earlier) earlier.data = data;
  else game.startEffect({ name: "Rested", on: [character.id], ends: [{ at: "scene-end" }], quiet: true, data });
  const scenes = Math.ceil(data.seconds / longestRestScene) - Math.ceil(before / longestRestScene);
  if (scenes === 0) return;
  game.explain(
    about(character, line(harmRules.restScene, say`${character}'s stress drops a step for each scene of rest.`)),
  );
  setHarm(game, character, "stress", stepped(stress, -scenes));
}

/** Stress, trauma or a complication: a die that counts against its bearer, and that play steps up and down. */
export interface Ailment extends Rated {
  readonly kind: Track | "complication";
  rate(rank: Rank): void;
}

export function ailmentFrom(game: CortexGame, complication: Complication): Ailment {
  return { ...complication, kind: "complication", rate: (rank) => rateComplication(game, complication.effect, rank) };
}

/** Those of a character, or without one those of the place. */
export function ailmentsOf(game: CortexGame, bearer?: CortexCharacter): Ailment[] {
  const complications = complicationsOf(game, bearer).map((one) => ailmentFrom(game, one));
  if (!bearer) return complications;
  const tracks = harmOf(bearer).map(
    (harm): Ailment => ({ ...harm, kind: harm.id, rate: (rank) => setHarm(game, bearer, harm.id, rank) }),
  );
  return [...tracks, ...complications];
}

export function recoveryDifficulty({ rank }: Ailment): Difficulty {
  return { kind: "dice", pool: [d8, d8, Math.min(d12, rank)] };
}

/** A healer who has nothing to heal on themself has yet to name the patient. */
export function refuseUnhurt(problem: string, isAimed: boolean): never {
  throw new LeylineError(isAimed ? "bad-value" : "missing-value", problem, { field: "at" });
}
