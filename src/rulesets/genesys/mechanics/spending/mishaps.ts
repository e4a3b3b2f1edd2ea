import { dice, diceAgainst, event, harm, lasting, type Price, type Track, trait } from "../../content/index.js";
import { rules } from "../../reference/index.js";
import { auraMishaps } from "./aura.js";
import { offersUnder, type SpendOption } from "./menu.js";

const threat = (amount: number): Price => ({ threat: amount, despair: 1 });

const lesser = offersUnder(rules.mishaps);
const lesserOnce = offersUnder(rules.mishaps, 1);
const grave = offersUnder(rules.graveMishaps, 1);

/** Whether the GM bought what has this source, after a spell or an assensing. */
export function isMishap(source: string): boolean {
  return [...magicMishaps("strain", true), ...auraMishaps].some(({ id }) => id === source);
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
