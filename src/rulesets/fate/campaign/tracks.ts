import { wholeNumbers } from "../../../engine/advice/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { entryIn } from "../../../engine/fields/index.js";
import { type Consequence, consequences, severities, traitsOf } from "../content/spirits.js";
import { switches } from "../reference/rules.js";
import type { AspectEffect } from "./aspects.js";
import type { FateCharacter, FateEffect, FateView, SlotId, Track } from "./shapes.js";
import { isSpirit, sideOf } from "./traits.js";

export const boxTable = [
  { from: 0, core: 2, condensed: 3, extraMild: false },
  { from: 1, core: 3, condensed: 4, extraMild: false },
  { from: 3, core: 4, condensed: 6, extraMild: false },
  { from: 5, core: 4, condensed: 6, extraMild: true },
] as const;

interface Slot {
  readonly severity: Consequence | "extreme";
  readonly absorbs: number;
}

const [mild, moderate, severe] = consequences;

export const slots: Readonly<Record<SlotId, Slot>> = {
  mild: { severity: mild.id, absorbs: mild.absorbs },
  "physical-mild": { severity: mild.id, absorbs: mild.absorbs },
  "mental-mild": { severity: mild.id, absorbs: mild.absorbs },
  moderate: { severity: moderate.id, absorbs: moderate.absorbs },
  severe: { severity: severe.id, absorbs: severe.absorbs },
  extreme: { severity: "extreme", absorbs: 8 },
};

export type ConsequenceEffect = AspectEffect & { data: Extract<FateEffect["data"], { kind: "consequence" }> };

function rowOf({ sheet }: FateCharacter, track: Track): (typeof boxTable)[number] {
  const rating = entryIn(sheet.skills, track === "physical" ? "physique" : "will") ?? 0;
  return boxTable.findLast(({ from }) => rating >= from) ?? boxTable[0];
}

/** A spirit's pool counts as boxes of one point each. */
export function boxesOf(view: FateView, character: FateCharacter, track: Track): number[] {
  if (isSpirit(character)) return wholeNumbers(1, traitsOf(character.sheet.force).stress);
  return wholeNumbers(1, rowOf(character, track)[view.isOn(switches.condensedStress) ? "condensed" : "core"]);
}

export function freeBoxes(view: FateView, character: FateCharacter, track: Track): number[] {
  const boxes = boxesOf(view, character, track);
  if (isSpirit(character)) return boxes.slice(character.status.stress);
  return boxes.filter((box) => !character.status[track].includes(box));
}

export function countsPoints(view: FateView, character: FateCharacter): boolean {
  return isSpirit(character) || view.isOn(switches.condensedStress);
}

export function checkBoxes(character: FateCharacter, track: Track, boxes: readonly number[]): void {
  if (isSpirit(character)) character.status.stress += boxes.length;
  else character.status[track] = [...character.status[track], ...boxes].sort();
}

export function consequencesOf(view: FateView, character: FateCharacter): ConsequenceEffect[] {
  return ofKind("consequence", view.effectsOn(character));
}

export function slotsOf(view: FateView, character: FateCharacter, track: Track): readonly SlotId[] {
  if (isSpirit(character)) return traitsOf(character.sheet.force).consequences;
  if (character.sheet.kind === "target") return severities.slice(0, character.sheet.slots);
  const extra = rowOf(character, track).extraMild ? ([`${track}-mild`] as const) : [];
  return [...extra, ...severities, ...(sideOf(view, character) === "players" ? (["extreme"] as const) : [])];
}

/** From the mildest up, with a track's own slot before the one that both share. */
export function freeSlots(view: FateView, character: FateCharacter, track: Track): SlotId[] {
  const filled = consequencesOf(view, character).map(({ data }) => data.slot);
  return slotsOf(view, character, track).filter((slot) => !filled.includes(slot));
}

/** The largest hit that a character can absorb without giving up an aspect to an extreme consequence. */
export function enduranceOf(view: FateView, character: FateCharacter, track: Track): number {
  const free = freeBoxes(view, character, track);
  const onBoxes = countsPoints(view, character) ? free.length : Math.max(0, ...free);
  const bearable = freeSlots(view, character, track).filter((slot) => slot !== "extreme");
  return bearable.reduce((sum, slot) => sum + slots[slot].absorbs, onBoxes);
}
