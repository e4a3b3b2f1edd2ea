import type { Named } from "../../../../engine/basics/index.js";
import { type Field, forOneRoll, freeText, optional, repeatable, toggle } from "../../../../engine/fields/index.js";
import type { CortexCharacter, CortexView } from "../shapes.js";
import { sustainersOf } from "../sustaining.js";
import { assetsOf } from "../traits/assets.js";
import { aurasOf, complicationsOf } from "../traits/complications.js";
import { harmOf } from "../traits/harm.js";
import { ownedName, type Rated } from "../traits/rated.js";
import { traitsOf } from "../traits/traits.js";

export function text(label: string, help: string, ...examples: string[]): Field<string, string | number> {
  return freeText({ label, help, examples });
}

function traitList(
  flag: string,
  field: Field<string, string | number>,
): Field<readonly string[], readonly (string | number)[] | undefined> {
  return repeatable(field, { flag, max: 16 });
}

const withHelp = "A trait to roll, or an Aura to track by. Sets that are not named take their default.";
const alsoHelp =
  "A trait to roll beside its set's die, for a plot point, or an Aura to track by. No favorite keeps it.";
const withoutHelp = "An asset, complication or default trait that does not apply, such as stress or Guard's stress.";
const defendHelp = "A trait that the defender rolls in place of their usual one.";

export const poolFields = {
  with: traitList("with", text("Trait", withHelp, "Covert", "Fire", "Initiate", "aura")),
  also: forOneRoll(traitList("also", text("Further trait", alsoHelp, "Cunning", "Initiate", "aura"))),
  without: forOneRoll(traitList("without", text("Left out", withoutHelp, "stress", "Ash wand"))),
  hinder: forOneRoll(toggle({ label: "Hinder", help: "Rolls the Aspect as a d4, for a plot point." })),
};

export const defendWith = forOneRoll(
  traitList("defend-with", text("Defender's trait", defendHelp, "Daring", "Perception")),
);

export const holderField = optional(
  text("Holder", "Which focus, metamagic or spirit, if not the largest that is free.", "Silver ring", "Quickening"),
);

export const assetName = text("Name", "What it is called.", "Cover", "Floor plans");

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

export function borneBy(view: CortexView, bearer?: CortexCharacter): Rated[] {
  return [...(bearer ? harmOf(bearer) : []), ...complicationsOf(view, bearer)];
}

/** Every die that joins pools by itself and can be left out, under the name that the working gives it. */
export function diceInPlay(view: CortexView): Rated[] {
  return [...view.characters(), undefined].flatMap((bearer) =>
    [...assetsOf(view, bearer).filter(({ effect }) => effect), ...borneBy(view, bearer)].map(({ id, rank }) => ({
      id: ownedName(bearer, id),
      rank,
    })),
  );
}

/** What a spell could enhance or diminish on a character, or without one on the place. */
export function changeableOn(view: CortexView, bearer?: CortexCharacter): Rated[] {
  return [...borneBy(view, bearer), ...assetsOf(view, bearer), ...(bearer ? [] : aurasOf(view))];
}

export function namesOf(dice: readonly Named[]): string[] {
  return [...new Set(dice.map(({ id }) => id))];
}

export function suggestPool(view: CortexView, roller?: CortexCharacter): Record<string, string[]> {
  const others = view.characters().filter(({ id }) => id !== roller?.id);
  const nameable = namesOf([...(roller ? traitsOf(view, roller) : []), ...aurasOf(view)]);
  return {
    with: nameable,
    also: nameable,
    without: namesOf(diceInPlay(view)),
    defendWith: namesOf(others.flatMap((other) => traitsOf(view, other))),
  };
}

export function holderNames(view: CortexView, caster?: CortexCharacter): string[] {
  return caster ? sustainersOf(view, caster).map(({ id, name = id }) => name) : [];
}
