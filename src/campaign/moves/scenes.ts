import { z } from "zod";
import { quote } from "../../dice/index.js";
import { findNamed, lookUp, reject, tableRules } from "../../engine/basics/index.js";
import { strongestWard } from "../../engine/campaigns/index.js";
import { aboutEffect, line, openly, say } from "../../engine/facts/index.js";
import { type Field, freeText, integer, optional, repeatable, toggle, withDefault } from "../../engine/fields/index.js";
import { endScene } from "../clock.js";
import type { Draft } from "../draft.js";
import { orderedCopy } from "../events.js";
import { findScene, putScene, scenesOf } from "../scenes.js";
import { limits, nameField, noteField, sceneNotesField } from "../schemas.js";
import { enterScene, newScene } from "../staging.js";
import { tableMove } from "./table-move.js";

const scene = freeText({ label: "Scene", help: "Which scene, by its name." });

const notes: Field<string | undefined, string | number | undefined> = {
  ...optional(sceneNotesField),
  // An empty text clears the notes, where any other field takes it for no answer.
  schema: z.union([z.literal(""), optional(sceneNotesField).schema]),
};

const clears = toggle({
  label: "Clears the stage",
  help: "When it starts, all foes and bystanders stay behind, and not only those who came with the last scene.",
});

const loadingDock = { action: "add-scene", name: "Loading dock" };
const onTheDock = { scene: "Loading dock" };

function checkFree({ state }: Draft, name: string, id?: string): void {
  const others = scenesOf(state).filter((other) => other.id !== id);
  if (lookUp(others, name)) reject(`There is a scene called ${quote(name)} already.`, "name");
}

const addScene = tableMove({
  name: "Prepare a scene",
  summary: "Prepares a scene. All of it stays off stage and secret until it starts.",
  fields: { name: nameField, notes, clears },
  examples: [{ about: "For later tonight", input: { name: "Loading dock", notes: "The crates are empty." } }],
  run(draft, { input: { name, notes, clears } }): void {
    checkFree(draft, name);
    const added = { ...newScene(draft, name), notes: notes || undefined, clears: clears || undefined };
    putScene(draft.state, added.id, orderedCopy(added));
    draft.report(`The scene ${name} is prepared.`);
  },
});

function castField(flag: string, help: string): Field<readonly string[], readonly (string | number)[] | undefined> {
  return repeatable(freeText({ label: "Character", help }), { flag, max: limits.characters });
}

const describeScene = tableMove({
  name: "Describe a scene",
  summary: "Changes a scene's name or notes, whether it clears the stage, or who of its cast lies hidden.",
  fields: {
    scene,
    name: optional(nameField),
    notes,
    clears: { ...clears, schema: z.union([z.undefined(), clears.schema]) },
    hide: castField("hide", "One of the cast who stays hidden from the players when it starts."),
    show: castField("show", "One of the cast who is to be seen after all."),
  },
  examples: [{ about: "New notes", input: { ...onTheDock, notes: "It is raining." }, after: [{ input: loadingDock }] }],
  run(draft, { input }): void {
    const found = findScene(draft.state, input.scene);
    const { hide, show } = input;
    if ([input.name, input.notes, input.clears, ...hide, ...show].every((one) => one === undefined))
      reject("Give something to change.");
    const { name = found.name, notes = found.notes, clears = found.clears } = input;
    checkFree(draft, name, found.id);
    const characters = orderedCopy(found.characters);
    for (const one of hide) findNamed("character", Object.values(characters), one, "hide").shown = "hidden";
    for (const one of show) findNamed("character", Object.values(characters), one, "show").shown = undefined;
    putScene(
      draft.state,
      found.id,
      orderedCopy({ ...found, name, characters, notes: notes || undefined, clears: clears || undefined }),
    );
    draft.report(`The scene ${name} is updated.`);
  },
});

const removeScene = tableMove({
  name: "Remove a scene",
  summary: "Discards a scene, with its cast and its notes. Of the one that is running, all that is in play stays.",
  fields: { scene },
  examples: [{ about: "They went another way", input: onTheDock, after: [{ input: loadingDock }] }],
  run(draft, { input }): void {
    const { id, name } = findScene(draft.state, input.scene);
    putScene(draft.state, id);
    draft.report(`The scene ${name} is removed.`);
  },
});

const startScene = tableMove({
  name: "Start a scene",
  summary: "Ends this scene, leaves its foes and bystanders behind, and brings on a prepared one.",
  at: "Who comes along, besides the party.",
  fields: { scene },
  examples: [
    {
      about: "A guard is waiting on the dock",
      input: onTheDock,
      after: [
        { input: loadingDock },
        { input: { action: "add-character", name: "Watchman", at: ["guard"], ...onTheDock } },
      ],
    },
  ],
  run(draft, request): void {
    const next = findScene(draft.state, request.input.scene);
    if (next.running) reject(`${next.name} is running already.`, "scene");
    const along = request.targets();
    draft.report(openly(`New scene: ${next.name}.`));
    endScene(draft);
    enterScene(draft, next, along);
  },
});

const addWard = tableMove({
  name: "Add a ward",
  summary: "Puts a lasting spell on the place, to be assensed and dispelled. It ends when the place is left.",
  prepares: true,
  fields: {
    name: withDefault(nameField, "Ward"),
    strength: withDefault(
      integer({ label: "Strength", help: "1 is slight, and 5 is formidable.", min: 1, max: strongestWard }),
      2,
    ),
    note: optional(noteField),
  },
  examples: [{ about: "A guarded door", input: { name: "Door ward", strength: 2, note: "It alerts its maker." } }],
  run(draft, { input: { name, strength, note } }): void {
    const ward = draft.startEffect({ name, note, on: [], ends: [{ at: "leaving" }], ward: { strength } });
    draft.explain(line(tableRules.placeWard, say`${ward} is a ward of strength ${strength}.`));
    draft.report(aboutEffect(ward, say`${ward} guards the place.`));
  },
});

const note = tableMove({
  name: "Note",
  summary: "Writes a note in the log, which the recap includes.",
  fields: {
    text: freeText({ label: "Note", help: "What to remember.", max: 2000 }),
    secret: toggle({ label: "Secret", help: "Only the GM can read it." }),
  },
  examples: [
    { about: "For everyone", input: { text: "The fixer wants it by Friday." } },
    { about: "For the GM", input: { text: "The fixer is lying.", secret: true } },
  ],
  run: (draft, { input: { text, secret } }) => void draft.report(secret ? text : openly(text)),
});

export const sceneMoves = {
  "add-scene": addScene,
  "describe-scene": describeScene,
  "remove-scene": removeScene,
  "start-scene": startScene,
  "add-ward": addWard,
  note,
};
