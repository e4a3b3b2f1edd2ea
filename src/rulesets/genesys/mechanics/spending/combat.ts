import { add, type Consequence, dice, event, type Grant, lasting, type Subject, trait } from "../../content/index.js";
import { rules } from "../../reference/index.js";
import { advantage, offersUnder, type SpendOption } from "./cart.js";
import type { Spending } from "./menu.js";

const offer = offersUnder(rules.combatSpends);
const once = offersUnder(rules.combatSpends, 1);
const nextCheck = (on: Subject, grant: Grant): Consequence => lasting(on, "next-check", grant);
const briefly = (grant: Grant): Consequence => lasting("caster", "caster-next-turn-ends", grant);
const boost = dice("boost", 1);
const upgrade = dice("upgrade-ability", 1);

export const recoverStrain = offer("recover", "Recover 1 strain", advantage(1), {
  kind: "recovery",
  on: "caster",
  track: "strain",
  amount: 1,
});

export const helpfulSpends: readonly SpendOption[] = [
  offer("boost-next-ally", "A boost for whichever ally acts next", advantage(1), nextCheck("next-ally", boost)),
  offer("notice", "Notice something that matters", advantage(1)),
  once("maneuver", "A free maneuver, if it is not a third", advantage(2), event("caster", "free-maneuver")),
  offer("boost-ally", "A boost on any ally's next check", advantage(2), nextCheck("ally", boost)),
  offer("boost-self", "A boost on your next check", advantage(2), nextCheck("caster", boost)),
  offer("melee-defense", "+1 melee defense through your next turn", advantage(3), briefly(add("melee-defense", 1))),
  offer("ranged-defense", "+1 ranged defense through your next turn", advantage(3), briefly(add("ranged-defense", 1))),
  once(
    "ignore-environment",
    "No penalties from the surroundings through your next turn",
    advantage(3),
    briefly(trait("ignores-environment")),
  ),
  offer("upgrade-ally", "Upgrade any ally's next check", { triumph: 1 }, nextCheck("ally", upgrade)),
  offer("upgrade-self", "Upgrade your next check", { triumph: 1 }, nextCheck("caster", upgrade)),
  offer("vital", "Do something vital, such as sealing the doors", { triumph: 1 }),
];

const hinderingSpends: readonly SpendOption[] = [
  offer(
    "setback-target",
    "A setback on the target's next check",
    advantage(2),
    nextCheck("target", dice("setback", 1)),
  ),
  once(
    "cancel-defense",
    "The target has no defense this round",
    advantage(3),
    lasting("target", "round-ends", trait("no-defense")),
  ),
  offer("disarm", "The target drops a weapon", advantage(3), event("target", "drops-item")),
  offer(
    "upgrade-target",
    "The target's next check has its difficulty upgraded",
    { triumph: 1 },
    nextCheck("target", dice("upgrade-difficulty", 1)),
  ),
];

export const disableSpend = "disable";

export function boughtDisable({ spent }: Pick<Spending, "spent">): boolean {
  return spent.some(({ id }) => id === disableSpend);
}

const damagingSpends: readonly SpendOption[] = [
  once(
    disableSpend,
    "In place of the damage, briefly disable the target or one of their items",
    advantage(3),
    lasting("target", "next-turn-ends", trait("disabled")),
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
