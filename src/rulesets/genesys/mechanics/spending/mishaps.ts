import {
  condition,
  dice,
  diceAgainst,
  event,
  harm,
  lasting,
  type Price,
  type Track,
  trait,
} from "../../content/index.js";
import { rules } from "../../reference/index.js";
import { auraMishaps } from "./aura.js";
import { offersUnder, type SpendOption } from "./cart.js";

const threat = (amount: number): Price => ({ threat: amount, despair: 1 });

const lesser = offersUnder(rules.mishaps);
const lesserOnce = offersUnder(rules.mishaps, 1);
const grave = offersUnder(rules.graveMishaps, 1);

const combat = offersUnder(rules.combatMishaps);
const combatOnce = offersUnder(rules.combatMishaps, 1);

/** Whether the GM bought what has this source, after any check. */
export function isMishap(source: string): boolean {
  return [...magicMishaps("strain", true), ...combatMishaps("ranged"), ...auraMishaps].some(({ id }) => id === source);
}

/** The mishaps that change whom a spell falls on. */
export const misaimings = ["stray", "redirect"];

/** `strainTrack` is where this caster's strain goes. */
export function magicMishaps(strainTrack: Track, hasImplement: boolean): SpendOption[] {
  const withImplement = (offer: SpendOption): SpendOption =>
    hasImplement ? offer : { ...offer, barred: "no implement is in use" };
  return [
    lesser("strain", `The caster takes 2 ${strainTrack}`, threat(1), harm("caster", strainTrack, 2)),
    lesser("wound", "The caster takes 1 wound", threat(1), harm("caster", "wounds", 1)),
    lesser(
      "interference",
      "The caster's side casts with a setback until the caster's next turn ends",
      threat(1),
      lasting("caster-and-allies", "caster-next-turn-ends", dice("setback", 1, ["magic"])),
    ),
    lesserOnce(
      "delay",
      "The spell waits until next round, or a minute outside combat",
      threat(2),
      event("caster", "spell-delayed"),
    ),
    withImplement(
      lesser("damage-implement", "The implement is damaged one step", threat(2), event("caster", "implement-damaged")),
    ),
    lesser(
      "exposed",
      "Enemy spells at the caster gain a boost for the encounter",
      threat(2),
      lasting("caster", "encounter-ends", diceAgainst("boost", 1, ["magic"], "by-enemy-casters")),
    ),
    grave("stray", "The spell also catches someone the GM picks", threat(3), event("other-target", "extra-victim")),
    grave(
      "noticed",
      "Casters and sensitive creatures within a day's travel notice the caster",
      threat(3),
      event("caster", "noticed"),
    ),
    grave(
      "burnout",
      "No more casting this encounter",
      { despair: 1 },
      lasting("caster", "encounter-ends", trait("cannot-cast")),
    ),
    grave("redirect", "The other side picks the spell's target", { despair: 1 }, event("caster", "spell-redirected")),
    grave(
      "backlash",
      "The caster takes a Critical Injury, or something as bad",
      { despair: 2 },
      event("caster", "critical-injury"),
    ),
    withImplement(
      grave("destroy-implement", "The implement is destroyed", { despair: 2 }, event("caster", "implement-destroyed")),
    ),
  ];
}

/** `weapon` is the kind that is in use, which bare hands and claws are not. */
export function combatMishaps(weapon?: "melee" | "ranged"): SpendOption[] {
  const needing = (kind: typeof weapon, offer: SpendOption): SpendOption =>
    weapon === kind ? offer : { ...offer, barred: `no ${kind} weapon is in use` };
  const [setback, upgrade] = [dice("setback", 1), dice("upgrade-difficulty", 1)];
  const despair = { despair: 1 };
  return [
    combat("strain", "The roller takes 1 strain", threat(1), harm("caster", "strain", 1)),
    combat("lose-maneuver", "The roller loses their aim, cover or stance", threat(1), event("caster", "maneuver-lost")),
    combatOnce(
      "enemy-maneuver",
      "The target gets a free maneuver, out of turn",
      threat(2),
      lasting("target", "round-ends", trait("owed-a-maneuver")),
    ),
    combat(
      "boost-target",
      "A boost on the target's next check",
      threat(2),
      lasting("target", "next-check", dice("boost", 1)),
    ),
    combat("setback-self", "A setback on the roller's next check", threat(2), lasting("caster", "next-check", setback)),
    combat("setback-ally", "A setback on an ally's next check", threat(2), lasting("ally", "next-check", setback)),
    combatOnce("fall", "The roller falls prone", threat(3), lasting("caster", "stands-up", condition("prone"))),
    combat("edge", "The enemy gains a real edge", threat(3)),
    needing(
      "ranged",
      combatOnce(
        "no-ammunition",
        "The weapon is out of ammunition for the encounter",
        despair,
        lasting("caster", "encounter-ends", trait("out-of-ammunition")),
      ),
    ),
    combat(
      "harder-self",
      "The roller's next check has its difficulty upgraded",
      despair,
      lasting("caster", "next-check", upgrade),
    ),
    combat(
      "harder-ally",
      "An ally's next check has its difficulty upgraded",
      despair,
      lasting("ally", "next-check", upgrade),
    ),
    needing(
      "melee",
      combat("damage-weapon", "The weapon is damaged one step", despair, event("caster", "implement-damaged")),
    ),
  ];
}
