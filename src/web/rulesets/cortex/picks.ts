import { lookUp, type Named, unlessRefused } from "../../../api/engine.js";
import type { Command } from "../../../api/table.js";
import {
  type CortexCharacter,
  type CortexView,
  pickTraits,
  type Rated,
  type Trait,
  type Use,
} from "../../../rulesets/cortex/index.js";

/** A command's say in its pool. */
export type Picks = Readonly<Record<"with" | "also" | "without", readonly string[]>>;

export interface Roller {
  readonly view: CortexView;
  readonly character: CortexCharacter;
  readonly use: Use;
  /** All that the character can name. */
  readonly traits: readonly Trait[];
}

export function picksOf(command: Command): Picks {
  const listed = (value: unknown): string[] => [value ?? []].flat().map(String);
  return { with: listed(command.with), also: listed(command.also), without: listed(command.without) };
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
export function rolledTraits({ view, character, use, traits }: Roller, picks: Picks): Trait[] {
  const owned = (names: readonly string[]): string[] => names.filter((name) => lookUp(traits, name));
  const applies = (trait: Rated): boolean => !isNamed(picks.without, trait);
  return unlessRefused(() => pickTraits(view, character, use, owned(picks.with), applies, owned(picks.also))) ?? [];
}

/** A tap takes a rolled trait out. Any other takes the place of its set's die, or if `doubling` joins it for one roll. */
export function afterTap(roller: Roller, picks: Picks, pool: readonly Trait[], trait: Trait, doubling: boolean): Picks {
  const rolled = pool.filter(({ set }) => set === trait.set);
  const unnamed = (dice: readonly Named[]): Picks => ({
    with: besides(picks.with, dice),
    also: besides(picks.also, dice),
    without: besides(picks.without, dice),
  });
  if (lookUp(rolled, trait.id)) {
    if (trait.set === "Approach" && rolled.length === 1) return picks;
    const rest = unnamed([trait]);
    // The second die of a set takes the place of the first, which a default would otherwise fill.
    const [heir] = isNamed(picks.also, trait) ? [] : rolled.filter((one) => isNamed(picks.also, one));
    if (heir) return { ...rest, with: [...rest.with, heir.id], also: besides(rest.also, [heir]) };
    return lookUp(rolledTraits(roller, rest), trait.id) ? { ...rest, without: [...rest.without, trait.id] } : rest;
  }
  const isAsset = trait.set === "asset";
  if (doubling && !isAsset && rolled.length > 0) return { ...picks, also: [...picks.also, trait.id] };
  const rest = unnamed(isAsset ? [trait] : roller.traits.filter(({ set }) => set === trait.set));
  return { ...rest, with: [...rest.with, trait.id] };
}
