import { z } from "zod";
import { characterId } from "../../../../engine/fields/index.js";
import {
  characteristics,
  type Duration,
  type Grant,
  qualities,
  type Sourced,
  type Subject,
  scopeNames,
} from "../../content/index.js";
import { changeNames, symbolNames } from "../../dice/index.js";

// A word that this version does not know matches nothing, so the open-ended vocabularies are stored as plain text.
const term = z.string().max(50);
const amount = z.int().min(-1000).max(1000);
const checks = z.array(term);
const tally = z.int().min(0);
const mark = z.literal(true).optional();

function variant<const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape, z.core.$strict> {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

const grant = z.discriminatedUnion("kind", [
  variant("dice", { change: z.enum(changeNames), amount, checks, against: mark, only: term.optional() }),
  variant("quality", { quality: z.enum(qualities), amount: amount.optional(), checks: checks.optional() }),
  variant("stat", { stat: term, mode: z.enum(["add", "give"]), amount, checks: checks.optional() }),
  variant("characteristic", { characteristic: z.enum(characteristics), amount, limit: amount }),
  variant("weapon", { amount, checks, critical: amount, qualities: z.partialRecord(z.enum(qualities), amount) }),
  variant("harm", { track: z.enum(["wounds", "strain"]), amount, at: term, soaked: mark }),
  variant("hazard", { hazard: z.enum(["poison", "terror"]), amount }),
  variant("reaction", {
    reaction: term,
    price: z.partialRecord(z.enum(symbolNames), amount).optional(),
    strain: amount.optional(),
    amount: amount.optional(),
  }),
  variant("condition", { condition: term }),
  variant("scope", { scope: z.enum(scopeNames), amount }),
  variant("trait", { trait: term }),
]) as z.ZodType<Grant>;

const granting = {
  /** The id of the spell, power, spend or injury. */
  source: z.string(),
  grants: z.array(grant),
  /** The next check that it changes uses it up. */
  once: mark,
};

const track = z.enum(["wounds", "strain"]);
const duration = z.strictObject({ until: term, amount: amount.optional() }) as z.ZodType<Duration>;
const sourced = { source: z.string(), on: term };
const consequence = z.discriminatedUnion("kind", [
  variant("harm", { ...sourced, track, amount: tally }),
  variant("recovery", { ...sourced, track, amount: tally }),
  variant("hit", { ...sourced, track, damage: tally, pierce: tally }),
  variant("lasting", { ...sourced, grants: z.array(grant), duration }),
]) as z.ZodType<Sourced>;

const blow = z.strictObject({
  /** Before soak. 0 on a miss. */
  damage: tally,
  track,
  pierce: tally,
  /** How many times a Critical Injury was bought. */
  criticals: tally,
  vicious: tally,
  injuryAdjustments: z.array(
    z.strictObject({
      source: z.string(),
      amount: z.int(),
      rule: z.string(),
      basis: z.enum(["text", "base", "ruling"]),
    }),
  ),
  /** What gets past soak, and the injuries that count, for the target as they stood when it was rolled. */
  asRolled: z.strictObject({ harm: tally, unhealed: tally }).optional(),
});

/** An attack that has been rolled, and has yet to land. */
export type Blow = z.output<typeof blow>;

const ids = z.array(characterId);

const payload = z.strictObject({
  spell: z.string(),
  name: z.string(),
  on: term as z.ZodType<Subject>,
  /** Whose earlier casts of the spell it takes the place of. */
  replaces: z.enum(["any", "own"]).optional(),
  successes: z.int(),
  grants: z.array(grant),
  duration: duration.optional(),
  /** Its effects that keep their own clocks. */
  apart: z.array(z.strictObject({ source: z.string(), grants: z.array(grant), duration })),
  consequences: z.array(consequence),
  /** For Conjure, the character to copy. */
  targets: ids,
  /** Those near an Attack's target, and those whom a mishap adds to it. */
  others: ids,
  strays: ids,
  blow: blow.optional(),
  /** The target's Barrier returns the hit. */
  reflected: mark,
  /** What Conjure calls, and how many. */
  creature: z.string().optional(),
  weapon: z.string().optional(),
  count: tally,
  /** The id of the spell that Dispel is cast on. */
  magic: z.string().optional(),
});

/** All that a rolled spell does to those whom it falls on, in a form that can wait. */
export type Payload = z.output<typeof payload>;

export const effectData = z.discriminatedUnion("kind", [
  variant("spell", {
    ...granting,
    spell: z.string(),
    /** The net successes that it was cast with. */
    successes: tally,
    /** Present if it needs concentration: how often it has been extended. */
    extended: tally.optional(),
    /** What stays with a target for good once it is over. */
    aftermath: z.array(grant).optional(),
    /** The one target that its Compulsion is on, where it has several. */
    compelled: characterId.optional(),
    /** The statuses that Restoration has ended, and for whom. */
    cured: z.array(z.strictObject({ of: characterId, status: term })).optional(),
    /** The id of the listed weapon that Conjure has called. */
    weapon: z.string().optional(),
    /** Those who have met its hazards. */
    exposed: ids.optional(),
  }),
  /** An unhealed Critical Injury. */
  variant("injury", { ...granting, roundsToLive: tally.optional() }),
  /**
   * Any other boon, condition or lock. `about` is the signature, the events or the illusion that it concerns, and
   * `trace` is the aura that a signature was read from, if it was not a living one.
   */
  variant("mark", { ...granting, about: characterId.optional(), trace: z.string().optional() }),
  /** A spell that a mishap holds back, until the round ends or else until the clock reaches `due`. */
  variant("delayed", { payload, due: tally }),
  /** What a character has used of their turn. `bought` counts maneuvers paid for with symbols. */
  variant("turn", { maneuvers: tally, bought: tally, acted: z.boolean() }),
  /** `since` is a time on the campaign's clock. */
  variant("projection", { since: tally, manifest: z.boolean() }),
  variant("rest", { since: tally }),
  variant("essence-returning", {}),
]);

export type EffectData = z.output<typeof effectData>;
