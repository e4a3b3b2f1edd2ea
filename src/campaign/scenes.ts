// A prepared scene is a small table of its own, kept apart from the one in play, so no rule, list or player comes upon it.
import { findNamed, reject } from "../engine/basics/index.js";
import type { CampaignState, PreparedScene } from "../engine/campaigns/index.js";

type Scenes = Pick<CampaignState, "scenes">;

/** In the order in which they were prepared. */
export function scenesOf({ scenes = {} }: Scenes): PreparedScene[] {
  return Object.values(scenes).sort((a, b) => a.order - b.order);
}

export function runningScene({ scenes = {} }: Scenes): PreparedScene | undefined {
  return Object.values(scenes).find(({ running }) => running);
}

export function findScene(state: Scenes, typed: unknown): PreparedScene {
  if (!state.scenes) reject("No scene has been prepared yet.", "scene");
  return findNamed("scene", scenesOf(state), typed, "scene");
}

/** Puts a scene in, or without one takes it out. `state.scenes` is replaced and never changed, so states can share it. */
export function putScene(state: Scenes, id: string, scene?: PreparedScene): void {
  const others = Object.entries(state.scenes ?? {}).filter(([other]) => other !== id);
  const all = scene ? [...others, [id, scene] as const] : others;
  if (all.length > 0) state.scenes = Object.fromEntries(all.sort(([a], [b]) => (a < b ? -1 : 1)));
  else delete state.scenes;
}
