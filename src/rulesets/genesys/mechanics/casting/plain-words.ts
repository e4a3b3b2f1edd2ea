// What a spell or an effect would do for one caster, for a player who is about to pick it.
import { count } from "../../../../engine/facts/index.js";
import { entryIn } from "../../../../engine/fields/index.js";
import type { Amount, Effect, GrantSpec, Quality, Spell } from "../../content/index.js";
import { usualCost } from "../spending/qualities.js";

export interface CasterNumbers {
  readonly knowledge: number;
  readonly characteristic: number;
  /** An Attack's damage before successes. */
  readonly damage: number;
}

const spend = `Spend ${usualCost} advantage, and`;
const rounds = (rating: number): string => count(rating, "round");

const qualityWords: Readonly<Record<Quality, (rating: number, numbers: CasterNumbers) => string>> = {
  accurate: (rating) => `It adds ${count(rating, "boost")}.`,
  "auto-fire": () => `For 1 more difficulty, every ${usualCost} advantage buys another hit.`,
  blast: (rating) => `${spend} everyone next to the target takes ${rating} damage plus your successes.`,
  breach: (rating) => `It ignores ${10 * rating} soak.`,
  burn: (rating, { damage }) => `${spend} they burn for ${rounds(rating)}, at ${damage} damage a round.`,
  disorient: (rating) => `${spend} all their checks take a setback for ${rounds(rating)}.`,
  ensnare: (rating) => `${spend} they cannot move for ${rounds(rating)}.`,
  knockdown: () => `${spend} they fall prone.`,
  pierce: (rating) => `It ignores ${rating} soak.`,
  stun: (rating) => `${spend} they take ${rating} strain, whatever their soak.`,
  "stun-damage": () => "It deals strain in place of wounds.",
  sunder: () => "Spend 1 advantage to damage something that they hold.",
  vicious: (rating) => `The injury's roll is ${10 * rating} higher.`,
};

type Wording = (numbers: CasterNumbers) => string;

const poison: Wording = ({ knowledge }) =>
  `who fails a Hard Resilience check takes ${count(knowledge, "wound")} and ${knowledge} strain.`;

/** By spell and effect, for those whose own text has a rating or a term of art in it. */
const effectWords: Readonly<Record<string, Readonly<Record<string, Wording>>>> = {
  attack: {
    empowered: ({ characteristic }) => `It deals ${characteristic} more damage, and any Blast fills short range.`,
    poisonous: (numbers) => `A wounded target ${poison(numbers)}`,
  },
  augment: {
    "divine-health": ({ knowledge }) => `The target can take ${count(knowledge, "more wound")}.`,
    "primal-fury": ({ knowledge }) =>
      `Bare hands deal ${knowledge} more damage, and 3 advantage buys a Critical Injury with them.`,
    camouflage: () => "Shots at the target take 3 setbacks, and their Stealth gains 3 boosts.",
    "combat-sense": () => "Attacks on you take a setback.",
    "critical-strike": () => "A Critical Injury with Brawl or Melee costs 1 advantage less.",
    "elemental-strike": () =>
      `Hit with Brawl and spend ${usualCost} advantage, and they burn, freeze in place or reel.`,
    "enhanced-accuracy": () => "Your attacks gain a boost.",
    flexibility: () => "Ice, nets and the like cannot hold you.",
    "inertia-strike": () => `Hit with Brawl or Melee and spend ${usualCost} advantage, and they fall prone.`,
    "mystic-armor": () => "Every hit on you deals 1 less damage.",
    "nerve-strike": () => "Your Brawl attacks can deal strain in place of wounds.",
    "penetrating-strike": () => "Your Brawl and Melee attacks cut through soak, by more for each success on this roll.",
    "rapid-draw": () => "Drawing a holstered weapon takes no maneuver.",
  },
  barrier: { "add-defense": ({ knowledge }) => `Attacks on the target take ${count(knowledge, "setback")}.` },
  beguilement: {
    "additional-target": ({ knowledge }) =>
      `It reaches ${count(knowledge, "more target")}, and as many again for every 2 advantage.`,
  },
  conjure: {
    "medium-summon": () => "A creature comes at full strength, with its skills. A weapon can be two-handed.",
    "grand-summon": () => "A creature comes at full strength, and can be as big as a truck.",
  },
  curse: {
    despair: ({ knowledge }) => `The target drops ${knowledge} wounds or strain sooner.`,
    paralyzed: () => "The target can take no actions.",
  },
  deception: {
    burn: ({ knowledge }) => `Whoever starts a turn inside takes ${knowledge} strain.`,
    hinder: () => "Moving through it takes twice the maneuvers, or else it holds those inside for 2 rounds.",
    lightning: ({ knowledge }) => `${spend} everyone inside takes ${knowledge} strain.`,
    poisonous: (numbers) => `Anyone inside ${poison(numbers)}`,
    sleep: ({ knowledge }) => `Everyone inside takes ${knowledge} strain at once.`,
  },
  telekinesis: {
    stasis: ({ knowledge }) =>
      `The target hangs in place, with a setback on every check, and you can keep it so for ${count(knowledge, "more round")}.`,
  },
};

function ratingOf(amount: Amount | undefined, numbers: CasterNumbers): number {
  if (typeof amount !== "object") return amount ?? 0;
  return amount.times * (amount.per === "knowledge" || amount.per === "characteristic" ? numbers[amount.per] : 1);
}

function qualitiesIn(grants: readonly GrantSpec[], numbers: CasterNumbers): string[] {
  return grants.flatMap((grant) => {
    if (grant.kind === "quality") return qualityWords[grant.quality](ratingOf(grant.amount, numbers), numbers);
    const isCritical = grant.kind === "stat" && grant.stat === "critical-rating";
    return isCritical ? `Spend ${ratingOf(grant.amount, numbers)} advantage for a Critical Injury.` : [];
  });
}

export function explainEffect(spell: Spell, effect: Effect, numbers: CasterNumbers): string {
  const { id, says, from, custom, grants = [] } = effect;
  const isAttack = spell.hostile === "combat";
  const qualities = isAttack ? qualitiesIn(grants, numbers) : [];
  if (from || custom) return [says, ...qualities, from?.says].filter(Boolean).join(" ");
  const words = entryIn(effectWords, isAttack ? "attack" : spell.id)?.[id];
  return words?.(numbers) ?? (qualities.join(" ") || says);
}

export function explainSpell({ hostile, says, from, range }: Spell, { damage }: CasterNumbers): string {
  const attack = `Hits a target at ${range} range for ${damage} damage plus your successes, less their soak.`;
  return from ? `${says} ${from.says}` : hostile === "combat" ? attack : says;
}
