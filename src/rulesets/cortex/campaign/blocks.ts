import { defineBlocks, type WrittenBlock } from "../../../engine/campaigns/index.js";
import { armors, weapons } from "../content/gear.js";
import { shapes } from "./shapes.js";

/** Signature Assets, from the lists of gear. */
function carrying(arms: readonly (keyof typeof weapons)[], armor?: keyof typeof armors): Record<string, object> {
  return {
    ...Object.fromEntries(arms.map((name) => [name, weapons[name]])),
    ...(armor && { [armor]: { ...armors[armor], armor: true } }),
  };
}

function spirit(summary: string, force: string): WrittenBlock {
  return { group: "Spirits", summary, side: "foe", open: true, sheet: { kind: "spirit", force } };
}

const runner = { group: "Runners", side: "party", open: true } as const;
const security = { group: "Security", side: "foe" } as const;
const street = { group: "The street", side: "foe" } as const;

export const blocks = defineBlocks(shapes.sheet, {
  "Street samurai": {
    ...runner,
    summary: "Chrome, a rifle and a blade.",
    sheet: {
      kind: "mundane",
      approaches: { Covert: "d6", Expedient: "d8", Dynamic: "d8", Cunning: "d4", Deliberate: "d6", Daring: "d10" },
      skills: { Firearms: "d10", "Close combat": "d8", Athletics: "d8", Perception: "d6", Medicine: "d6" },
      aspects: { "A code nobody else keeps": "d8" },
      specializations: { "Covering fire": "d6" },
      signatureAssets: carrying(["Assault rifle", "Katana"], "Armor vest"),
      defense: ["Expedient", "Athletics"],
      cyberware: ["Wired reflexes", "Smartlink"],
      gear: ["Medkit"],
      money: 800,
    },
  },
  Decker: {
    ...runner,
    summary: "Opens doors, loops cameras and stays behind the others.",
    sheet: {
      kind: "mundane",
      approaches: { Covert: "d8", Expedient: "d6", Dynamic: "d4", Cunning: "d10", Deliberate: "d8", Daring: "d6" },
      skills: { Hacking: "d10", Electronics: "d8", Perception: "d8", Firearms: "d6", Athletics: "d6" },
      aspects: { "Reads everybody's mail": "d8" },
      specializations: { "Security systems": "d6" },
      signatureAssets: { ...carrying(["Machine pistol"], "Armored clothing"), Cyberdeck: { die: "d8" } },
      defense: ["Covert", "Athletics"],
      cyberware: ["Datajack"],
      money: 1200,
    },
    favorites: { "Loop the cameras": { action: "test", with: ["Hacking", "Cyberdeck"], asset: "Blind cameras" } },
  },
  Face: {
    ...runner,
    summary: "Talks the team in, and the price up.",
    sheet: {
      kind: "mundane",
      approaches: { Covert: "d6", Expedient: "d8", Dynamic: "d8", Cunning: "d10", Deliberate: "d4", Daring: "d6" },
      skills: { Influence: "d10", Deception: "d8", Perception: "d8", Firearms: "d6", Athletics: "d6" },
      aspects: { "Everyone's old friend": "d8" },
      specializations: { Bargaining: "d6" },
      signatureAssets: carrying(["Pistol"], "Armored clothing"),
      defense: ["Expedient", "Athletics"],
      gear: ["Three false identities"],
      money: 3000,
    },
    favorites: { "Fast talk": { action: "test", with: ["Deception"], asset: "Benefit of the doubt" } },
  },
  "Street mage": {
    ...runner,
    summary: "Throws fire, and keeps a second spell going in a focus.",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d6", Expedient: "d6", Dynamic: "d10", Cunning: "d8", Deliberate: "d8", Daring: "d4" },
      skills: { Sorcery: "d10", Conjuration: "d6", Perception: "d8", Athletics: "d6" },
      magic: "d8",
      aspects: { "Self-taught from stolen books": "d8" },
      specializations: { Fire: "d6" },
      signatureAssets: {
        ...carrying(["Holdout pistol"], "Armored clothing"),
        "Iron rod": { die: "d6", type: "focus" },
        "Amber pendant": { die: "d8", type: "focus", sustains: true },
      },
      defense: ["Cunning", "Athletics"],
      money: 400,
    },
    favorites: {
      Fireball: { action: "spell", purpose: "attack", name: "Fireball", with: ["Fire"] },
      Invisibility: { action: "spell", purpose: "create", name: "Invisibility", with: ["Covert"], sustain: "focus" },
      Mend: { action: "spell", purpose: "diminish", name: "stress", with: ["Deliberate"] },
      "Fire spirit": { action: "conjure", spirit: "Fire spirit", with: ["Fire"] },
    },
  },
  "Street shaman": {
    ...runner,
    summary: "Calls on the spirits of the city, and patches up the team.",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d8", Expedient: "d6", Dynamic: "d4", Cunning: "d10", Deliberate: "d8", Daring: "d6" },
      skills: { Conjuration: "d10", Sorcery: "d8", Medicine: "d8", Perception: "d6", Athletics: "d6" },
      magic: "d10",
      aspects: { "Rat looks after his own": "d8" },
      specializations: { "City spirits": "d6" },
      signatureAssets: { ...carrying(["Knife"], "Armored clothing"), "String of keys": { die: "d8", type: "focus" } },
      defense: ["Athletics"],
      gear: ["Medkit"],
      money: 150,
    },
    favorites: {
      "City spirit": { action: "conjure", spirit: "City spirit", with: ["City spirits"] },
      Stunbolt: { action: "spell", purpose: "attack", name: "Stunbolt" },
      Tangle: { action: "spell", purpose: "create", trait: "complication", name: "Tangled" },
    },
  },
  Adept: {
    ...runner,
    summary: "Magic turned inward, into speed and a blade.",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d8", Expedient: "d8", Dynamic: "d10", Cunning: "d4", Deliberate: "d6", Daring: "d6" },
      skills: { "Close combat": "d10", Athletics: "d10", Perception: "d6", Stealth: "d6" },
      magic: "d8",
      aspects: { "Never the first to bow": "d8" },
      signatureAssets: { ...carrying(["Katana"], "Armored clothing"), "Wall running": { die: "d8" } },
      defense: ["Athletics"],
      money: 300,
    },
  },
  Guard: {
    ...security,
    summary: "Paid by the hour to stand at a door.",
    sheet: { kind: "extra", pool: "3d6", signatureAssets: carrying(["Pistol"]) },
  },
  "Response trooper": {
    ...security,
    summary: "Comes when the alarm has rung too long.",
    sheet: { kind: "extra", pool: "2d8", signatureAssets: carrying(["Assault rifle"], "Riot armor") },
  },
  "Corporate mage": {
    ...security,
    summary: "Shields the guards first, and casts second.",
    sheet: {
      kind: "magician",
      approaches: { Covert: "d4", Expedient: "d6", Dynamic: "d6", Cunning: "d8", Deliberate: "d10", Daring: "d4" },
      skills: { Sorcery: "d8", Conjuration: "d8", Perception: "d8" },
      magic: "d8",
      aspects: { "Two years from a pension": "d6" },
      signatureAssets: { ...carrying([], "Armored clothing"), "Company seal": { die: "d6", type: "focus" } },
      defense: ["Cunning", "Perception"],
    },
    favorites: {
      Manabolt: { action: "spell", purpose: "attack", name: "Manabolt" },
      Shield: { action: "spell", purpose: "create", name: "Shield", sustain: "concentration" },
      "Earth spirit": { action: "conjure", spirit: "Earth spirit" },
    },
  },
  "Security drone": {
    ...security,
    summary: "Rotors, a camera and a gun.",
    sheet: { kind: "extra", pool: "2d6", signatureAssets: carrying(["Machine pistol"], "Armor vest") },
  },
  Ganger: {
    ...street,
    summary: "Brave in a crowd.",
    sheet: { kind: "extra", pool: "2d6", signatureAssets: carrying(["Knife"]) },
  },
  "Gang boss": {
    ...street,
    summary: "The biggest of them, with the biggest gun.",
    sheet: { kind: "extra", pool: "d10,2d6", signatureAssets: carrying(["Shotgun"], "Armor vest") },
  },
  "Hell hound": {
    group: "Creatures",
    side: "foe",
    summary: "A guard dog that breathes fire, and smells magic.",
    sheet: { kind: "extra", pool: "3d8", signatureAssets: { "Fiery breath": { die: "d8", skill: "Close combat" } } },
  },
  "Air spirit": spirit("A gust with a will, quick to scout.", "d6"),
  "Beast spirit": spirit("All the hunger of the strays, in one shape.", "d8"),
  "City spirit": spirit("Litter, neon and steam, at home in any alley.", "d8"),
  "Earth spirit": spirit("Slow concrete that holds a door.", "d10"),
  "Fire spirit": spirit("Eager, and careless of what else burns.", "d8"),
  "Water spirit": spirit("Comes up the drains, and drags things down them.", "d8"),
});
