import { add, dice, event, lasting, trait } from "../../content/builders.js";
import type { Consequence, Price } from "../../content/grants.js";
import { rules } from "../../reference/rules.js";
import type { Spending, SpendOption } from "./menu.js";

function offer(id: string, label: string, price: Price, ...gives: Consequence[]): SpendOption {
  return { id, label, price, gives, rule: rules.combatSpends };
}

const once = (repeatable: SpendOption): SpendOption => ({ ...repeatable, limit: 1 });
const advantage = (amount: number): Price => ({ advantage: amount, triumph: 1 });
const boost = dice("boost", 1);
const upgrade = dice("upgrade-ability", 1);

export const recoverStrain = offer("recover", "Recover 1 strain", advantage(1), {
  kind: "recovery",
  on: "caster",
  track: "strain",
  amount: 1,
});

export const helpfulSpends: readonly SpendOption[] = [
  offer(
    "boost-next-ally",
    "A boost for whichever ally acts next",
    advantage(1),
    lasting("next-ally", "next-check", boost),
  ),
  offer("notice", "Notice something that matters", advantage(1)),
  once(offer("maneuver", "A free maneuver, if it is not a third", advantage(2), event("caster", "free-maneuver"))),
  offer("boost-ally", "A boost on any ally's next check", advantage(2), lasting("ally", "next-check", boost)),
  offer("boost-self", "A boost on your next check", advantage(2), lasting("caster", "next-check", boost)),
  offer(
    "melee-defense",
    "+1 melee defense through your next turn",
    advantage(3),
    lasting("caster", "caster-next-turn-ends", add("melee-defense", 1)),
  ),
  offer(
    "ranged-defense",
    "+1 ranged defense through your next turn",
    advantage(3),
    lasting("caster", "caster-next-turn-ends", add("ranged-defense", 1)),
  ),
  once(
    offer(
      "ignore-environment",
      "No penalties from the surroundings through your next turn",
      advantage(3),
      lasting("caster", "caster-next-turn-ends", trait("ignores-environment")),
    ),
  ),
  offer("upgrade-ally", "Upgrade any ally's next check", { triumph: 1 }, lasting("ally", "next-check", upgrade)),
  offer("upgrade-self", "Upgrade your next check", { triumph: 1 }, lasting("caster", "next-check", upgrade)),
  offer("vital", "Do something vital, such as sealing the doors", { triumph: 1 }),
];

const hinderingSpends: readonly SpendOption[] = [
  offer(
    "setback-target",
    "A setback on the target's next check",
    advantage(2),
    lasting("target", "next-check", dice("setback", 1)),
  ),
  once(
    offer(
      "cancel-defense",
      "The target has no defense this round",
      advantage(3),
      lasting("target", "round-ends", trait("no-defense")),
    ),
  ),
  offer("disarm", "The target drops a weapon", advantage(3), event("target", "drops-item")),
  offer(
    "upgrade-target",
    "The target's next check has its difficulty upgraded",
    { triumph: 1 },
    lasting("target", "next-check", dice("upgrade-difficulty", 1)),
  ),
];

export const disableSpend = "disable";

export function boughtDisable({ spent }: Pick<Spending, "spent">): boolean {
  return spent.some(({ id }) => id === disableSpend);
}

const damagingSpends: readonly SpendOption[] = [
  once(
    offer(
      disableSpend,
      "In place of the damage, briefly disable the target or one of their items",
      advantage(3),
      lasting("target", "next-turn-ends", trait("disabled")),
    ),
  ),
  offer("destroy-gear", "One of the target's items is destroyed", { triumph: 2 }, event("target", "item-destroyed")),
];

const forWantOfDamage = damagingSpends.map((one) => ({ ...one, barred: "it needs a hit with damage past soak" }));

export function hostileSpends(dealsDamage: boolean): SpendOption[] {
  return [...hinderingSpends, ...(dealsDamage ? damagingSpends : forWantOfDamage)];
}

export function combatSpends(dealsDamage: boolean): SpendOption[] {
  return [recoverStrain, ...helpfulSpends, ...hostileSpends(dealsDamage)];
}
