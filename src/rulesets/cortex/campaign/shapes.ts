import { z } from "zod";
import { belongings, type Character, type Effect, type Game, type View } from "../../../engine/campaigns/index.js";
import {
  absentIfEmpty,
  amount,
  characterId,
  dictionary,
  type Field,
  freeText,
  group,
  holdingCharacter,
  list,
  optional,
  toggle,
  withDefault,
  word,
  written,
} from "../../../engine/fields/index.js";
import { suggesting } from "../../../engine/packs/packs.js";
import { assetFields, storedDie } from "../content/catalogs.js";
import { namePool, parsePool } from "../dice/pool.js";
import { pastD12, type RankName, rankNames, sizes } from "../dice/ranks.js";
import { waysToSustain } from "../mechanics/spell-result.js";

export const mostPlotPoints = 99;
export const mostServices = 99;

function harmDie(label: string, help: string): Field<RankName, string | number | undefined> {
  return withDefault(storedDie(label, help, [0, ...sizes, pastD12]), "none");
}

const traitName = freeText({ label: "Trait", help: "Its name." });

function traitSet(label: string, help: string): Field<Record<string, RankName>> {
  return dictionary({ label, help, key: traitName, value: storedDie("Die", "Its rating."), max: 50 });
}

const signatureAsset = group({
  label: "Signature Asset",
  help: "One Signature Asset.",
  fields: {
    ...assetFields,
    unbound: toggle({ label: "Unbound", help: "This focus has yet to be paid for, and does nothing." }),
    skill: optional(
      freeText({
        label: "Weapon's skill",
        help: "Makes it a weapon, which attacks with this skill.",
        examples: ["Firearms", "Close combat"],
      }),
    ),
    armor: absentIfEmpty(toggle({ label: "Armor", help: "It joins defenses by itself." })),
  },
});

const die = z.enum(rankNames);

const holder = z.strictObject({
  by: z.enum(waysToSustain),
  /** The name of the Signature Asset, or the id of the spirit. */
  key: characterId.optional(),
});

/** Steps on an asset, kept apart from its rating so that they can lapse. Without a bearer it is on the place. */
const shift = z.strictObject({ asset: z.string(), bearer: characterId.optional(), steps: z.int() });

const effect = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("asset"), die }),
  z.strictObject({ kind: z.literal("boost"), shifts: z.array(shift) }),
  z.strictObject({ kind: z.literal("complication"), die }),
  z.strictObject({ kind: z.literal("aura"), die, fadesAt: z.int(), place: z.string().optional() }),
  z.strictObject({
    kind: z.literal("spell"),
    size: die,
    holder: holder.optional(),
    /** Whether the shifts bring their assets into being. */
    creates: z.boolean(),
    shifts: z.array(shift),
  }),
  z.strictObject({ kind: z.literal("counterspell"), die }),
  z.strictObject({ kind: z.literal("rolled") }),
  z.strictObject({ kind: z.literal("task") }),
  z.strictObject({ kind: z.literal("rest"), seconds: z.int() }),
]);

export const shapes = {
  sheet: {
    kind: word({ label: "Kind", help: "The kind of sheet.", words: ["magician", "mundane", "extra", "spirit"] }),
    approaches: traitSet("Approaches", "Ways of going about things, such as Covert or Daring."),
    skills: traitSet("Skills", "What is trained, Sorcery and Conjuration included."),
    magic: optional(storedDie("Magic aspect", "Rolled with all magic, and the most that drains as stress.")),
    aspects: traitSet("Aspects", "Who the character is, besides Magic."),
    assets: traitSet("Assets", "Gear and other lasting help."),
    specializations: traitSet("Specializations", "Narrow fields within a skill."),
    signatureAssets: dictionary({
      label: "Signature Assets",
      help: "Foci, metamagic, initiation, weapons, armor and prized gear.",
      key: suggesting("assets", traitName),
      value: signatureAsset,
      max: 50,
    }),
    attack: list({
      label: "Attack",
      help: "The traits usually rolled to attack without magic.",
      item: traitName,
      max: 10,
    }),
    defense: list({ label: "Defense", help: "The traits usually rolled to defend.", item: traitName, max: 10 }),
    pool: optional(
      written({
        label: "Pool",
        help: "What an extra rolls for everything, such as 3d6.",
        placeholder: "DICE",
        examples: ["3d6", "2d8"],
        parse: (typed) => namePool(parsePool(typed)),
      }),
    ),
    force: optional(storedDie("Force", "The size of a spirit's dice.")),
    ...belongings,
  },
  status: {
    stress: harmDie("Stress", "Shock taken. At d12+ the character is stressed out."),
    trauma: harmDie("Trauma", "Lasting harm. At d12+ the character is lost."),
    plotPoints: amount({ label: "Plot points", help: "Those in hand.", max: mostPlotPoints }),
    activeFoci: list({ label: "Active foci", help: "The foci that show astrally.", item: traitName, max: 50 }),
    conjurer: optional(holdingCharacter(freeText({ label: "Conjurer", help: "The character whom a spirit serves." }))),
    services: amount({ label: "Services", help: "The tasks that a spirit still owes.", max: mostServices }),
  },
  scene: { place: optional(freeText({ label: "Place", help: "Where this happens, to tell Auras apart." })) },
  effect,
};

export type CortexShapes = typeof shapes;
export type CortexGame = Game<CortexShapes>;
export type CortexView = View<CortexShapes>;
export type CortexCharacter = Character<CortexShapes>;
export type Holding = z.output<typeof holder>;
export type Shift = z.output<typeof shift>;

type EffectData = z.output<typeof effect>;

export type EffectOf<Kind extends EffectData["kind"]> = Effect<CortexShapes> & {
  data: Extract<EffectData, { kind: Kind }>;
};

/** The effects on a character, or without one those on the place. */
export function effectsAt(view: CortexView, bearer?: CortexCharacter): Effect<CortexShapes>[] {
  return bearer ? view.effectsOn(bearer) : view.effects().filter(({ on }) => on.length === 0);
}

export function hasFullSheet({ sheet }: CortexCharacter): boolean {
  return sheet.kind === "magician" || sheet.kind === "mundane";
}
