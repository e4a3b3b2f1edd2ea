import { type Chance, choose, type Option } from "../../../../dice/chance.js";
import { numeral } from "../../../../engine/facts/working.js";
import type { AskedDefender } from "./defenders.js";

/** The defenders whom one person decides for. */
type Offer = readonly AskedDefender[];

/** The GM comes last, so that whether a player is asked never hangs on a secret roll. */
export function offersTo(defenders: readonly AskedDefender[]): Offer[] {
  const deciders = [...new Set(defenders.map(({ opponent }) => opponent.decider))];
  return deciders
    .sort((a, b) => Number(a === "gm") - Number(b === "gm"))
    .map((decider) => defenders.filter(({ opponent }) => opponent.decider === decider));
}

function atSkill({ opponent, test }: AskedDefender): string {
  return `${opponent.name} at ${numeral(test.target)}`;
}

/** One question for all of a person's mages. It gives those who roll. */
export function askToDefend(offer: Offer): Chance<Offer> {
  const named = offer.filter(({ opponent }) => opponent.named);
  const usual = named.length > 0 ? named : offer;
  const player = usual.find(({ opponent }) => opponent.decider !== "gm");
  const defend = { id: "defend", label: "Defend", value: usual };
  const pass = { id: "pass", label: "Pass", value: [] };
  const others: Option<Offer>[] = [
    ...offer
      .filter((one) => usual.length > 1 || one !== usual[0])
      .map((one) => ({ id: `only-${one.opponent.id}`, label: `Only ${atSkill(one)}`, value: [one] })),
    ...(usual.length < offer.length ? [{ id: "all", label: "All of them", value: offer }] : []),
  ];
  return choose<Offer>({
    id: "defend",
    // The GM's answer is nobody's to hear, even for an open mage, or its absence would betray a hidden one.
    by: player?.opponent.id ?? "gm",
    label: `Spell Defense by ${usual.map(atSkill).join(" and ")}`,
    options: () => [defend, ...others, pass],
    policy:
      player || named.length > 0 ? { name: "protect", pick: () => defend } : { name: "stay out", pick: () => pass },
  }).explain((chosen) => chosen.flatMap(({ opponent, sum }) => (opponent.named ? [] : [sum])));
}
