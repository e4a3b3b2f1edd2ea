import { spaced } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { capitalized, count, mention } from "../../../engine/facts/index.js";
import type { Invokable, Invoked } from "../mechanics/invokes.js";
import { isAstral } from "./planes.js";
import { boostName, isKnown, isShared, seenBy } from "./secrets.js";
import { type FateCharacter, type FateEffect, type FateGame, type FateView, type Side, sides } from "./shapes.js";
import { addFatePoints, sameName, sideOf } from "./traits.js";

/** A situation aspect, a boost or a consequence. */
export type AspectEffect = FateEffect & { data: Extract<FateEffect["data"], { invokes: object }> };

export const sideNames: Readonly<Record<Side, string>> = { players: "the players", gm: "the GM" };

export function aspectsInPlay(view: FateView): AspectEffect[] {
  return ofKind(["aspect", "boost", "consequence"], view.effects());
}

export function isAstralOnly({ data }: FateEffect): boolean {
  return data?.kind === "aspect" && data.astral === true;
}

/** Keeps the note that the table sees in step with the aspect. */
export function annotate(aspect: AspectEffect): void {
  const { data } = aspect;
  const what =
    data.kind === "consequence"
      ? `${spaced(data.slot)} consequence${data.wait ? ", treated" : ""}`
      : `${data.astral ? "astral " : ""}${data.kind}`;
  const held = sides
    .filter((side) => data.invokes[side] > 0)
    .map((side) => `${count(data.invokes[side], "free invoke")} for ${sideNames[side]}`);
  aspect.note = [capitalized(what), ...held].join(", ");
}

export function addInvokes(aspect: AspectEffect, side: Side, invokes: number): void {
  aspect.data.invokes[side] += invokes;
  annotate(aspect);
}

interface Placing {
  readonly name: string;
  /** Nobody, for an aspect of the place. */
  readonly on: readonly FateCharacter[];
  readonly side: Side;
  readonly invokes: number;
  readonly astral?: boolean;
  readonly for?: string;
}

/** The aspect of that name on all of `on`. With nobody named, it may be anywhere. */
export function findAspect(view: FateView, name: string, on: readonly FateCharacter[]): AspectEffect | undefined {
  return aspectsInPlay(view).find(
    (aspect) =>
      aspect.data.kind !== "boost" &&
      (sameName(aspect.name, name) || aspect.id === name) &&
      (aspect.on.length === 0 || on.every(({ id }) => aspect.on.includes(id))),
  );
}

export function startAspect(game: FateGame, kind: "aspect" | "boost", placing: Placing): AspectEffect {
  const aspect = game.startEffect({
    name: placing.name,
    on: placing.on.map(({ id }) => id),
    ends: [{ at: "scene-end" }],
    data: { kind, invokes: { players: 0, gm: 0 }, for: placing.for, ...(placing.astral && { astral: true }) },
  }) as AspectEffect;
  addInvokes(aspect, placing.side, placing.invokes);
  return aspect;
}

/** Starts an aspect, or adds the invokes to one that is `seen` to be there already. */
export function placeAspect(game: FateGame, placing: Placing, seen: FateView = game): AspectEffect {
  const known = findAspect(seen, placing.name, placing.on);
  if (known) addInvokes(known, placing.side, placing.invokes);
  return known ?? startAspect(game, "aspect", placing);
}

export function giveBoost(game: FateGame, to: FateCharacter): void {
  const name = to.shown === "hidden" ? "Boost" : boostName(to);
  startAspect(game, "boost", { name, for: to.id, on: [], side: sideOf(game, to), invokes: 1 });
}

/** What a character can invoke on a roll that concerns `others`. Aspects on bystanders have no bearing on it. */
export function invokableBy(view: FateView, character: FateCharacter, others: readonly FateCharacter[]): Invokable {
  const concerned = [character, ...others].map(({ id }) => id);
  const isAllAstral = [character, ...others].every(isAstral);
  const atHand = aspectsInPlay(seenBy(view, character))
    .filter(({ on }) => on.length === 0 || on.some((id) => concerned.includes(id)))
    .filter((aspect) => isAllAstral || !isAstralOnly(aspect));
  const lasting = atHand.filter(({ data }) => data.kind !== "boost");
  const { aspects } = character.sheet;
  const paid = [
    ...aspects.map((id) => ({ id, label: id })),
    ...lasting.map((one) => ({ id: one.name, label: mention(one) })),
  ];
  const side = sideOf(view, character);
  return {
    fatePoints: paid.filter((one) => paid.find(({ id }) => sameName(id, one.id)) === one),
    freeInvokes: atHand.flatMap((one) =>
      Array.from({ length: one.data.invokes[side] }, () => ({ id: one.id, name: one.name, label: mention(one) })),
    ),
  };
}

export function spendFreeInvoke(game: FateGame, aspect: AspectEffect, side: Side): void {
  const wasKnown = isShared(game) && isKnown(game, aspect);
  addInvokes(aspect, side, -1);
  if (wasKnown && !isKnown(game, aspect)) aspect.data.known = true;
  if (aspect.data.kind === "boost") game.endEffect(aspect);
}

export function payInvokes(game: FateGame, character: FateCharacter, invoked: readonly Invoked[]): void {
  for (const { aspect, pays } of invoked) {
    const free = pays === "freeInvokes" && aspectsInPlay(game).find(({ id }) => id === aspect);
    if (free) spendFreeInvoke(game, free, sideOf(game, character));
    else addFatePoints(character, -1);
  }
}
