import { defineBlocks, type WrittenBlock } from "../../../engine/campaigns/index.js";
import { armors, weapons } from "../content/gear.js";
import { spiritCatalog } from "../content/spirit-types.js";
import { traitsOf } from "../content/spirits.js";
import { shapes } from "./shapes.js";
import { spiritFavorites } from "./spirits.js";

/** A sheet's entries, from the lists of gear. */
function carrying(arms: readonly (keyof typeof weapons)[], armor?: keyof typeof armors): object {
  return {
    weapons: Object.fromEntries(arms.map((name) => [name, weapons[name]])),
    ...(armor && { armor: armors[armor].rating, gear: [armor] }),
  };
}

const spiritLooks: Readonly<Record<string, readonly [force: number, summary: string, ...aspects: string[]]>> = {
  "fire-elemental": [4, "Eager, and careless of what else burns.", "Always Hungry"],
  "water-elemental": [4, "Comes up the drains, and drags things down them.", "Finds Every Crack"],
  "air-elemental": [3, "A gust with a will, quick to scout."],
  "earth-elemental": [5, "Slow concrete that holds a door.", "Will Not Be Moved"],
  "nature-spirit": [4, "The mood of one place, given a shape.", "Knows Every Corner"],
  watcher: [1, "A dim astral eye that shouts for its master."],
};

const spirits = spiritCatalog.builtIn.map(({ id, name, element, skill }): [string, WrittenBlock] => {
  const [force = 1, summary, ...aspects] = spiritLooks[id] ?? [];
  const skills = { [skill]: traitsOf(force).skillPoints };
  const sheet = { kind: "spirit", force, ...(element && { element }), aspects: [name, ...aspects], skills };
  return [name, { group: "Spirits", summary, side: "foe", open: true, sheet, favorites: spiritFavorites }];
});

const runner = { group: "Runners", side: "party", open: true } as const;
const security = { group: "Security", side: "foe" } as const;
const street = { group: "The street", side: "foe" } as const;

