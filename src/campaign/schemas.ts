import { z } from "zod";
import { largestAdjustment } from "../engine/actions/index.js";
import { LeylineError, once } from "../engine/basics/index.js";
import type {
  CampaignState,
  Character,
  Clock,
  Effect,
  Expiry,
  Favorite,
  PreparedScene,
} from "../engine/campaigns/index.js";
import { sides, strongestWard } from "../engine/campaigns/index.js";
import {
  dictionary,
  type Field,
  type Fields,
  freeText,
  group,
  longestText,
  optional,
  refusalOf,
  word,
} from "../engine/fields/index.js";
import { checkPack, checkTogether } from "../engine/library/pack-check.js";
import type { RuleSet } from "../engine/ruleset.js";
import { type CampaignEvent, emptyState, own } from "./events.js";
import { longestName } from "./ids.js";
import { isEqual } from "./json.js";
import { packsOf } from "./packs.js";

export const limits = { characters: 500, effects: 2000, favorites: 100, scenes: 200 };

export const nameField = freeText({ label: "Name", help: "What the table calls it.", max: longestName });
export const sideField = optional(
  word({ label: "Side", help: "Whose side they are on. A spirit follows its master.", words: sides }),
);
export const noteField = freeText({ label: "Note", help: "What it does, in a few words.", max: 2000 });
export const sceneNotesField = freeText({
  label: "GM's notes",
  help: "For the GM alone, always.",
  max: 10_000,
});

const id = z.string().regex(/^[\p{L}\p{M}\p{N}-]{1,60}$/u);
const shown = z.enum(["open", "hidden"]).optional();
const tally = z.int().min(0);
const ids = z.array(id).refine((all) => new Set(all).size === all.length, "Someone is there twice.");

const scalar = z.union([z.string().max(longestText), z.number(), z.boolean()]);
export const favoriteField: Field<Favorite> = {
  label: "Favorite",
  help: "An action and its input.",
  schema: z.record(z.string(), z.union([scalar, z.array(scalar).max(100)], "Use text, a number or a list of those.")),
  control: { kind: "data" },
  required: true,
};

export const favoritesField = dictionary({
  label: "Favorites",
  help: "Saved casts, by name.",
  key: nameField,
  value: favoriteField,
  max: limits.favorites,
});

const expiry: z.ZodType<Expiry> = z.union([
  z.strictObject({ at: z.enum(["turn-start", "turn-end"]), of: id, count: tally }),
  z.strictObject({ at: z.literal("round-end"), count: tally }),
  z.strictObject({ at: z.enum(["scene-end", "session-end", "leaving"]) }),
  z.strictObject({ at: z.literal("time"), seconds: tally }),
  z.strictObject({ at: z.literal("knockout"), of: id }),
  z.strictObject({ at: z.literal("rule"), when: z.string() }),
]);

const clock: z.ZodType<Clock> = z.strictObject({
  session: tally,
  scene: tally,
  round: tally,
  turn: id.nullable(),
  order: ids,
  acted: ids,
  ranks: z.record(id, z.array(z.number()).max(10)).optional(),
  seconds: tally,
});

const mark = z.literal(true).optional();

const prepared = z.strictObject({
  id,
  name: nameField.schema,
  order: tally,
  notes: sceneNotesField.schema.optional(),
  clears: mark,
  entries: z.record(z.string(), z.unknown()),
  characters: z.record(id, z.unknown()),
  effects: z.record(id, z.unknown()),
  running: z.strictObject({ others: ids }).optional(),
  played: mark,
});

interface Schemas {
  readonly sheet: z.ZodType<Character["sheet"]>;
  readonly status: z.ZodType<Character["status"]>;
  readonly scene: z.ZodType<CampaignState["scene"]>;
  readonly character: z.ZodType<Character>;
  readonly effect: z.ZodType<Effect>;
  readonly switches: z.ZodType<string[]>;
}

export const schemasOf = once(({ campaign: { shapes, modifiable }, switches }: RuleSet): Schemas => {
  const part = (fields: Fields): z.ZodType<Record<string, unknown>> => group({ label: "", help: "", fields }).schema;
  const [sheet, status, scene] = [part(shapes.sheet), part(shapes.status), part(shapes.scene)];
  const condition = z.enum(["active", "out", "dead"]);
  const amount = z.int().min(-largestAdjustment).max(largestAdjustment);
  return {
    sheet,
    status,
    scene,
    character: z.strictObject({
      id,
      name: nameField.schema,
      condition,
      side: z.enum(sides).optional(),
      sheet,
      status,
      favorites: favoritesField.schema,
      player: id.optional(),
      shown,
    }),
    effect: z.strictObject({
      id,
      name: z.string(),
      owner: id.optional(),
      on: ids,
      ends: z.array(expiry),
      note: z.string().optional(),
      quiet: mark,
      shown,
      ward: z.strictObject({ strength: z.int().min(1).max(strongestWard).optional(), read: mark }).optional(),
      modifiers: z.array(z.strictObject({ on: z.enum(Object.keys(modifiable)), amount })),
      data: shapes.effect.optional(),
    }),
    switches: z.array(z.enum(switches.map((option) => option.id))),
  };
});

