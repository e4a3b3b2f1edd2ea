import type { WrittenBlock } from "../../../engine/campaigns/index.js";
import type { SpiritTypeId } from "../content/spirits.js";

/** Attacks roll against DX and deal thrust or swing, so that both grow with Force. */
function spirit(type: SpiritTypeId, summary: string, attacks: Record<string, object>, more: object = {}): WrittenBlock {
  const weapons = Object.entries(attacks).map(([name, attack]) => [name, { skill: "DX", natural: true, ...attack }]);
  const sheet = { kind: "spirit", spirit: type, force: 3, weapons: Object.fromEntries(weapons), ...more };
  return { group: "Spirits", summary, open: true, sheet };
}

export const spiritBlocks: Readonly<Record<string, WrittenBlock>> = {
  Elemental: spirit("elemental", "Raw force, of no one element.", { Slam: { damage: "sw" } }),
  "Fire elemental": spirit("elemental", "Burns what it touches, or what it can see.", {
    Flames: { damage: "sw+1", type: "fire" },
    "Gout of fire": { damage: "thr+1", type: "fire", kind: "missile" },
  }),
  "Earth elemental": spirit(
    "elemental",
    "Slow, and as hard as a wall.",
    { "Stone fist": { damage: "sw+2" } },
    { dr: 5, encumbrance: 2 },
  ),
  "Air elemental": spirit(
    "elemental",
    "Hard to hit, and strikes from afar.",
    { Gust: { damage: "thr+1", kind: "missile" } },
    { pd: 3 },
  ),
  "Water elemental": spirit(
    "elemental",
    "Closes over its wounds.",
    { Wave: { damage: "sw" } },
    { dr: 2, highPainThreshold: true },
  ),
  "Nature spirit": spirit("nature", "The temper of a place, in any domain.", { Buffet: { damage: "thr+2" } }),
  "Alley spirit": spirit(
    "nature",
    "Wire, litter and broken glass.",
    { "Flying glass": { damage: "thr+1", type: "cutting", kind: "missile" } },
    { domain: "city" },
  ),
  "Thicket spirit": spirit(
    "nature",
    "Bark and thorns.",
    { Thorns: { damage: "thr", type: "impaling" } },
    { domain: "forest", dr: 2 },
  ),
  Watcher: spirit(
    "watcher",
    "Made to look and to carry word, not to fight.",
    { Pester: { damage: "thr-3" } },
    { force: 1 },
  ),
  "Ally spirit": spirit("ally", "A companion for life.", { Strike: { damage: "thr+1" } }),
  "Insect spirit": spirit("insect", "Wears a person like a coat.", { Mandibles: { damage: "sw", type: "cutting" } }),
};
