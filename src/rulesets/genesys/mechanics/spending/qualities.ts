import { count } from "../../../../engine/facts/index.js";
import {
  type Consequence,
  condition,
  event,
  type Grant,
  harm,
  lasting,
  type Quality,
  rounds,
  type Subject,
  type Track,
} from "../../content/index.js";
import { rules } from "../../reference/index.js";
import { advantage, offersUnder, type SpendOption } from "./cart.js";

/** What an attack's qualities need to know of it, once it is rolled. */
export interface Strike {
  readonly hit: boolean;
  readonly successes: number;
  readonly baseDamage: number;
  readonly damage: number;
  readonly track: Track;
  /** Each quality that the attack has, with its rating or 0. */
  readonly qualities: Readonly<Partial<Record<Quality, number>>>;
  readonly criticalRating?: number;
  readonly autoFire: boolean;
  readonly wideBlast: boolean;
  readonly target: Defenses;
  /** The buyer may not know the target's soak, so no offer may depend on it. */
  readonly soakIsSecret?: boolean;
  /** How the target stands, if the buyer may know. */
  readonly standing?: Standing;
}

interface Standing {
  /** What they can still take and stay up. */
  readonly left: Readonly<Record<Track, number>>;
  readonly bodies: number;
}

interface Defenses {
  readonly soak: number;
  /** A Barrier's reduction, which Pierce does not touch. */
  readonly reduction: number;
  readonly silhouette: number;
}

export const criticalSpend = "critical";
export const extraHitSpend = "extra-hit";

export const usualCost = 2;
const blastOnMissCost = 3;
const once = offersUnder(rules.qualities, 1);

export function pastSoak(damage: number, { soak, reduction }: Omit<Defenses, "silhouette">, pierce = 0): number {
  return Math.max(0, damage - reduction - Math.max(0, soak - pierce));
}

export function harmOf({ damage, target, qualities }: Strike): number {
  return pastSoak(damage, target, qualities.pierce);
}

export function hitOnAnother({ track, damage, qualities }: Strike): Consequence {
  return { kind: "hit", on: "other-target", track, damage, pierce: qualities.pierce ?? 0 };
}

export function countHarm(amount: number, track: Track): string {
  return track === "wounds" ? count(amount, "wound") : `${amount} strain`;
}

function onHit({ hit }: Strike, id: string, label: string, ...gives: Consequence[]): SpendOption {
  const option = once(id, label, advantage(usualCost), ...gives);
  return hit ? option : { barred: "it needs a hit", ...option };
}

function burn(strike: Strike, rating: number, on: Subject, id: string, who: string): SpendOption {
  const { baseDamage: amount, track } = strike;
  const label = `Burn: ${amount} damage, less soak, as each of ${who} next ${count(rating, "turn")} starts`;
  const flames: Grant = { kind: "harm", track, amount, at: "each-turn", soaked: true };
  return onHit(strike, id, label, lasting(on, rounds(rating), flames));
}

function blast(strike: Strike, rating: number): SpendOption {
  const { hit, track, target } = strike;
  const near = strike.wideBlast ? "within short range of" : "engaged with";
  const damage = hit ? rating + strike.successes : rating;
  const splash: Consequence = { kind: "hit", on: "bystanders", track, damage, pierce: 0 };
  if (hit) return onHit(strike, "blast", `Blast: ${damage} damage, less soak, to everyone ${near} the target`, splash);
  const label = `Blast: ${damage} damage, less soak, to the target and everyone ${near} it`;
  return once("blast", label, advantage(blastOnMissCost), harm("target", track, pastSoak(damage, target)), splash);
}

