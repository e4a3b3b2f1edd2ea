import { Die } from "dice-pool-calc";
import { type Answer, named } from "./answer.js";

/** The target of each roll, and the most damage that the victim can take. */
export interface Manabolt {
  readonly cast: number;
  readonly defense: number;
  readonly resist: number;
  readonly drain: number;
  readonly cap: number;
}

type Chain = Record<"net" | "damage" | "drain", Die<number>>;

function sixSided(count: number): Die<number> {
  return Die.pool((sum: number, face: number) => sum + face, 0, Die.nd(count, 6));
}

// Leyline also counts these totals only once.
const [twoDice, threeDice] = [sixSided(2), sixSided(3)];

function points(target: number): Die<number> {
  return threeDice.interpret((rolled) => (rolled >= 17 ? 0 : Math.max(target - rolled, rolled <= 4 ? 1 : 0)));
}

const less = (amount: number, against: number): number => Math.max(0, amount - against);
const multiplier = (net: number): number => [0, 1, 1.5, 2, 2, 3, 3, 4, 4][net] ?? 5;
const reduction = (made: number): number => [0, 0, 2, 4, 4, 6, 6][made] ?? 8;

/** Casting, Spell Defense, resistance, damage and drain, by dice-pool-calc. */
export function gurpsByPeer({ cast, defense, resist, drain, cap }: Manabolt): Chain {
  const net = Die.pair(less, Die.pair(less, points(cast), points(defense)), points(resist));
  const harm = (times: number, rolled: number): number => Math.min(cap, Math.floor((rolled + 2) * times));
  return {
    net,
    damage: Die.pair(harm, net.interpret(multiplier), twoDice),
    drain: points(drain).interpret((made) => less(9, reduction(made))),
  };
}

export function readGurps({ net, damage, drain }: Chain): Answer {
  return {
    success: 1 - (net.outcomes.get(0) ?? 0),
    ...named("damage", damage.outcomes.toObject()),
    ...named("drain", drain.outcomes.toObject()),
  };
}
