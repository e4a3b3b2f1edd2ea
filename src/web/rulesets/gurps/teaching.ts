export const primer = [
  {
    title: "Pick a Force",
    text: "Roll 3d6 at or under your skill with the spell plus its Force. What you make it by is your points.",
  },
  {
    title: "They get a say",
    text: "An enemy mage's Spell Defense takes points away. So does the target's Will against a mana spell, and armor blunts a physical one.",
  },
  {
    title: "Points multiply damage",
    text: "3 points double it, 5 triple it and 9 make it five times. For other spells, each 2 points are a success.",
  },
  {
    title: "Then you pay",
    text: "Every spell drains you, even one that fails. A Will roll lessens that. It costs fatigue, or hit points if the Force is above your Magic.",
  },
  {
    title: "Keeping it up",
    text: "Each spell that you sustain puts your other magic at −2. If you collapse, your spells end and your spirits go free.",
  },
];

export const tips = [
  "More Force makes the spell easier to cast and harder to resist. It also makes the drain harder to shrug off.",
  "Watch your fatigue: a Manabolt can drain 9, and at 0 you collapse. Ten minutes of rest give back 1.",
  "Mana spells ignore armor, so they suit a tough target with a weak Will. Physical spells ignore Will.",
  "After a bad roll, 1 Karma buys two more and keeps the best. It comes back with the next scene.",
];