function extraHits(strike: Strike): SpendOption[] {
  const { damage, track } = strike;
  const amount = harmOf(strike);
  const dealt = strike.soakIsSecret ? `${damage} damage, less soak` : countHarm(amount, track);
  const undeclared = strike.autoFire ? {} : { barred: "Auto-fire was not declared before the roll" };
  return [
    onHit(strike, extraHitSpend, `Auto-fire: hit the target again for ${dealt}`, harm("target", track, amount)),
    onHit(
      strike,
      "hit-another",
      `Auto-fire: ${damage} damage, less soak, to another named target`,
      hitOnAnother(strike),
    ),
  ].map((offer) => Object.assign(offer, { limit: undefined }, undeclared));
}

const sunder = offersUnder(rules.qualities)(
  "sunder",
  "Sunder: damage an item in open use by one step",
  advantage(1),
  event("target", "item-damaged"),
);

const active: Readonly<Partial<Record<Quality, (strike: Strike, rating: number) => SpendOption | SpendOption[]>>> = {
  "auto-fire": extraHits,
  blast,
  burn: (strike, rating) => [
    burn(strike, rating, "target", "burn", "the target's"),
    ...(strike.autoFire || "blast" in strike.qualities
      ? [{ ...burn(strike, rating, "other-target", "burn-another", "another victim's"), limit: undefined }]
      : []),
  ],
  disorient(strike, rating): SpendOption {
    const label = `Disorient: a setback on every check for ${count(rating, "round")}`;
    return onHit(strike, "disorient", label, lasting("target", rounds(rating), condition("disoriented")));
  },
  ensnare(strike, rating): SpendOption {
    const label = `Ensnare: immobilized for ${count(rating, "round")}, or until Hard Athletics breaks it`;
    return onHit(strike, "ensnare", label, lasting("target", rounds(rating), condition("immobilized")));
  },
  knockdown: (strike) => ({
    ...onHit(
      strike,
      "knockdown",
      "Knockdown: the target falls prone",
      lasting("target", "stands-up", condition("prone")),
    ),
    price: advantage(usualCost + Math.max(0, strike.target.silhouette - 1)),
  }),
  stun: (strike, rating) =>
    onHit(strike, "stun", `Stun: ${rating} strain, with no soak`, harm("target", "strain", rating)),
  sunder: () => sunder,
};

/** Whether damage gets past soak, as far as the buyer can tell. */
export function mayWound(strike: Strike): boolean {
  return strike.soakIsSecret ? strike.hit : harmOf(strike) > 0;
}

function critical(strike: Strike): SpendOption {
  const { criticalRating, soakIsSecret } = strike;
  return {
    id: criticalSpend,
    label: `A Critical Injury${soakIsSecret ? " if the hit gets past soak" : ""}, or +10 to its roll`,
    price: criticalRating ? advantage(criticalRating) : { triumph: 1 },
    rule: rules.criticalInjury,
    ...(!mayWound(strike) && { barred: "it needs a hit with damage past soak" }),
  };
}

/** How often a spend on the target is of any use, as far as the buyer can tell. */
function usesOf(id: string, strike: Strike): number {
  const { standing, soakIsSecret, baseDamage, target, track, qualities } = strike;
  const [harm, left] = [harmOf(strike), standing?.left[track] ?? Number.POSITIVE_INFINITY];
  if (qualities[id as Quality] === 0 && id !== "knockdown") return 0;
  if (soakIsSecret) return id === extraHitSpend ? Number.POSITIVE_INFINITY : Number(id !== "blast");
  if (harm > left) return 0;
  if (id === extraHitSpend) return harm > 0 ? Math.floor(left / harm) : 0;
  if (id === "blast") return Number((standing?.bodies ?? 1) > 1);
  return id === "burn" ? Number(pastSoak(baseDamage, target) > 0) : 1;
}

export function strikeSpends(strike: Strike): SpendOption[] {
  const rated = Object.entries(strike.qualities) as [Quality, number][];
  return [critical(strike), ...rated.flatMap(([quality, rating]) => active[quality]?.(strike, rating) ?? [])].map(
    (offer) => ({ ...offer, wanted: usesOf(offer.id, strike) }),
  );
}
