import { defineSwitches } from "../../../engine/basics/index.js";

export const switches = defineSwitches({
  oneFetish: { says: "A spell takes one fetish at most.", otherwise: "All three restrictions can be combined." },
  blowThrough: {
    says: "Impaling spells do at most the target's HT, and fire spells twice that.",
    otherwise: "Physical spells have no cap.",
  },
  fatigueOverflow: {
    says: "Drain beyond the last point of fatigue becomes injury.",
    otherwise: "Fatigue stops at 0, and the rest is lost.",
  },
  essencePenalty: {
    says: "Essence Loss of 5 is −1 and of 6 is −2 to casting, in the caster or in the target of any spell but healing.",
    otherwise: "It is pointed out and changes no roll.",
  },
  fullMagicResistance: {
    says: "Magic Resistance also lowers the casting roll, missiles aside. Against an area spell it counts double to resist instead.",
    otherwise: "It adds to the resistance roll alone.",
  },
  ruleOfSixteen: {
    says: "The casting target of a resisted spell is at most 16.",
    otherwise: "There is no cap, as the text's example rolls against 20.",
  },
  willLimit: {
    says: "Will rolls for resistance and drain fail on 14 or more.",
    otherwise: "They fail on 17 or more, like any other roll.",
  },
  conjureAsSpell: {
    says: "Each spirit type is learned like a spell, and summoning rolls against that skill. Drain stays on Conjuring.",
    otherwise: "Both rolls are against Conjuring skill.",
  },
});
