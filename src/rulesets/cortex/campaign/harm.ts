import { hour } from "../../../engine/duration.js";
import { ofKind } from "../../../engine/game.js";
import { about } from "../../../engine/telling.js";
import { line, warning } from "../../../engine/working.js";
import type { Drain } from "../drain.js";
import { enhanced } from "../effect.js";
import { d6, d12, nameOf, noDie, pastD12, type Rank, rankOf, stepped } from "../ranks.js";
import { drainRules } from "../rules.js";
import { complicationsOf, rateComplication, relieve } from "./complications.js";
import { harmRules } from "./rules.js";
import type { CortexCharacter, CortexGame } from "./shapes.js";

export type Track = Drain["track"];

const longestRestScene = 8 * hour;

export const tracks: readonly Track[] = ["stress", "trauma"];

/** The tracks that have a die on them. */
export function harmOf({ status }: CortexCharacter): { id: Track; rank: Rank }[] {
  return tracks.map((id) => ({ id, rank: rankOf(status[id]) })).filter(({ rank }) => rank !== noDie);
}

/** Where a die of harm would land, and what it would leave there. */
export function foreseeHarm({ status }: CortexCharacter, aimedAt: Track, rank: Rank): { track: Track; after: Rank } {
  const track = rankOf(status.stress) === pastD12 ? "trauma" : aimedAt;
  return { track, after: enhanced(rankOf(status[track]), rank) };
}

/** Brings about what a track past d12 means. */
export function overwhelm(game: CortexGame, character: CortexCharacter, track: Track): void {
  if (track === "trauma") {
    game.knockOut(character, "dead", "is lost to trauma past d12");
    return;
  }
  game.knockOut(character, "out", "is stressed out");
  takeHarm(game, character, "trauma", d6);
}

export function setHarm(game: CortexGame, character: CortexCharacter, track: Track, rank: Rank): void {
  const { name, status } = character;
  const old = rankOf(status[track]);
  if (rank === old) return;
  status[track] = nameOf(rank);
  if (rank === pastD12) overwhelm(game, character, track);
  else
    game.report(
      about(character, rank === noDie ? `${name}'s ${track} is gone.` : `${name} now has ${nameOf(rank)} ${track}.`),
    );
  if (old === pastD12) relieve(game, character);
}

export function takeHarm(game: CortexGame, character: CortexCharacter, aimedAt: Track, rank: Rank): void {
  const { name, status } = character;
  if (rank === noDie) return;
  const { track, after } = foreseeHarm(character, aimedAt, rank);
  if (track !== aimedAt)
    game.explain(about(character, warning(harmRules.stressedOut, `${name} is stressed out, so this goes to trauma.`)));
  const old = rankOf(status[track]);
  if (old !== noDie) {
    const stacking = `A ${nameOf(rank)} ${rank > old ? "replaces" : "steps up"} ${name}'s ${nameOf(old)} ${track}.`;
    game.explain(
      about(character, line(track === "stress" ? drainRules.addingStress : drainRules.drainTrauma, stacking)),
    );
  }
  setHarm(game, character, track, after);
}

/** At the end of a scene, what went past d12 falls back to it. */
export function comeRound(game: CortexGame, character: CortexCharacter): void {
  const stressedOut = rankOf(character.status.stress) === pastD12;
  const overwhelming = complicationsOf(game, character).filter(({ rank }) => rank === pastD12);
  if (character.condition === "dead" || (!stressedOut && overwhelming.length === 0)) return;
  game.explain(about(character, line(harmRules.comingRound, `${character.name} was out for the scene alone.`)));

  if (stressedOut) setHarm(game, character, "stress", d12);
  for (const { effect } of overwhelming) rateComplication(game, effect, d12);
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
    about(character, line(harmRules.restScene, `${character.name}'s stress drops a step for each scene of rest.`)),
  );
  setHarm(game, character, "stress", stepped(stress, -scenes));
}
