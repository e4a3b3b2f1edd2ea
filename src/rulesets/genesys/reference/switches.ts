import { defineSwitches } from "../../../engine/basics/index.js";

export const switches = defineSwitches({
  divine: {
    says: "The Divine skill exists, on Willpower, with its spells and effects.",
    otherwise: "Nobody has it, since the setting grants it to no caster.",
  },
  bookAdditionalTarget: {
    says: "Augment's Additional Target costs 2, as in the Core Rulebook.",
    otherwise: "It costs 1, as the text prints it.",
  },
  cheapFogIllusion: {
    says: "Deception's Illusion lowers the difficulty by 1, as in Conjure and Augment.",
    otherwise: "It adds 1, as the text prints it.",
  },
  maskConcentration: {
    says: "Mask needs concentration, as in the Expanded Player's Guide.",
    otherwise: "It needs none, as the text prints it, and lasts the encounter.",
  },
  enlargeAdvantage: {
    says: "Each Enlarge adds an advantage to Brawn checks.",
    otherwise: "Each adds a boost die.",
  },
  elementalKnowledge: {
    says: "Elemental Strike's Burn and Ensnare are rated at Knowledge.",
    otherwise: "They are rated 1, like its Disorient.",
  },
  sharedConcentration: {
    says: "One Concentrate maneuver keeps up all of a caster's spells.",
    otherwise: "Each spell takes a maneuver of its own.",
  },
  farIsExtreme: {
    says: "A projecting caster's maneuver reaches extreme range.",
    otherwise: "It reaches long range.",
  },
  penetratingPierce: {
    says: "Penetrating Strike gives Pierce, which was probably meant.",
    otherwise: "It gives Breach, as the text prints it, ignoring 10 soak per success.",
  },
});

export type SwitchName = keyof typeof switches;
