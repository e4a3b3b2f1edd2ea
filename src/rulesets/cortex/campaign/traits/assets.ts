import { loosely } from "../../../../dice/index.js";
import { lookUp } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { about, aboutEffect, say, sum } from "../../../../engine/facts/index.js";
import { d6, d12, nameOf, noDie, type Rank, rankOf } from "../../dice/ranks.js";
import { plotPointRules } from "../../reference/campaign-rules.js";
import { spendPlotPoints } from "../plot-points.js";
import {
  type CortexCharacter,
  type CortexGame,
  type CortexView,
  type EffectOf,
  effectsAt,
  type Shift,
} from "../shapes.js";
import { labelOf, largestFirst, naming, type Rated } from "./rated.js";

function shiftsOn(view: CortexView, bearer: CortexCharacter | undefined, creating: boolean): Rated[] {
  return ofKind(["spell", "boost"], effectsAt(view, bearer))
    .filter(({ data }) => (data.kind === "spell" && data.creates) === creating)
    .flatMap((effect) =>
      effect.data.shifts.flatMap((shift) =>
        shift.bearer === bearer?.id ? { id: shift.asset, rank: shift.steps, effect } : [],
      ),
    );
}

/** The assets of a character, or without one those of the place, before anything steps them up or down. Some may share a name. */
export function unshiftedAssetsOf(view: CortexView, bearer?: CortexCharacter): Rated[] {
  return largestFirst([
    ...Object.entries(bearer?.sheet.assets ?? {}).map(([id, die]) => ({ id, rank: rankOf(die) })),
    ...ofKind("asset", effectsAt(view, bearer)).map((effect) => ({
      id: effect.name,
      rank: rankOf(effect.data.die),
      effect,
    })),
    ...shiftsOn(view, bearer, true),
  ]);
}

/** The largest of each name, as spells and opportunities leave it. One with an effect joins pools without being named. */
export function assetsOf(view: CortexView, bearer?: CortexCharacter): Rated[] {
  const shifts = shiftsOn(view, bearer, false);
  return unshiftedAssetsOf(view, bearer)
    .filter((asset, index, all) => !lookUp(all.slice(0, index), asset.id))
    .map((asset) => {
      const own = shifts.filter(({ id }) => loosely(id) === loosely(asset.id));
      return { ...asset, rank: Math.min(d12, asset.rank + sum(own.map(({ rank }) => rank))) };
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
  game.report(
    naming(bearers, (whose) =>
      aboutEffect(asset, say`${asset} is a ${die} asset of ${whose || "the place"} for the ${span}.`),
    ),
  );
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

export function boostAsset(game: CortexGame, bearer: CortexCharacter, asset: Rated, most: number): void {
  const steps = Math.min(most, d12 - asset.rank);
  const die = nameOf(asset.rank + steps);
  game.startEffect({
    name: `Better ${asset.id}`,
    on: [bearer.id],
    ends: [{ at: "scene-end" }],
    note: `steps ${asset.id} up to ${die}`,
    data: { kind: "boost", shifts: [{ asset: asset.id, bearer: bearer.id, steps }] },
  });
  game.report(about(bearer, say`${bearer}'s ${labelOf(asset)} is a ${die} for the scene.`));
}

/** Ends a spell for one bearer, and altogether if it has no other. */
function lift(game: CortexGame, spell: EffectOf<"spell">, bearer: CortexCharacter | undefined, why: string): void {
  if (bearer && spell.on.length > 1) spell.data.shifts = spell.data.shifts.filter((one) => one.bearer !== bearer.id);
  if (bearer) game.liftEffect(spell, bearer, why);
  else game.endEffect(spell, why);
}

/** Ends for good each spell that makes or raises an asset of a character, or without one of the place. */
export function dispel(game: CortexGame, bearer: CortexCharacter | undefined, asset: string): void {
  const raises = (shift: Shift): boolean =>
    shift.bearer === bearer?.id && loosely(shift.asset) === loosely(asset) && shift.steps > 0;
  for (const spell of ofKind("spell", effectsAt(game, bearer))) {
    if (spell.data.shifts.some(raises)) lift(game, spell, bearer, "it is diminished to nothing");
  }
}

/** Ends each spell that changes an asset which is no longer there, so that nobody concentrates on nothing. */
export function dropIdleSpells(game: CortexGame, bearer?: CortexCharacter): void {
  for (const spell of ofKind("spell", effectsAt(game, bearer))) {
    const [shift] = spell.data.creates ? [] : spell.data.shifts;
    if (!shift || shift.bearer !== bearer?.id || lookUp(unshiftedAssetsOf(game, bearer), shift.asset)) continue;
    game.endEffect(spell, "it has nothing left to work on");
  }
}
