import type { Command } from "../../../campaign/request.js";
import { unlessRefused } from "../../../engine/errors.js";
import { lookUp, type Named } from "../../../engine/names.js";
import type { Rated } from "../../../rulesets/cortex/campaign/rated.js";
import type { CortexCharacter, CortexView } from "../../../rulesets/cortex/campaign/shapes.js";
import { pickTraits, type Trait, traitsOf, type Use } from "../../../rulesets/cortex/campaign/traits.js";

/** A command's say in its pool. */
export type Picks = Readonly<Record<"with" | "without", readonly string[]>>;

export interface Roller {
  readonly view: CortexView;
  readonly character: CortexCharacter;
  readonly use: Use;
}

export function picksOf(command: Command): Picks {
  const listed = (value: unknown): string[] => [value ?? []].flat().map(String);
  return { with: listed(command.with), without: listed(command.without) };
}

/** An empty list is cleared, so that the command matches a favorite again. */
export function patchOf(picks: Picks): Record<string, unknown> {
  return Object.fromEntries(Object.entries(picks).map(([key, names]) => [key, names.length > 0 ? names : undefined]));
}

export function isNamed(names: readonly string[], die: Named): boolean {
  return names.some((name) => lookUp([die], name));
}

function besides(names: readonly string[], dice: readonly Named[]): string[] {
  return names.filter((name) => !lookUp(dice, name));
}

export function toggledName(names: readonly string[], die: Named): string[] {
  return isNamed(names, die) ? besides(names, [die]) : [...names, die.id];
}

/** The traits that would be rolled, defaults included. */
export function rolledTraits({ view, character, use }: Roller, picks: Picks): Trait[] {
  const named = picks.with.filter((name) => lookUp(traitsOf(view, character), name));
  const applies = (trait: Rated): boolean => !isNamed(picks.without, trait);
  return unlessRefused(() => pickTraits(view, character, use, named, applies)) ?? [];
}

/** A tap takes a rolled trait out. Any other takes the place of its set's die, or joins it if `doubling`. */
export function afterTap(roller: Roller, picks: Picks, trait: Trait, doubling: boolean): Picks {
  const rolled = rolledTraits(roller, picks).filter(({ set }) => set === trait.set);
  if (lookUp(rolled, trait.id)) {
    if (trait.set === "Approach" && rolled.length === 1) return picks;
    const unnamed = { ...picks, with: besides(picks.with, [trait]) };
    const returns = lookUp(rolledTraits(roller, unnamed), trait.id);
    return returns ? { ...unnamed, without: [...picks.without, trait.id] } : unnamed;
  }
  const all = traitsOf(roller.view, roller.character);
  const rivals = trait.set === "asset" ? [trait] : all.filter(({ set }) => set === trait.set);
  const kept = doubling ? rivals.filter(({ id }) => lookUp(rolled, id)).map(({ id }) => id) : [];
  return { with: [...besides(picks.with, rivals), ...kept, trait.id], without: besides(picks.without, rivals) };
}
