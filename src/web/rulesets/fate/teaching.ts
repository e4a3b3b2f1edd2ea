import type { Intent } from "../../../rulesets/fate/index.js";

export const primer = [
  {
    title: "Say what it does.",
    text: "There is no spell list. Sorcery can overcome, create an advantage, attack, or defend against magic.",
  },
  {
    title: "It always works.",
    text: "Roll four Fate dice and add Sorcery. The roll decides only what the spell costs you.",
  },
  {
    title: "Fall short, and pay.",
    text: "A tie brings a minor cost. A miss brings a serious one, and as much stress as you missed by. That is drain.",
  },
  {
    title: "Mind or body.",
    text: "Drain is mental, unless the difficulty is above both your Sorcery and your Conjuring. Then it is physical.",
  },
  { title: "Invoke your way out.", text: "After the roll, a fate point or a free invoke gives +2 or a reroll." },
  {
    title: "Call a spirit.",
    text: "Roll Conjuring against its Force, and it owes three services. A shaman's comes at once, and a mage's after an hour for each point of Force.",
  },
];

export const tips = [
  "A spell never fails. The percentage is your chance of casting it without drain.",
  "Keep a fate point in hand: after the roll, it takes 2 off a miss.",
  "An advantage puts an aspect in play with a free invoke, which anyone on your side can spend.",
  "Stress clears when the scene ends, and consequences stay. Tap either to change it by hand.",
];

export const intentHelp: Readonly<Record<Intent, string>> = {
  overcome: "Get past an obstacle. Beat it by 3, and you gain a boost too.",
  "create-advantage": "Put an aspect in play with a free invoke, or two if you beat it by 3.",
  attack: "They take what you beat their defense by as stress, and always at least 1 before armor.",
  defend: "Stop their magic for certain. Whoever rolls lower takes the difference as drain.",
};
