import { once, reject, tableRules } from "../../engine/basics/index.js";
import { line, openly } from "../../engine/facts/index.js";
import { oneOf, repeatable } from "../../engine/fields/index.js";
import type { RuleSet } from "../../engine/ruleset.js";
import type { Draft } from "../draft.js";
import { applyEdits, editsField, valuesFields, withValues } from "../edits.js";
import { parseWith, schemasOf } from "../schemas.js";
import { tableMove } from "./table-move.js";

export function setScene(draft: Draft, values: object): void {
  const { scene } = draft.state;
  const checked = parseWith(schemasOf(draft.ruleset).scene, values, "scene");
  for (const key of Object.keys({ ...scene, ...checked })) scene[key] = checked[key];
}

export const settingMoves = once(({ campaign, switches }: RuleSet) => {
  const sceneEdits = Object.entries(campaign.shapes.scene).flatMap(([key, { control }]) => {
    const values = { integer: "1", toggle: "yes", text: "docks" };
    const value = control.kind === "choice" ? control.options[0]?.id : values[control.kind as keyof typeof values];
    return value ? [`${key}=${value}`] : [];
  });
  const listed = Object.entries(campaign.shapes.scene).map(([key, { label }]) => `${key} (${label})`);

  const editScene = tableMove({
    name: "Edit scene",
    prepares: true,
    summary: "Changes what holds for everyone here and now.",
    fields: { edits: editsField(`Changes one of: ${listed.join(", ")}.`, sceneEdits), ...valuesFields },
    examples: [{ about: "Change the surroundings", input: { edits: sceneEdits.slice(0, 1) } }],
    run(draft, { input }): void {
      if (input.edits.length + Object.keys(input.values).length === 0) reject("Give something to change.", "edits");
      const before = structuredClone(draft.scene);
      setScene(draft, applyEdits(campaign.shapes.scene, withValues(campaign.shapes.scene, before, input), input.edits));
      draft.explain(line(tableRules.edit, "The scene is edited by hand."));
      draft.report("The scene is updated.");
      campaign.onSceneEdit?.(draft, before);
    },
  });

  const switchField = (
    label: string,
    flag: string,
  ): ReturnType<typeof repeatable<(typeof switches)[number], string | number>> =>
    repeatable(oneOf({ label: "Switch", help: label, options: switches }), { flag, max: 50 });

  const setSwitches = tableMove({
    name: "Table switches",
    summary: "Turns table switches on or off for the whole campaign.",
    fields: { on: switchField("Turns a switch on.", "on"), off: switchField("Turns a switch off.", "off") },
    examples: [{ about: "Play one ruling the other way", input: { on: switches.slice(0, 1).map(({ id }) => id) } }],
    run(draft, { input: { on, off } }): void {
      if (on.length + off.length === 0) reject("Name a switch to turn on or off.");
      const both = on.find((option) => off.includes(option));
      if (both) reject(`${both.id} cannot be turned both on and off.`);
      const kept = draft.state.switches.filter((id) => !off.some((option) => option.id === id));
      draft.state.switches = [...new Set([...kept, ...on.map(({ id }) => id)])].sort();
      for (const { says } of on) draft.report(openly(`From now on: ${says}`));
      for (const { otherwise } of off) draft.report(openly(`From now on: ${otherwise}`));
    },
  });

  return { ...(listed.length > 0 && { "edit-scene": editScene }), "set-switches": setSwitches };
});
