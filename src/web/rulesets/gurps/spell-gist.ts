import { signed } from "../../../api/engine.js";
import { makeDamageDice, type Spell } from "../../../rulesets/gurps/index.js";

/** What the listed spells are for, where the rules give them no number. */
const purposes: Readonly<Record<string, string>> = {
  "analyze-device": "Tells what a device does",
  "analyze-truth": "Tells whether the target is lying",
  clairaudience: "Hears a distant place",
  clairvoyance: "Sees a distant place",
  "combat-sense": "Warns of danger a moment early",
  "detect-enemies": "Finds those nearby who mean harm",
  "detect-life": "Finds the living nearby",
  "mind-probe": "Searches the target's memory",
  antidote: "Fights a poison",
  chaos: "Floods the target's senses",
  confusion: "Bewilders those in the area",
  entertainment: "Puts on a show that fools nobody",
  invisibility: "Hides the target from living eyes",
  "improved-invisibility": "Hides the target from eyes and cameras",
  mask: "Gives the target another look",
  barrier: "Raises a wall against bodies and bullets",
  "mana-barrier": "Raises a wall against the living and magic",
  "control-actions": "Moves the target like a puppet",
  "control-thoughts": "Makes the target want to obey",
  "levitate-item": "Lifts and moves a thing",
};

/** What a spell does, in a few words. */
export function effectOf({ id, damage, damageType, stun, area, effect, notes }: Spell): string {
  if (damage) {
    const harm = stun ? "fatigue" : `${damageType ? `${damageType} ` : ""}damage`;
    return `${makeDamageDice(damage.dice, damage.adds)} ${harm}${area ? " over an area" : ""}`;
  }
  if (!effect) return notes?.replace(/\.$/, "") ?? purposes[id] ?? "The GM says what it does";
  if ("step" in effect)
    return `${signed(effect.step)} to ${effect.kind === "reflexes" ? "Dodge, Parry and Block" : "one attribute"}`;
  return effect.kind === "armor"
    ? "+1 DR for each 2 you make the roll by"
    : "Heals 1 HP for each 1 you make the roll by";
}

/** What a spell does, what stands in its way, and what it costs. */
export function gistOf(spell: Spell): string {
  const { damage, type, duration, drain, limit } = spell;
  const against = type === "mana" ? "Will resists it, and armor is no help" : damage && "DR counts against it";
  return [
    `${effectOf(spell)}${damage ? ", and up to five times that on a good roll" : ""}`,
    limit && `It ${limit}`,
    against,
    duration === "sustained" && "While you keep it up, your other magic is at −2",
    drain.level ? `It drains up to ${drain.level.drain}` : "The worse the harm, the more it drains",
  ]
    .flatMap((sentence) => (sentence ? `${sentence}.` : []))
    .join(" ");
}
