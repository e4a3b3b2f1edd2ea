import { findNamed, lookUp, type Named, reject } from "../../../engine/basics/index.js";
import { about, count, type Phrase, say } from "../../../engine/facts/index.js";
import { entryIn, keyIn } from "../../../engine/fields/index.js";
import { spellCatalog, type Yield } from "../content/spells.js";
import { itemRules } from "../reference/campaign-rules.js";
import { effectRules } from "../reference/rules.js";
import type { MegaCharacter, MegaGame, MegaSheet, MegaView, PendingSpell, Rolled } from "./shapes.js";
import { limits } from "./shapes.js";

export type Item = MegaSheet["items"][string];

export function itemsOf({ sheet }: MegaCharacter): { id: string; item: Item }[] {
  return Object.entries(sheet.items).map(([id, item]) => ({ id, item }));
}

/** The one that is named, or the only one that there is. */
export function pick<T extends Named>(field: string, all: readonly T[], typed?: string): T | undefined {
  if (all.length === 0) return undefined;
  if (typed !== undefined) return findNamed(field, all, typed, field);
  return all.length === 1 ? all[0] : reject(`Name one of: ${all.map(({ id }) => id).join(", ")}.`, field);
}

export function findItem(holder: MegaCharacter, typed: string | undefined): { id: string; item: Item } {
  const found = pick("item", itemsOf(holder), typed);
  return found ?? reject(`${holder.name} has no enchanted item. Enchant Object prepares one.`, "item");
}

/** A listed spell that was written into an item by hand need not repeat what the list says. */
export function storedIn(
  { packs }: MegaView,
  { spells: stored }: Item,
): { id: string; name: string; rolled: Rolled }[] {
  return Object.entries(stored).map(([id, rolled]) => {
    const listed = lookUp(spellCatalog.under(packs), id);
    const { yields = listed?.yields, sphere = listed?.sphere } = rolled;
    return { id, name: listed?.name ?? id, rolled: { ...rolled, yields, sphere } };
  });
}

/** Checks that a spell comes at its place in the making of an item, and gives the item's name as the sheet has it. */
export function checkEnchanting(
  game: MegaGame,
  holder: MegaCharacter,
  yields: Yield | undefined,
  typed?: string,
): string {
  if (yields === "vessel") return typed ?? reject("Name the item to prepare.", "item");
  const { id, item } = findItem(holder, typed);
  if (yields === "charges" && Object.keys(item.spells).length === 0) {
    game.refuse(effectRules.enchanting, `${id} holds no spell yet. Cast one into it before it is charged.`);
  }
  if (yields !== "charges" && !item.unfinished) {
    game.refuse(itemRules.finishedItems, `${id} is finished. Cast Enchant Object on it before it takes another spell.`);
  }
  return id;
}

function hasRoom(held: object, name: string, most: number): boolean {
  return keyIn(held, name) !== undefined || Object.keys(held).length < most;
}

function prepare(holder: MegaCharacter, name: string): Phrase {
  const { sheet } = holder;
  if (!hasRoom(sheet.items, name, limits.items)) {
    return say`${holder} has no room for ${name}: a sheet holds ${limits.items} items.`;
  }
  const known = entryIn(sheet.items, name) ?? { spells: {}, charges: 0, source: "charges" };
  sheet.items = { ...sheet.items, [keyIn(sheet.items, name) ?? name]: { ...known, unfinished: true } };
  return say`${name} is on ${holder}'s sheet, unfinished.`;
}

function fill(item: Item | undefined, name: string, work: PendingSpell): string {
  const { rolled } = work;
  if (!item) return `${work.name} is lost, as ${name} is gone.`;
  if (rolled.yields === "charges") {
    const state = item.unfinished ? "is finished, with" : "now has";
    item.charges = Math.min(limits.number, item.charges + rolled.amount);
    item.unfinished = false;
    return `${name} ${state} ${count(item.charges, "charge")}.`;
  }
  if (!hasRoom(item.spells, work.name, limits.spellsInItem)) {
    return `${name} has no room for ${work.name}: an item holds ${limits.spellsInItem} spells.`;
  }
  item.spells = { ...item.spells, [keyIn(item.spells, work.name) ?? work.name]: rolled };
  return `${work.name} is stored in ${name}, and does this on each use.`;
}

/** Prepares or charges an item, or stores a spell in it. */
export function enchant(game: MegaGame, holder: MegaCharacter | undefined, name: string, work: PendingSpell): void {
  const isPrepared = holder && work.rolled.yields === "vessel";
  const done = isPrepared ? prepare(holder, name) : fill(holder && entryIn(holder.sheet.items, name), name, work);
  game.report(holder ? about(holder, done) : done);
}
