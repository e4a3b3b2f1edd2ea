import type { Listed } from "../../../engine/packs/packs.js";
import type { Skill } from "./effect.js";

export interface Implement extends Listed {
  readonly name: string;
  readonly says: string;
  /** Added to an Attack's base damage. */
  readonly damage: number;
  /** The effects whose first purchase is free. */
  readonly frees?: readonly string[];
  /** It works only on a conjured living creature, which then stays for the encounter. */
  readonly forCreatures?: true;
  /** It frees effects that were chosen when it was made: so many, of such a total cost. */
  readonly holds?: { readonly effects: number; readonly cost: number };
  /** Effects that only this skill can add cost 1 less. */
  readonly favors?: Skill;
  readonly boost?: number;
  readonly healing?: number;
}

export const implementList: readonly Implement[] = [
  { id: "staff", name: "Staff", damage: 4, says: "The first Range is free.", frees: ["range"] },
  {
    id: "wand",
    name: "Wand",
    damage: 3,
    says: "It is made for one effect of cost 1, which it pays for.",
    holds: { effects: 1, cost: 1 },
  },
  {
    id: "scepter",
    name: "Scepter",
    aliases: ["sceptre"],
    damage: 2,
    says: "Close Combat is free, and casting gains a boost.",
    frees: ["close-combat"],
    boost: 1,
  },
  {
    id: "tome",
    name: "Tome",
    damage: 0,
    says: "It pays for the one or two effects written in it, which normally cost 3 or less in all.",
    holds: { effects: 2, cost: 3 },
  },
  {
    id: "holy-icon",
    name: "Holy icon",
    damage: 0,
    says: "Divine-only effects cost 1 less, and Heal cures 2 more wounds.",
    favors: "divine",
    healing: 2,
  },
  {
    id: "orb",
    name: "Orb",
    damage: 3,
    says: "Additional Target and Additional Summon are free.",
    frees: ["additional-target", "additional-summon"],
  },
  {
    id: "druidic-circlet",
    name: "Druidic circlet",
    aliases: ["circlet"],
    damage: 0,
    says: "A conjured living creature is an ally at no cost, and needs no concentration for the rest of the encounter.",
    frees: ["summon-ally"],
    forCreatures: true,
  },
];
