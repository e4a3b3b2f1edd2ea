import { loosely } from "../../../dice/index.js";
import { findNamed, lookUp } from "../../../engine/basics/index.js";
import { type Expiry, ofKind } from "../../../engine/campaigns/index.js";
import type { Spell } from "../content/spells.js";
import type { SpiritType } from "../content/spirits.js";
import { playRules } from "../reference/campaign-rules.js";
import type { GurpsGame, GurpsSheet, GurpsView, Person } from "./shapes.js";

export type Focus = GurpsSheet["foci"][string] & { readonly id: string };

/** What a test is about. */
export type Purpose = { readonly spell: Spell } | { readonly spirit: SpiritType };

/** The strongest first. */
export function fociOf({ foci }: GurpsSheet): Focus[] {
  return Object.entries(foci)
    .map(([id, focus]) => ({ id, ...focus }))
    .sort((a, b) => b.rating - a.rating || a.id.localeCompare(b.id, "en"));
}

function activeFoci({ sheet }: Person, ...types: Focus["type"][]): Focus[] {
  return fociOf(sheet).filter(({ type, inactive }) => types.includes(type) && !inactive);
}

export function powerFocusOf(owner: Person): Focus | undefined {
  return activeFoci(owner, "power")[0];
}

export function isUsed(view: GurpsView, owner: Person, { id }: Focus): boolean {
  return ofKind("focus-used", view.effectsOn(owner)).some(({ data }) => data.focus === id);
}

function suits({ type, inactive, for: made = "" }: Focus, purpose: Purpose): boolean {
  if (inactive) return false;
  if ("spirit" in purpose) return type === "spirit" && lookUp([purpose.spirit], made) !== undefined;
  if (type === "category") return loosely(made) === purpose.spell.category;
  return type === "spell" && lookUp([purpose.spell], made) !== undefined;
}

/** The foci that could aid the next action of their owner's, who starts a new turn with it if no turns are taken. */
export function fociFor(view: GurpsView, owner: Person, purpose: Purpose): (Focus & { readonly used: boolean })[] {
  return fociOf(owner.sheet)
    .filter((focus) => suits(focus, purpose) || focus.id === powerFocusOf(owner)?.id)
    .map((focus) => ({ ...focus, used: view.clock.round > 0 && isUsed(view, owner, focus) }));
}

export function weaponFocusFor(owner: Person, skill: string): Focus | undefined {
  return activeFoci(owner, "small-weapon", "large-weapon").find(
    (one) => one.for && loosely(one.for) === loosely(skill),
  );
}

/** An empty spell lock that can take `spell`: one that was made for it, or else one that is for any. */
export function freeLock(view: GurpsView, owner: Person, spell: Spell): Focus | undefined {
  const taken = ofKind("spell", view.effectsOwnedBy(owner)).map(({ data }) => data.lock);
  const free = activeFoci(owner, "spell-lock").filter(({ id }) => !taken.includes(id));
  return free.find((lock) => lock.for && lookUp([spell], lock.for)) ?? free.find((lock) => !lock.for);
}

export function dropUnlockedSpells(game: GurpsGame, owner: Person): void {
  const locks = activeFoci(owner, "spell-lock").map(({ id }) => id);
  for (const effect of ofKind("spell", game.effectsOwnedBy(owner))) {
    const { lock } = effect.data;
    if (lock !== undefined && !locks.includes(lock)) game.endEffect(effect, "its lock is off");
  }
}

export function focusNames(owner?: Person): string[] {
  return [...Object.keys(owner?.sheet.foci ?? {}), "none"];
}

/** The focus for a test, power foci aside: the one that is named, or else the best that is free. */
export function pickFocus(game: GurpsGame, owner: Person, purpose: Purpose, named?: string): Focus | undefined {
  const foci = fociOf(owner.sheet);
  if (named === undefined) return foci.find((focus) => suits(focus, purpose) && !isUsed(game, owner, focus));
  if (loosely(named) === "none") return undefined;
  const focus = findNamed("focus", foci, named, "focus");
  if (focus.id === powerFocusOf(owner)?.id) return undefined;
  if (!suits(focus, purpose))
    game.refuse(playRules.focusUse, `The focus "${focus.id}" is inactive, or not made for this.`);
  if (isUsed(game, owner, focus))
    game.refuse(playRules.focusUse, `The focus "${focus.id}" has aided a test this turn.`);
  return focus;
}

/** When what `owner` has used during an action of `actor`'s is free again. */
export function nextTurnOf({ clock }: GurpsView, owner: Person, actor: Person): Expiry[] {
  const whose = clock.round === 0 ? [...new Set([owner.id, actor.id])] : [owner.id];
  return whose.map((of) => ({ at: "turn-start", of, count: 1 }));
}

export function spendFocus(game: GurpsGame, owner: Person, { id }: Focus, actor = owner): void {
  const ends = nextTurnOf(game, owner, actor);
  game.startEffect({ name: `Used ${id}`, on: [owner.id], ends, quiet: true, data: { kind: "focus-used", focus: id } });
}
