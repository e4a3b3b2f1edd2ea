import { type Field, forOneRoll, freeText, optional, repeatable, toggle } from "../../../../engine/fields/index.js";

function traitList(
  flag: string,
  label: string,
  help: string,
  examples: string[],
): Field<readonly string[], readonly (string | number)[] | undefined> {
  return repeatable(freeText({ label, help, examples }), { flag, max: 16 });
}

const withHelp = "A trait to roll, or an Aura to track by. Sets that are not named take their default.";
const alsoHelp =
  "A trait to roll beside its set's die, for a plot point, or an Aura to track by. No favorite keeps it.";
const withoutHelp = "An asset, complication or default trait that does not apply, such as stress or Guard's stress.";
const defendHelp = "A trait that the defender rolls in place of their usual one.";

export const poolFields = {
  with: traitList("with", "Trait", withHelp, ["Covert", "Fire", "Initiate", "aura"]),
  also: forOneRoll(traitList("also", "Further trait", alsoHelp, ["Cunning", "Initiate", "aura"])),
  without: forOneRoll(traitList("without", "Left out", withoutHelp, ["stress", "Ash wand"])),
  hinder: forOneRoll(toggle({ label: "Hinder", help: "Rolls the Aspect as a d4, for a plot point." })),
};

export const defendWith = forOneRoll(
  traitList("defend-with", "Defender's trait", defendHelp, ["Daring", "Perception"]),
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
