import { capitalized } from "../../../engine/facts/index.js";
export const characteristics = ["brawn", "agility", "intellect", "cunning", "willpower", "presence"] as const;

export type Characteristic = (typeof characteristics)[number];

export type Track = "wounds" | "strain";

/** What a check can be known by: its characteristic, its skill, or its kind. */
export type CheckTag =
  | Characteristic
  | "brawl"
  | "melee"
  | "ranged"
  | "charm"
  | "leadership"
  | "stealth"
  | "perception"
  | "vigilance"
  | "all"
  | "combat"
  | "unarmed"
  | "weapon"
  | "social"
  | "magic"
  | "initiative"
  | "healing"
  | "sight-based"
  | "assensing"
  | "tracking"
  | "recognizing"
  | "astral";

/** A limit on a modifier that only the table can judge. */
export type Circumstance =
  | "with-creatures"
  | "against-fear-or-intimidation"
  | "to-notice-palming"
  | "to-pass-as-the-subject"
  | "with-the-caster"
  | "with-the-injured-limb"
  | "for-this-signature"
  | "by-enemy-casters"
  | "against-the-shooter"
  | "once";

export const qualities = [
  "accurate",
  "auto-fire",
  "blast",
  "breach",
  "burn",
  "disorient",
  "ensnare",
  "knockdown",
  "pierce",
  "stun",
  "stun-damage",
  "sunder",
  "vicious",
] as const;

export type Quality = (typeof qualities)[number];

export type Stat =
  | "soak"
  | "melee-defense"
  | "ranged-defense"
  | "wound-threshold"
  | "strain-threshold"
  | "silhouette"
  | "concealment"
  | "damage-reduction"
  | "damage"
  | "critical-rating"
  | "strain-whenever-strained";

export type Condition = "disoriented" | "immobilized" | "prone" | "staggered";

/** A number of the spell itself, such as how many it affects. Ranges and areas count bands. */
export const scopeNames = [
  "targets",
  "range",
  "area",
  "senses",
  "silhouette",
  "detection-difficulty",
  "questions",
  "flight-bands",
  "flight-rounds",
  "extensions",
  "damage-per-success",
  "wounds-healed",
] as const;

export type Scope = (typeof scopeNames)[number];

/** A fact that has no number. */
export type Trait =
  | "engaged-target"
  | "wide-blast"
  | "unsuspecting"
  | "flees"
  | "takes-suggestions"
  | "forgets"
  | "will-not-attack"
  | "devoted"
  | "obeys"
  | "may-break-free"
  | "medium-summon"
  | "grand-summon"
  | "illusory"
  | "undead"
  | "darkness"
  | "difficult-terrain"
  | "holy"
  | "movable"
  | "clear-from-outside"
  | "clear-from-inside"
  | "free-second-maneuver"
  | "ignores-difficult-terrain"
  | "cannot-be-immobilized"
  | "changed-form"
  | "keeps-gear"
  | "copies-an-individual"
  | "breathes-water"
  | "swims-freely"
  | "true-form"
  | "flies"
  | "aloft"
  | "status-ended"
  | "critical-injury-healed"
  | "may-be-incapacitated"
  | "resurrected"
  | "spells-ended"
  | "emotions-read"
  | "mind-linked"
  | "gullible"
  | "compelled"
  | "sanctuary"
  | "misfortune"
  | "doom"
  | "moves-held-objects"
  | "fine-manipulation"
  | "object-located"
  | "sees-a-month-ahead"
  | "cheats-death"
  | "immune-to-ensnare"
  | "long-jump"
  | "quick-draw"
  | "traceless"
  | "runs-on-walls"
  | "may-deal-stun-damage"
  | "custom-power"
  | "no-defense"
  | "ignores-environment"
  | "cannot-cast"
  | "cannot-be-resurrected"
  | "cannot-predict-these-events"
  | "cannot-approach"
  | "acts-last"
  | "no-free-maneuver"
  | "no-boost-dice"
  | "no-voluntary-strain"
  | "limb-lost"
  | "bleeding-out"
  | "dying"
  | "signature-known"
  | "counterspelled"
  | "perceives-astrally"
  | "provoked"
  | "disabled"
  | "known-to-something-astral"
  | "caught-breath"
  | "out-of-ammunition"
  | "owed-a-maneuver"
  | "treated"
  | "injury-treated"
  | "dosed"
  | "newly-dead";

export type Reaction = "reflect" | "mirror-image" | "counterstrike" | "catch-missile" | "command" | "seize-initiative";

/** `bystanders` are those engaged with the target, and `area` is everyone inside the spell's. */
export type Subject =
  "caster" | "target" | "other-target" | "bystanders" | "area" | "summon" | "ally" | "next-ally" | "caster-and-allies";

/** A change to the scene that the table plays out. */
export type Happening =
  | "free-maneuver"
  | "maneuver-lost"
  | "drops-item"
  | "item-damaged"
  | "item-destroyed"
  | "moved-one-band"
  | "spell-delayed"
  | "implement-damaged"
  | "implement-destroyed"
  | "extra-victim"
  | "noticed"
  | "spell-redirected"
  | "critical-injury"
  | "loses-story-point"
  | "attacked-again"
  | "dies";

/** "ranged-light" as "Ranged Light". */
export function titled(id: string): string {
  return id.split("-").map(capitalized).join(" ");
}
