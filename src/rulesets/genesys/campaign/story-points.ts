import { kebabCase } from "../../../engine/basics/index.js";
import type { Track } from "../../../engine/campaigns/index.js";
import { count, openly } from "../../../engine/facts/index.js";
import { type Side, tierOf } from "./roles.js";
import { type Character, type Game, mostStoryPoints, type Shapes, shapes, type View } from "./shapes.js";

const pools = { players: "playerPoints", gm: "gmPoints" } as const;

export function pointsOf({ scene }: View, side: Side): number {
  return scene[pools[side]];
}

export function gainPoint({ scene }: Game, side: Side): void {
  scene[pools[side]] = Math.min(mostStoryPoints, scene[pools[side]] + 1);
}

function reportPools(game: Game, opening: string): void {
  const { playerPoints, gmPoints } = game.scene;
  game.report(openly(`${opening} The players have ${count(playerPoints, "story point")}, and the GM has ${gmPoints}.`));
}

/** Hands one of a side's story points to the other, if it has one. */
export function passPoint(game: Game, from: Side): void {
  if (pointsOf(game, from) === 0) return;
  game.scene[pools[from]]--;
  gainPoint(game, from === "gm" ? "players" : "gm");
  reportPools(game, `A story point passes to the ${from === "gm" ? "players" : "GM"}.`);
}

export function storyPools(view: View): Track<Shapes>[] {
  return (["players", "gm"] as const).map((side) => ({
    id: kebabCase(pools[side]),
    label: shapes.scene[pools[side]].label,
    value: pointsOf(view, side),
    up: { verb: "Add", amounts: [{ amount: 1, label: "1 point" }] },
    down: {
      verb: "Spend",
      first: true,
      amounts: pointsOf(view, side) > 0 ? [{ amount: 1, label: "1, which changes sides" }] : [],
    },
    change(game, amount): void {
      if (amount < 0) passPoint(game, side);
      else {
        gainPoint(game, side);
        reportPools(game, "A story point is added.");
      }
    },
  }));
}

/** A point for a hidden one would give them away. */
export function bringsPoint(character: Character): boolean {
  return tierOf(character) === "character" && character.shown !== "hidden";
}

export function resetPoints(game: Game): void {
  const players = game.characters().filter((one) => bringsPoint(one) && one.condition !== "dead");
  game.scene.playerPoints = Math.min(mostStoryPoints, players.length);
  game.scene.gmPoints = 1;
  reportPools(game, "The pools are reset.");
}
