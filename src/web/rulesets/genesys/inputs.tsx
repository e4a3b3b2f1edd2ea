import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { sourceOf } from "../../../rulesets/genesys/campaign/effects/holdings.js";
import type { View } from "../../../rulesets/genesys/campaign/shapes.js";
import type { Trait } from "../../../rulesets/genesys/content/vocabulary.js";
import { genesys } from "../../../rulesets/genesys/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";

/** What the controls that are made from schemas need, for any action. */
export type InputProps = Pick<BuilderProps, "command" | "actor" | "set">;

/** The plain controls for some of a command's inputs. */
export function Inputs({ keys, command, actor, set }: InputProps & { keys: readonly string[] }): ReactNode {
  const view = useView(genesys);
  const { fields, move } = findCampaignAction(genesys, command.action);
  // A campaign leaves an action's inputs without defaults, but the one that applies should show as picked.
  const withDefaults = { ...fields, ...fieldsWhere(move.action?.fields ?? {}, (key) => !(key in move.fields)) };
  return (
    <FieldControls
      fields={fieldsWhere(withDefaults, (key) => keys.includes(key))}
      values={command}
      suggestions={move.suggest?.(view, actor)}
      onChange={set}
    />
  );
}

/** An input that matters only while the character with this id has a trait, or else nothing. */
export function keyWhile(view: View, id: string | undefined, trait: Trait, key: string): string[] {
  const character = view.character(id);
  return character && sourceOf(view, character, trait) ? [key] : [];
}
