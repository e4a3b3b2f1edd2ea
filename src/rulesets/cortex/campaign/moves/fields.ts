import { forOneRoll, optional, repeatable, toggle } from "../../../../engine/fields/fields.js";
import { freeText } from "../../../../engine/fields/sheet-fields.js";

export const poolFields = {
  with: repeatable(
    freeText({
      label: "Trait",
      help: "A trait to roll, or an Aura to track by. Sets that are not named take their default.",
      examples: ["Covert", "Fire", "Initiate", "aura"],
    }),
    { flag: "with", max: 16 },
  ),
  also: forOneRoll(
    repeatable(
      freeText({
        label: "Further trait",
        help: "A trait to roll beside its set's die, for a plot point, or an Aura to track by. No favorite keeps it.",
        examples: ["Cunning", "Initiate", "aura"],
      }),
      { flag: "also", max: 16 },
    ),
  ),
  without: forOneRoll(
    repeatable(
      freeText({
        label: "Left out",
        help: "An asset, complication or default trait that does not apply, such as stress or Guard's stress.",
        examples: ["stress", "Ash wand"],
      }),
      {
        flag: "without",
        max: 16,
      },
    ),
  ),
  hinder: forOneRoll(toggle({ label: "Hinder", help: "Rolls the Aspect as a d4, for a plot point." })),
};

export const defendWith = forOneRoll(
  repeatable(
    freeText({
      label: "Defender's trait",
      help: "A trait that the defender rolls in place of their usual one.",
      examples: ["Daring", "Perception"],
    }),
    { flag: "defend-with", max: 16 },
  ),
);

export const holderField = optional(
  freeText({
    label: "Holder",
    help: "Which focus, metamagic or spirit, if not the largest that is free.",
    examples: ["Silver ring", "Quickening"],
  }),
);

export const assetName = freeText({ label: "Name", help: "What it is called.", examples: ["Cover", "Floor plans"] });

export const forSession = forOneRoll(toggle({ label: "For the session", help: "It outlasts the scene." }));

export const defendChoice = {
  defend:
    'At a shared table, what a defender who is somebody else\'s rolls: usual, asked, or traits such as "Daring;Perception".',
};

export const stayInChoice = {
  "stay-in": "Whether a plot point keeps a character in despite a complication past d12: yes or no.",
};

export const rollChoices = {
  hitch: "What the GM makes of hitches: none, aura after magic, or the name of a complication.",
  opportunity: "The complication to step down or the asset to step up for a plot point, or none.",
  ...stayInChoice,
};
