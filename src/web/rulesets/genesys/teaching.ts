import type { GameScreen } from "../../screen.js";

export const primer: GameScreen["primer"] = [
  {
    title: "Build the spell",
    text: "Pick a spell, then add effects such as Fire or Range. Each adds purple difficulty dice, up to five in all.",
  },
  {
    title: "Roll the pool",
    text: "Your skill brings green and yellow dice. Failures cancel successes, and one success that is left makes the spell work.",
  },
  {
    title: "Spend what else came up",
    text: "Advantage and triumph buy extras, such as setting the target alight. The GM spends threat and despair on mishaps.",
  },
  {
    title: "Pay 2 strain",
    text: "Every cast costs it, pass or fail. Past your strain threshold you collapse. Advantage and rest win it back.",
  },
  {
    title: "Keep it up",
    text: "A Barrier, a Curse or a summoned spirit takes one maneuver on each of your later turns, or it ends.",
  },
];

export const tips: GameScreen["tips"] = [
  "Tap a favorite to load a whole spell, and then tap Roll.",
  "Each effect shows your chance of success with it. Most make the spell harder.",
  "After the roll you can spend advantage yourself, or finish with what is suggested.",
  "A cast costs 2 strain even if it fails. Tap the strain track to mark or recover some by hand.",
];
