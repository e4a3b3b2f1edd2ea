import type { CharacterDocument } from "../../../engine/campaigns/index.js";

export const characters: readonly CharacterDocument[] = [
  {
    id: "mage",
    name: "Cinder",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d6", Expedient: "d6", Dynamic: "d10", Cunning: "d8", Deliberate: "d8", Daring: "d4" },
      skills: { Sorcery: "d10", Conjuration: "d6", Perception: "d8", Athletics: "d6" },
      magic: "d8",
      aspects: { "Academy dropout": "d8" },
      assets: { "Lined coat": "d6" },
      specializations: { Fire: "d6" },
      signatureAssets: {
        "Ash wand": { die: "d6", type: "focus" },
        "Silver ring": { die: "d8", type: "focus", sustains: true },
        Quickening: { die: "d6", type: "metamagic", sustains: true },
        Initiate: { die: "d6", type: "initiation" },
      },
      defense: ["Cunning", "Athletics"],
    },
    favorites: {
      Fireball: { action: "spell", purpose: "attack", name: "Fireball", with: ["Fire"] },
      Invisibility: { action: "spell", purpose: "create", name: "Invisibility", with: ["Covert"] },
      Heal: { action: "spell", purpose: "diminish", name: "stress", with: ["Deliberate"] },
    },
  },
  {
    id: "shaman",
    name: "Magpie",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d8", Expedient: "d6", Dynamic: "d4", Cunning: "d10", Deliberate: "d8", Daring: "d6" },
      skills: { Sorcery: "d8", Conjuration: "d10", Medicine: "d8", Athletics: "d6" },
      magic: "d10",
      aspects: { "Knows every alley": "d8" },
      specializations: { "City spirits": "d6" },
      signatureAssets: { "Bone rattle": { die: "d8", type: "focus" } },
      defense: ["Athletics"],
    },
    favorites: {
      "City spirit": { action: "conjure", name: "City spirit", with: ["City spirits"] },
      Tangle: { action: "spell", purpose: "create", trait: "complication", name: "Tangled" },
      "First aid": { action: "recover", with: ["Deliberate", "Medicine"] },
    },
  },
  {
    id: "samurai",
    name: "Rook",
    sheet: {
      kind: "mundane",
      approaches: { Covert: "d6", Expedient: "d8", Dynamic: "d8", Cunning: "d4", Deliberate: "d6", Daring: "d10" },
      skills: { Firearms: "d10", Athletics: "d8", Perception: "d6" },
      aspects: { "More chrome than conscience": "d8" },
      assets: { "Armor jacket": "d6" },
      signatureAssets: { Smartgun: { die: "d8" } },
      attack: ["Firearms", "Smartgun"],
      defense: ["Expedient", "Athletics", "Armor jacket"],
    },
  },
  { id: "guard", name: "Guard", sheet: { kind: "extra", pool: "3d6" } },
  { id: "captain", name: "Captain", sheet: { kind: "extra", pool: "3d8" } },
  {
    id: "rival",
    name: "Wage Mage",
    side: "foe",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d4", Expedient: "d6", Dynamic: "d6", Cunning: "d6", Deliberate: "d8", Daring: "d4" },
      skills: { Sorcery: "d8", Perception: "d6" },
      magic: "d8",
      aspects: { "Company loyalist": "d6" },
      signatureAssets: { "Issued amulet": { die: "d6", type: "focus" } },
      defense: ["Perception"],
    },
    favorites: {
      Stunbolt: { action: "spell", purpose: "attack", name: "Stunbolt" },
      Barrier: { action: "spell", purpose: "create", name: "Barrier", sustain: "concentration" },
    },
  },
];
