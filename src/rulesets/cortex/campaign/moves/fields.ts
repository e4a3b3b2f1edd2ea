import { type Field, forOneRoll, optional, repeatable, toggle } from "../../../../engine/fields/fields.js";
import { freeText } from "../../../../engine/fields/sheet-fields.js";
import { namePool } from "../../dice/pool.js";
import type { Difficulty } from "../../mechanics/fields.js";

export function nameField(label: string, help: string, examples: readonly string[]): Field<string, string | number> {
  return { ...freeText({ label, help }), control: { kind: "text", placeholder: "NAME", examples } };
}

export const poolFields = {
  with: repeatable(
    nameField("Trait", "A trait to roll, or an Aura to track by. Sets that are not named take their default.", [
      "Covert",
      "Fire",
      "Initiate",
      "aura",
    ]),
    { flag: "with", max: 16 },
  ),
  also: forOneRoll(
    repeatable(
      nameField(
        "Further trait",
        "A trait to roll beside its set's die, for a plot point, or an Aura to track by. No favorite keeps it.",
        ["Cunning", "Initiate", "aura"],
      ),
      { flag: "also", max: 16 },
    ),
  ),
  without: forOneRoll(
    repeatable(
      nameField(
        "Left out",
        "An asset, complication or default trait that does not apply, such as stress or Guard's stress.",
        ["stress", "Ash wand"],
      ),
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
    nameField("Defender's trait", "A trait that the defender rolls in place of their usual one.", [
      "Daring",
      "Perception",
    ]),
    { flag: "defend-with", max: 16 },
  ),
);

export const holderField = optional(
  nameField("Holder", "Which focus, metamagic or spirit, if not the largest that is free.", [
    "Silver ring",
    "Quickening",
  ]),
);

export const assetName = nameField("Name", "What it is called.", ["Cover", "Floor plans"]);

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

/** Writes a difficulty as its field reads it. */
export function makeDifficulty(difficulty: Difficulty | undefined): string | number | undefined {
  return difficulty?.kind === "dice" ? namePool(difficulty.pool) : difficulty?.difficulty;
}
