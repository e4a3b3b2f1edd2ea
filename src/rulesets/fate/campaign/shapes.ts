import { z } from "zod";
import { belongings, type Character, type Effect, type Game, type View } from "../../../engine/campaigns/index.js";
import {
  absentIfEmpty,
  amount,
  dictionary,
  freeText,
  group,
  holdingCharacter,
  integer,
  list,
  optional,
  toggle,
  word,
} from "../../../engine/fields/index.js";
import { suggesting } from "../../../engine/packs/packs.js";
import { weaponFields } from "../content/gear.js";
import { consequences, elements } from "../content/spirits.js";
import { stuntFields } from "../content/stunts.js";
import { highestArmor, highestForce, mostInvokes, optionalText, skill } from "../mechanics/fields.js";

export const mostAspects = 30;
export const mostServices = 99;

export const tracks = ["physical", "mental"] as const;
export const sides = ["players", "gm"] as const;
const slotIds = ["mild", "physical-mild", "mental-mild", "moderate", "severe", "extreme"] as const;

export type Track = (typeof tracks)[number];
export type Side = (typeof sides)[number];
export type SlotId = (typeof slotIds)[number];

const stunt = group({ label: "Stunt", help: "What the stunt does.", fields: stuntFields });

export const mostWeapons = 30;

const weapon = group({ label: "Weapon", help: "How the weapon attacks.", fields: weaponFields });

const sheet = {
  kind: word({
    label: "Kind",
    help: "The kind of sheet.",
    words: ["mage", "shaman", "adept", "mundane", "target", "spirit"],
  }),
  npc: toggle({ label: "NPC", help: "The GM plays this character. A quick target always is one." }),
  aspects: list({
    label: "Aspects",
    help: "The high concept, or a spirit's nature, comes first.",
    item: freeText({
      label: "Aspect",
      help: "A phrase that is true of the character.",
      examples: ["Awakened Drifter", "Owes the Mob"],
    }),
    max: mostAspects,
  }),
  skills: dictionary({
    label: "Skills",
    help: "Ratings by name. Physique and Will set the stress boxes.",
    key: freeText({ label: "Skill", help: "Any name.", examples: ["Sorcery", "Physique", "Will", "Athletics"] }),
    value: skill("Rating", "A number, or its ladder name."),
    max: 60,
  }),
  stunts: dictionary({
    label: "Stunts",
    help: "Stunts, extras and adept powers by name. Killing Hands, Spirit Hunter, Totem and those of packs are known by theirs.",
    key: suggesting(
      "stunts",
      freeText({
        label: "Stunt",
        help: "Any name.",
        examples: ["Killing Hands", "Spirit Hunter", "Totem", "Quick Draw"],
      }),
    ),
    value: stunt,
    max: 30,
  }),
  refresh: optional(
    integer({
      label: "Refresh",
      help: "Fate points each session: 3 unless given, or 0 for a target.",
      min: 0,
      max: 20,
    }),
  ),
  defense: optional(skill("Defense", "What a quick target defends with, where it lists no skill.")),
  weapons: absentIfEmpty(
    dictionary({
      label: "Weapons",
      help: "Weapons by name, each with its skill and rating.",
      key: freeText({ label: "Weapon", help: "Any name.", examples: ["Pistol", "Knife"] }),
      value: weapon,
      max: mostWeapons,
    }),
  ),
  armor: amount({ label: "Armor", help: "Comes off each physical hit.", max: highestArmor }),
  slots: amount({ label: "Slots", help: "A quick target's consequences, from mild up.", max: consequences.length }),
  force: optional(integer({ label: "Force", help: "A spirit's Force.", min: 1, max: highestForce })),
  element: optional(word({ label: "Element", help: "An elemental's element.", words: elements })),
  domain: optionalText("Domain", "The place that a nature spirit cannot leave.", ["the docks", "the park"]),
  ...belongings,
};

const box = integer({ label: "Box", help: "Its number.", min: 1, max: 6 });

const status = {
  fatePoints: amount({ label: "Fate points", help: "Fate points on hand.", max: mostInvokes }),
  physical: list({ label: "Physical boxes", help: "The checked physical boxes.", item: box, max: 12 }),
  mental: list({ label: "Mental boxes", help: "The checked mental boxes.", item: box, max: 12 }),
  conceded: toggle({ label: "Conceded", help: "Has left this scene's conflict." }),
  stagedUp: toggle({ label: "Staged up", help: "Has staged up with Killing Hands in this scene." }),
  projecting: toggle({ label: "Projecting", help: "Is out of the body, on the astral plane." }),
  materialized: toggle({ label: "Materialized", help: "A spirit or a projecting magician has that aspect." }),
  stress: amount({ label: "Stress", help: "The stress that a spirit has taken.", max: 99 }),
  controller: optional(
    holdingCharacter(
      freeText({
        label: "Controller",
        help: "Who holds a spirit. Without one it is Uncontrolled.",
        examples: ["mage"],
      }),
    ),
  ),
  services: amount({ label: "Services", help: "The services that a spirit still owes.", max: mostServices }),
  order: optionalText("Order", "What a spirit has been told to do in this scene."),
  independent: toggle({ label: "Independent", help: "A spirit acts without orders." }),
};

const scene = {
  domain: optionalText("Domain", "Where the scene is, for nature spirits.", ["the docks", "the park"]),
};

const invokes = z.strictObject({ players: z.int().min(0), gm: z.int().min(0) });

/** At a shared table, marks an aspect on a closed character that the players have invoked. */
const known = z.literal(true).optional();

const calling = z.strictObject({
  name: z.string().min(1).max(100),
  force: z.int().min(1).max(highestForce),
  element: z.enum(elements).optional(),
  domain: z.string().optional(),
  skill: z.string(),
  aspects: z.array(z.string()),
  services: z.int().min(0),
  styleAspect: z.string().optional(),
});

/** A spirit that has been called and has yet to come. */
export type PendingSpirit = z.output<typeof calling>;

const effect = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal(["aspect", "boost"]),
    invokes,
    known,
    /** It was made from the astral plane, and is true only there. */
    astral: z.literal(true).optional(),
    /** The id of whoever gained a boost by a roll. */
    for: z.string().optional(),
  }),
  z.strictObject({
    kind: z.literal("consequence"),
    invokes,
    known,
    slot: z.enum(slotIds),
    track: z.enum(tracks),
    /** Taken in the conflict under way, and so worth a fate point on conceding. */
    fresh: z.boolean(),
    /** Once it is treated, how many scenes, sessions or scenarios have yet to end. */
    wait: z.int().min(1).optional(),
  }),
  z.strictObject({ kind: z.literal("raised-skill"), skill: z.string() }),
  z.strictObject({ kind: z.literal("full-defense") }),
  z.strictObject({ kind: z.literal("invoke"), on: z.enum(["roll", "opposition"]) }),
  z.strictObject({ kind: z.literal("ritual"), spirit: calling }),
]);

export const shapes = { sheet, status, scene, effect };

export type FateShapes = typeof shapes;
export type FateGame = Game<FateShapes>;
export type FateView = View<FateShapes>;
export type FateCharacter = Character<FateShapes>;
export type FateEffect = Effect<FateShapes>;
