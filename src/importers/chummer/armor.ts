import { sum } from "../../engine/facts/index.js";
import type { Notes } from "../notes.js";
import type { Tag } from "../xml.js";
import { enabledImprovements } from "./improvements.js";

export interface ArmorSources {
  readonly worn: number;
  /** From cyberware, bioware, metatype and qualities. */
  readonly innate: number;
  readonly powers: number;
}

interface Piece {
  readonly name: string;
  readonly armor: number;
  /** Whether it adds to other armor, as a helmet does. */
  readonly isAccessory: boolean;
  /** For a piece that was made to go over another: that one's name, and what it then adds. */
  readonly over?: { readonly name: string; readonly adds: number };
}

const highest = (values: readonly number[]): number => values.reduce((best, one) => Math.max(best, one), 0);

function pieceOf(tag: Tag, notes: Notes): Piece {
  const [name, written] = [tag.text("name"), tag.text("armor")];
  const mods = tag.all("armormods/armormod").filter((mod) => mod.isOn("equipped"));
  function rated(value: string): number {
    const base = Number(value.replace(/rating/i, String(tag.number("rating") ?? 0)));
    if (!Number.isFinite(base)) notes.guessed(`${name} has the armor “${value}”, which is taken for 0.`);
    const fromMods = sum(mods.map((mod) => mod.number("armor") ?? 0));
    return Math.max(0, (Number.isFinite(base) ? base : 0) + fromMods - (tag.number("damage") ?? 0));
  }
  const fit = mods.find((mod) => mod.text("name") === "Custom Fit (Stack)");
  return {
    name,
    armor: rated(written),
    isAccessory: written.startsWith("+"),
    over: fit && { name: fit.text("extra"), adds: rated(tag.text("armoroverride")) },
  };
}

/** The best outfit: one piece, and what adds to it up to the wearer's Strength. */
function wornArmor(root: Tag, strength: number, notes: Notes): number {
  const pieces = root.all("armors/armor").flatMap((tag) => (tag.isOn("equipped") ? pieceOf(tag, notes) : []));
  const accessories = sum(pieces.map(({ isAccessory, armor }) => (isAccessory ? armor : 0)));
  const fitted = new Map<string, number>();
  for (const { over } of pieces) if (over) fitted.set(over.name, (fitted.get(over.name) ?? 0) + over.adds);
  const outfits = pieces.map(({ name, armor, isAccessory }) =>
    isAccessory ? 0 : armor + Math.min(strength, accessories + (fitted.get(name) ?? 0)),
  );
  return highest([Math.min(strength, accessories), ...outfits]);
}

/** Of bonuses that share a `unique` name, as bone lacing and bone density do, only the highest counts. */
function stacked(bonuses: readonly Tag[]): number {
  const best = new Map<string | Tag, number>();
  for (const bonus of bonuses) {
    const [group, amount] = [bonus.text("unique") || bonus, bonus.number("val") ?? 0];
    best.set(group, Math.max(amount, best.get(group) ?? amount));
  }
  return sum([...best.values()]);
}

export function readArmor(root: Tag, strength: number, notes: Notes): ArmorSources {
  const bonuses = enabledImprovements(root, /^Armor$/).filter((bonus) => bonus.text("condition") === "");
  const innate = stacked(bonuses.filter((bonus) => bonus.text("improvementsource") !== "Power"));
  return { worn: wornArmor(root, strength, notes), innate, powers: stacked(bonuses) - innate };
}