/** Parses, or refuses under the path of the value at fault. */
export function parseWith<T>(schema: z.ZodType<T>, given: unknown, ...path: string[]): T {
  const { data, error } = schema.safeParse(given);
  const issue = error?.issues[0];
  if (issue) throw refusalOf({ ...issue, path: [...path, ...issue.path] });
  return data as T;
}

function checkStored(schema: z.ZodType, stored: unknown, ...path: string[]): void {
  // The fields forgive how people type, but rules read what is stored as it stands.
  if (!isEqual(parseWith(schema, stored, ...path), stored)) {
    throw new LeylineError("bad-value", "This is not in the form that Leyline stores.", { field: path.join(".") });
  }
}

function checkStoredPack(ruleset: RuleSet, state: CampaignState, key: string): void {
  const stored = own(state.packs ?? {}, key);
  if (stored === undefined) return;
  parseWith(id, key, "packs");
  checkStored(
    z.unknown().transform((pack) => checkPack(ruleset, pack)),
    stored,
    "packs",
    key,
  );
  checkTogether(ruleset, packsOf(state));
}

function checkStoredScene(ruleset: RuleSet, { scenes = {} }: CampaignState, key: string): void {
  const stored = own<PreparedScene>(scenes, key);
  if (stored === undefined) return;
  checkStored(prepared, stored, "scenes", key);
  if (stored.id !== key) throw new LeylineError("bad-value", `This holds "${stored.id}".`, { field: key });
  if (Object.keys(scenes).length > limits.scenes)
    throw new LeylineError("bad-value", `A campaign holds at most ${limits.scenes} scenes.`);
  const { entries, characters, effects } = stored;
  const empty = emptyState(ruleset.id);
  const scene = { ...parseWith(schemasOf(ruleset).scene, {}), ...entries };
  const table = { ...empty, scene, characters, effects };
  checkTouched(ruleset, table, [
    { type: "scene" },
    ...Object.keys(characters).map((id) => ({ type: "character" as const, id })),
    ...Object.keys(effects).map((id) => ({ type: "effect" as const, id })),
  ]);
}

function checkReferences({ characters, effects, clock }: CampaignState): void {
  const named = Object.values(effects).flatMap(({ owner, on, ends }) => [
    owner,
    ...on,
    ...ends.map((end) => ("of" in end ? end.of : undefined)),
  ]);
  const stranger = [...named, ...clock.order, ...clock.acted, clock.turn].find((one) => one && !own(characters, one));
  if (stranger)
    throw new LeylineError("bad-value", `An effect or the turn order names "${stranger}", who is not in the campaign.`);
}

/** Refuses a state in which something that `events` touched is malformed or past its limits. */
export function checkTouched(ruleset: RuleSet, state: CampaignState, events: readonly CampaignEvent[]): void {
  const schemas = schemasOf(ruleset);
  const whole = {
    scene: [schemas.scene, state.scene],
    clock: [clock, state.clock],
    switches: [schemas.switches, state.switches],
  } as const;
  const seen = new Set<unknown>();
  for (const { type, id = "" } of events) {
    if (type === "scene" || type === "clock" || type === "switches") {
      if (!seen.has(type)) checkStored(whole[type][0], whole[type][1], type);
      seen.add(type);
      continue;
    }
    if (type === "pack") {
      checkStoredPack(ruleset, state, id);
      continue;
    }
    if (type === "prepared") {
      checkStoredScene(ruleset, state, id);
      continue;
    }
    const part = type === "effect" ? "effects" : "characters";
    const stored = own<Character | Effect>(state[part], id);
    if (stored === undefined || seen.has(stored)) continue;
    seen.add(stored);
    checkStored(type === "effect" ? schemas.effect : schemas.character, stored, id);
    if (stored.id !== id) throw new LeylineError("bad-value", `This holds "${stored.id}".`, { field: id });
    if (!seen.has(part) && Object.keys(state[part]).length > limits[part]) {
      throw new LeylineError("bad-value", `A campaign holds at most ${limits[part]} ${part}.`);
    }
    seen.add(part);
  }
  checkReferences(state);
}