export const blocks = defineBlocks(shapes.sheet, {
  "Street samurai": {
    ...runner,
    summary: "Chrome, a rifle and a blade.",
    sheet: {
      kind: "mundane",
      aspects: ["More Chrome Than Conscience", "A Code Nobody Else Keeps", "First Through the Door"],
      skills: {
        Shoot: 4,
        Fight: 3,
        Athletics: 3,
        Physique: 2,
        Notice: 2,
        Will: 2,
        Stealth: 1,
        Provoke: 1,
        Lore: 1,
        Drive: 1,
      },
      stunts: { "Covering Fire": { skill: "Shoot", intent: "create-advantage", bonus: 2 } },
      ...carrying(["Assault rifle", "Katana"], "Armor vest"),
      cyberware: ["Wired reflexes", "Smartlink"],
      money: 800,
    },
  },
  Decker: {
    ...runner,
    summary: "Opens doors, loops cameras and stays behind the others.",
    sheet: {
      kind: "mundane",
      aspects: ["Ghost in Every Network", "Cannot Leave a File Unread", "Better Behind a Screen"],
      skills: {
        Decking: 4,
        Burglary: 3,
        Investigate: 3,
        Notice: 2,
        Crafts: 2,
        Stealth: 2,
        Shoot: 1,
        Athletics: 1,
        Will: 1,
        Lore: 1,
      },
      stunts: { "Back Door": { skill: "Decking", intent: "overcome", bonus: 2, when: "against a lock or a camera" } },
      ...carrying(["Machine pistol"]),
      gear: ["Cyberdeck"],
      cyberware: ["Datajack"],
      money: 1200,
    },
    favorites: { "Loop the cameras": { action: "check", skill: "Decking", aspect: "Blind Cameras", difficulty: 2 } },
  },
  Face: {
    ...runner,
    summary: "Talks the team in, and the price up.",
    sheet: {
      kind: "mundane",
      aspects: ["Everyone's Old Friend", "Too Many Names to Keep Straight", "Dressed for the Boardroom"],
      skills: {
        Rapport: 4,
        Deceive: 3,
        Empathy: 3,
        Contacts: 2,
        Provoke: 2,
        Will: 2,
        Shoot: 1,
        Athletics: 1,
        Notice: 1,
        Resources: 1,
      },
      stunts: { "Looks the Part": { skill: "Deceive", bonus: 2, when: "passing as staff" } },
      ...carrying(["Pistol"]),
      money: 3000,
    },
    favorites: { "Talk them down": { action: "strike", skill: "Provoke", track: "mental" } },
  },
  "Street mage": {
    ...runner,
    summary: "Throws fire, and calls elementals by ritual.",
    sheet: {
      kind: "mage",
      aspects: ["Awakened and Unlicensed", "Self-Taught from Stolen Books", "One More Spell Won't Hurt"],
      skills: {
        Sorcery: 4,
        Conjuring: 3,
        Will: 3,
        Investigate: 2,
        Lore: 2,
        Athletics: 2,
        Physique: 1,
        Notice: 1,
        Shoot: 1,
        Stealth: 1,
      },
      stunts: { Unraveler: { skill: "Sorcery", intent: "overcome", bonus: 2, when: "against a ward" } },
      ...carrying(["Holdout pistol"]),
      money: 400,
    },
    favorites: {
      Firebolt: { action: "spell", intent: "attack", attackElement: "fire" },
      Invisibility: { action: "spell", aspect: "Unseen", difficulty: 3 },
      Mend: { action: "recover", skill: "Sorcery" },
      "Fire elemental": { action: "summon", force: 3, element: "fire" },
    },
  },
  "Street shaman": {
    ...runner,
    summary: "Calls the spirits of the place at a word, and patches up the team.",
    sheet: {
      kind: "shaman",
      aspects: ["Awakened Child of Rat", "Hoards Favors and Junk", "At Home Under the Streets"],
      skills: {
        Conjuring: 4,
        Sorcery: 3,
        Empathy: 3,
        Will: 2,
        Investigate: 2,
        Athletics: 2,
        Lore: 1,
        Stealth: 1,
        Notice: 1,
        Fight: 1,
      },
      stunts: { Totem: { skill: "Sorcery", intent: "create-advantage", bonus: 2, when: "to hide or to find" } },
      ...carrying(["Knife"]),
      money: 150,
    },
    favorites: {
      Dread: { action: "spell", intent: "attack", track: "mental" },
      Shadows: { action: "spell", aspect: "Deep Shadows", difficulty: 2 },
      Mend: { action: "recover", skill: "Sorcery" },
      "Spirit of the place": { action: "summon", force: 4 },
    },
  },
  Adept: {
    ...runner,
    summary: "Magic turned inward, into fists that hurt even spirits.",
    sheet: {
      kind: "adept",
      aspects: ["Awakened Fist of the Old School", "Never the First to Bow", "Light on Any Ledge"],
      skills: {
        Fight: 4,
        Athletics: 3,
        Physique: 3,
        Will: 2,
        Notice: 2,
        Stealth: 2,
        Provoke: 1,
        Empathy: 1,
        Lore: 1,
        Burglary: 1,
      },
      stunts: { "Killing Hands": {}, "Spirit Hunter": {} },
      money: 300,
    },
    favorites: { "Killing Hands": { action: "strike", with: "unarmed" } },
  },
  Guard: {
    ...security,
    summary: "Paid by the hour to stand at a door.",
    sheet: { kind: "target", defense: 2, slots: 1, skills: { Shoot: 2, Fight: 1, Notice: 1 }, ...carrying(["Pistol"]) },
  },
  "Response trooper": {
    ...security,
    summary: "Comes when the alarm has rung too long.",
    sheet: {
      kind: "target",
      defense: 2,
      slots: 1,
      skills: { Shoot: 3, Fight: 2, Notice: 2, Physique: 2, Will: 2 },
      ...carrying(["Assault rifle", "Stun baton"], "Riot armor"),
    },
  },
  "Corporate mage": {
    ...security,
    summary: "Counters first, and casts second.",
    sheet: {
      kind: "mage",
      npc: true,
      aspects: ["Awakened Security Consultant", "Two Years from a Pension"],
      skills: { Sorcery: 3, Conjuring: 3, Will: 2, Investigate: 2, Notice: 2, Athletics: 1 },
      refresh: 1,
    },
    favorites: {
      Manabolt: { action: "spell", intent: "attack", track: "mental" },
      Shield: { action: "spell", aspect: "Shimmering Shield", difficulty: 2 },
    },
  },
  "Security drone": {
    ...security,
    summary: "Rotors, a camera and a gun.",
    sheet: { kind: "target", defense: 2, armor: 1, skills: { Notice: 3, Shoot: 2 }, ...carrying(["Machine pistol"]) },
  },
  Ganger: {
    ...street,
    summary: "Brave in a crowd.",
    sheet: { kind: "target", defense: 1, skills: { Fight: 1, Provoke: 1, Will: 0 }, ...carrying(["Knife"]) },
  },
  "Gang boss": {
    ...street,
    summary: "The biggest of them, with the biggest gun.",
    sheet: {
      kind: "target",
      defense: 2,
      slots: 2,
      skills: { Physique: 3, Provoke: 3, Shoot: 2, Fight: 2, Notice: 1, Will: 1 },
      ...carrying(["Shotgun"], "Armor vest"),
    },
  },
  "Hell hound": {
    group: "Creatures",
    side: "foe",
    summary: "A guard dog that breathes fire, and smells magic.",
    sheet: {
      kind: "target",
      defense: 3,
      slots: 1,
      skills: { Fight: 3, Notice: 3, Shoot: 2, Physique: 2, Will: 2 },
      weapons: { Bite: { skill: "fight", rating: 1 }, "Fiery breath": { skill: "shoot", rating: 2 } },
    },
  },
  ...Object.fromEntries(spirits),
});
