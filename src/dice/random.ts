import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** Gives a whole number from 0 to `sides - 1`, each equally likely. */
export type Random = (sides: number) => number;

export const largestSeed = 2 ** 32 - 1;

function unbiased(generator: RandomGenerator): Random {
  return (sides) => uniformInt(generator, 0, sides - 1);
}

/** The Mersenne Twister scrambles its seed, so that small neighboring seeds give unrelated first rolls. */
export function seededRandom(seed: number): Random {
  return unbiased(mersenne(seed));
}

const entropy: RandomGenerator = {
  next: () => crypto.getRandomValues(new Int32Array(1))[0] as number,
  clone: () => entropy,
  getState: () => [],
};

/** Draws on the platform's cryptographic source, so that no roll can be foretold from earlier ones. */
export const secureRandom: Random = unbiased(entropy);

/** 128 random bits. A page on a plain http:// address has no `crypto.randomUUID`. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
