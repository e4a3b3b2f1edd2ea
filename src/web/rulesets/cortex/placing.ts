import {
  type Assignment,
  d4,
  diceInTotal,
  noDie,
  plotPointsForTotal,
  priceOf,
  type Rank,
  type Rolled,
  type Task,
  withTotal,
} from "../../../rulesets/cortex/index.js";

export interface Slot {
  readonly name: string;
  readonly kind: "total" | "effect" | "services" | "drain";
}

/** An assignment while it is being made by hand. */
export interface Placing {
  /** Each usable die, with the name of the slot that it is in. */
  readonly dice: readonly (Rolled & { readonly slot?: string })[];
  /** The slots to fill with a bought d4, should they have no die. */
  readonly bought: readonly string[];
}

export const totalSlot: Slot = { name: "Total", kind: "total" };

export function slotsOf({ targets, services, extra, drain }: Task): Slot[] {
  const effect = services && !extra ? "Force" : "Effect";
  const slots = [totalSlot];
  for (let target = 1; target <= targets; target++) {
    slots.push({ name: targets > 1 ? `${effect} ${target}` : effect, kind: "effect" });
  }
  if (services) slots.push({ name: extra ? `${extra.name} slot` : "Services", kind: "services" });
  if (drain) slots.push({ name: "Drain", kind: "drain" });
  return slots;
}

export function diceIn({ dice }: Placing, { name }: Slot): Rolled[] {
  return dice.filter(({ slot }) => slot === name);
}

export function wantsDie(placing: Placing, slot: Slot): boolean {
  return diceIn(placing, slot).length < (slot.kind === "total" ? Math.min(diceInTotal, placing.dice.length) : 1);
}

/** Moves a die into a slot, or with none out of its own. Only the total holds more than one. */
export function moved(placing: Placing, index: number, into?: Slot): Placing {
  const dice = placing.dice.map((die, at) => {
    if (at === index) return { ...die, slot: into?.name };
    return into && into.kind !== "total" && die.slot === into.name ? { ...die, slot: undefined } : die;
  });
  return { ...placing, dice };
}

/** The size that a slot other than the total counts as, with any d4 that stands in. */
export function sizeIn(placing: Placing, slot: Slot): Rank {
  const standsIn =
    placing.dice.every((die) => die.slot) && (slot.kind === "effect" || placing.bought.includes(slot.name));
  return diceIn(placing, slot)[0]?.size ?? (standsIn ? d4 : noDie);
}

/** Nothing while the total or an effect still lacks a die. */
export function assignmentOf(placing: Placing, slots: readonly Slot[]): Assignment | undefined {
  const sizes = (kind: Slot["kind"]): Rank[] =>
    slots.filter((slot) => slot.kind === kind).map((slot) => sizeIn(placing, slot));
  const [primary = noDie, ...others] = sizes("effect");
  const filled = { primary, others, servicesDie: sizes("services")[0] ?? noDie, drainDie: sizes("drain")[0] ?? noDie };
  const spares = placing.dice.filter(({ slot }) => slot !== totalSlot.name).map(({ size }) => size);
  const price = priceOf(spares, filled);
  if (price === undefined || wantsDie(placing, totalSlot)) return undefined;
  const total = diceIn(placing, totalSlot);
  return withTotal({ ...filled, plotPoints: price + plotPointsForTotal(total.length) }, total);
}
