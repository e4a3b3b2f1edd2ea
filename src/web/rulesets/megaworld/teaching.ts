export const primer = [
  {
    title: "Price the spell",
    text: "Add the steps of its range, area and duration. Multiply by 1, 2 or 3 for how far it bends reality. That is the task number.",
  },
  {
    title: "Roll your Power",
    text: "Roll that many dice. Each succeeds if it beats the task number less your skill in the sphere. A 6 always succeeds, and rolls again.",
  },
  {
    title: "Count successes",
    text: "One is enough. Each further one makes the spell stronger, or for some spells reaches another target.",
  },
  {
    title: "Time is the only cost",
    text: "A spell takes 4 actions. Halve that by doubling the task number, or take twice as long to halve it.",
  },
  {
    title: "Keeping it up",
    text: "You can keep a spell going, or hold one ready for later. Each adds 1 to all your task numbers.",
  },
];

export const tips = [
  "Closer, smaller and briefer is easier. The bars under each slider show what a step would do to your dice.",
  "Four actions are a long time in a fight. Cast beforehand with “Hold it ready”, and it goes off in one.",
  "Once only sixes succeed, a higher task number makes it no worse, so you may as well cast in haste.",
  "For something big, lead a ritual. It takes 15 minutes, and each helper adds dice.",
];
