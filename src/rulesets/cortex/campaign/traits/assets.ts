import { loosely } from "../../../../dice/typed.js";
import { lookUp } from "../../../../engine/basics/names.js";
import { ofKind } from "../../../../engine/campaigns/game.js";
import { about, aboutEffect } from "../../../../engine/facts/facts.js";
import { sum } from "../../../../engine/facts/working.js";
import { d6, d12, nameOf, noDie, type Rank, rankOf } from "../../dice/ranks.js";
import { plotPointRules } from "../../reference/campaign-rules.js";
import { spendPlotPoints } from "../plot-points.js";
import { type CortexCharacter, type CortexGame, type CortexView, effectsAt, type Shift } from "../shapes.js";
import { largestFirst, type Rated } from "./rated.js";

export interface Asset extends Rated {
  /** It arose in play, and so joins pools without being named. */
  readonly inPlay: boolean;
}

function shiftsOn(view: CortexView, bearer?: CortexCharacter): (Shift & { readonly creates: boolean })[] {
  return ofKind(["spell", "boost"], effectsAt(view, bearer)).flatMap(({ data }) =>
    data.shifts
      .filter((shift) => shift.bearer === bearer?.id)
      .map((shift) => ({ ...shift, creates: data.kind === "spell" && data.creates })),
  );
}

/** The assets of a character, or without one those of the place, before anything steps them up or down. */
export function unshiftedAssetsOf(view: CortexView, bearer?: CortexCharacter): Asset[] {
  const added = ofKind("asset", effectsAt(view, bearer));
  const created = shiftsOn(view, bearer).filter(({ creates }) => creates);
  const all = largestFirst([
    ...Object.entries(bearer?.sheet.assets ?? {}).map(([id, die]) => ({ id, rank: rankOf(die), inPlay: false })),
    ...added.map(({ name, data }) => ({ id: name, rank: rankOf(data.die), inPlay: true })),
    ...created.map(({ asset, steps }) => ({ id: asset, rank: steps, inPlay: true })),
  ]);
  return all.filter((asset, index) => !lookUp(all.slice(0, index), asset.id));
}

/** The same assets, as spells and opportunities leave them. */
export function assetsOf(view: CortexView, bearer?: CortexCharacter): Asset[] {
  const shifts = shiftsOn(view, bearer).filter(({ creates }) => !creates);
  return unshiftedAssetsOf(view, bearer)
    .map((asset) => {
      const own = shifts.filter((shift) => loosely(shift.asset) === loosely(asset.id));
      return { ...asset, rank: Math.min(d12, asset.rank + sum(own.map(({ steps }) => steps))) };
    })
    .filter(({ rank }) => rank > noDie);
}

export function addAsset(
  game: CortexGame,
  bearers: readonly CortexCharacter[],
  name: string,
  rank: Rank,
  span: "scene" | "session",
): void {
  const die = nameOf(Math.min(d12, rank));
  const on = bearers.map(({ id }) => id);
  const asset = game.startEffect({
    name,
    on,
    ends: [{ at: `${span}-end` }],
    note: `${die} asset`,
    data: { kind: "asset", die },
  });
  const whose = bearers.map((bearer) => bearer.name).join(", ") || "the place";
  game.report(aboutEffect(asset, `${name} is a ${die} asset of ${whose} for the ${span}.`));
}

/** A d6, for a plot point, and one more each to share it or to keep it for the session. */
export function buyAsset(
  game: CortexGame,
  bearers: readonly [buyer: CortexCharacter, ...sharers: CortexCharacter[]],
  name: string,
  span: "scene" | "session",
  rank: Rank = d6,
): void {
  if (rank !== d6) game.refuse(plotPointRules.boughtAssets, "A bought asset is a d6, and no other size.");
  const price = 1 + Number(span === "session") + Number(bearers.length > 1);
  spendPlotPoints(game, bearers[0], price, plotPointRules.boughtAssets, name);
  addAsset(game, bearers, name, rank, span);
}

export function boostAsset(game: CortexGame, bearer: CortexCharacter, asset: Asset, most: number): void {
  const steps = Math.min(most, d12 - asset.rank);
  const die = nameOf(asset.rank + steps);
  game.startEffect({
    name: `Better ${asset.id}`,
    on: [bearer.id],
    ends: [{ at: "scene-end" }],
    note: `steps ${asset.id} up to ${die}`,
    data: { kind: "boost", shifts: [{ asset: asset.id, bearer: bearer.id, steps }] },
  });
  game.report(about(bearer, `${bearer.name}'s ${asset.id} is a ${die} for the scene.`));
}
