/** A die size as a count of steps: 1 is a d4 and 5 a d12, with `noDie` below them and `pastD12` above. */
export type Rank = number;

export const noDie = 0;
export const d4 = 1;
export const d6 = 2;
export const d8 = 3;
export const d12 = 5;
export const pastD12 = 6;

export const rankNames = ["none", "d4", "d6", "d8", "d10", "d12", "d12+"] as const;

export type RankName = (typeof rankNames)[number];

/** The dice that can be rolled, smallest first. */
export const sizes: readonly Rank[] = [1, 2, 3, 4, 5];

export function sidesOf(size: Rank): number {
  return 2 + 2 * size;
}

export function nameOf(rank: Rank): RankName {
  return rankNames[rank] as RankName;
}

export function rankOf(name: RankName): Rank {
  return rankNames.indexOf(name);
}

export function sizeNamed(name: string): Rank | undefined {
  return sizes.find((size) => nameOf(size) === name);
}

export function stepped(rank: Rank, steps: number): Rank {
  return Math.max(noDie, Math.min(pastD12, rank + steps));
}
