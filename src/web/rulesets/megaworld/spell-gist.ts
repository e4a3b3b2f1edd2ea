import { attributeNow, type MegaCharacter, type MegaView, type Spell } from "../../../rulesets/megaworld/index.js";

/** What a spell does in this caster's hands. */
export function gistOf(view: MegaView, caster: MegaCharacter, spell: Spell & { readonly about?: string }): string {
  const power = caster.sheet.power === undefined ? "Power" : attributeNow(view, caster, "power");
  switch (spell.yields) {
    case "damage":
      return `Deals ${power} damage, and 1 more for each success after the first.`;
    case "enhancement":
      return "Raises an attribute for a time. More successes raise it further.";
    case "intellect":
      return "Wakes an object to serve you. More successes make it cleverer.";
    case "banishment":
      return "Drives off a spirit, if you roll as many successes as it has Power.";
    case "charges":
      return "Gives an enchanted item a charge for each success.";
    default:
      return spell.about ?? "The GM says what it does. More successes make it stronger.";
  }
}
