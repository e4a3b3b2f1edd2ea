export const consequences = [
  { id: "mild", absorbs: 2, fromForce: 4 },
  { id: "moderate", absorbs: 4, fromForce: 6 },
  { id: "severe", absorbs: 6, fromForce: 7 },
] as const;

export type Consequence = (typeof consequences)[number]["id"];

export const severities = consequences.map(({ id }) => id);

export const elements = ["fire", "water", "air", "earth"] as const;
export type Element = (typeof elements)[number];

export const opposingElements: Readonly<Record<Element, Element>> = {
  fire: "water",
  water: "fire",
  air: "earth",
  earth: "air",
};

export interface SpiritTraits {
  readonly force: number;
  readonly will: number;
  readonly skillPoints: number;
  /** How many, counting the one for style. */
  readonly aspects: number;
  /** Free invokes on the aspect for style. */
  readonly freeInvokes: number;
  readonly stress: number;
  readonly consequences: readonly Consequence[];
  readonly services: number;
}

const usualServices = 3;

export function traitsOf(force: number, withStyle = false, services = usualServices): SpiritTraits {
  const extra = withStyle ? 1 : 0;
  return {
    force,
    will: force,
    skillPoints: force,
    aspects: Math.max(1, Math.floor(force / 2)) + extra,
    freeInvokes: extra,
    stress: force,
    consequences: consequences.filter(({ fromForce }) => force >= fromForce).map(({ id }) => id),
    services: services + extra,
  };
}
