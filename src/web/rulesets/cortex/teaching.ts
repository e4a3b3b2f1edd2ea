import { type CortexCharacter, nameOf, type purposes, rankOf, sizes } from "../../../rulesets/cortex/index.js";

export const primer = [
  {
    title: "Say what it does.",
    text: "There is no spell list. A spell attacks, overcomes, or makes, raises or lowers an asset or a complication.",
  },
  { title: "Roll one pool.", text: "An Approach, Sorcery and your Magic, with any focus or specialization that fits." },
  {
    title: "Share out the dice.",
    text: "Two faces make the total to beat the opposition. Another die is the effect, and only its size counts. A 1 is no use.",
  },
  {
    title: "Pay the Drain.",
    text: "You take the effect die as stress, hit or miss, or as trauma if it is larger than your Magic. A spare die lowers it: a d4 by one step, a d6 by two.",
  },
  {
    title: "Keep it going.",
    text: "A spell ends with your turn, unless a focus or a spirit holds it. You can concentrate instead, and its die then joins every pool against you.",
  },
  { title: "Call a spirit.", text: "The effect die is its Force, and one more die sets the services that it owes." },
];

export const tips = [
  "Pick a favorite and a target, and roll. The app then suggests how to share out the dice.",
  "A larger effect die is a stronger spell and a heavier Drain. Above your Magic, that Drain is trauma.",
  "More dice leave one to spare against Drain, so tap a focus or a specialization into the pool.",
  "Your stress joins every pool against you. Tap a track to change it by hand.",
];

export const purposeHelp: Readonly<Record<(typeof purposes)[number], string>> = {
  attack: "They defend, and take your effect die as stress.",
  overcome: "Beat the difficulty, and the obstacle gives way.",
  create: "Your effect die becomes an asset that helps, or a complication that hinders.",
  enhance: "A die steps up, or becomes your effect die if that is larger.",
  diminish: "A die steps down, or goes if your effect die is larger. On stress, this heals.",
};

/** Where trauma begins for one caster. */
export function drainHelp({ sheet: { magic } }: CortexCharacter): string {
  const risky = sizes.find((size) => size > rankOf(magic ?? "d12"));
  return risky ? `An effect of ${nameOf(risky)} or more drains as trauma.` : "";
}

export const policyHelp: Readonly<Record<string, string>> = {
  careful: "the largest effect without trauma",
  strongest: "the largest effect at any Drain",
  safest: "the least Drain",
};
