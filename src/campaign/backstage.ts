// Commands that prepare a scene. They are the usual ones, run on the scene's own table.
import { lookUp, reject } from "../engine/basics/index.js";
import type { CampaignState, PreparedScene, Scene, Shapes } from "../engine/campaigns/index.js";
import { isRecord } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Command } from "./commands.js";
import { emptyState, orderedCopy, own } from "./events.js";
import { findCampaignAction } from "./moves/index.js";
import { findCharacter } from "./request.js";
import { findScene, putScene } from "./scenes.js";
import { parseWith, schemasOf } from "./schemas.js";
import { entriesOn, isCarriedOver } from "./staging.js";

/** A prepared scene as a table of its own: its cast, effects and entries, under the campaign's switches and packs. */
export function backstageOf(ruleset: RuleSet, state: CampaignState, prepared: PreparedScene): CampaignState {
  const { switches, packs } = state;
  const { characters, effects } = prepared;
  const scene = orderedCopy(parseWith(schemasOf(ruleset).scene, entriesOn(ruleset, state.scene, prepared)));
  return { ...emptyState(ruleset.id), switches, ...(packs && { packs }), scene, characters, effects };
}

export interface Preparation {
  readonly scene: PreparedScene;
  /** The table to run it on, and the command to run there. */
  readonly table: CampaignState;
  readonly command: Command;
  /** The campaign, once that table has become `after`. */
  settle(after: CampaignState): CampaignState;
}

/** The id under which a character in play is at hand backstage, to be copied. No real id has two hyphens together. */
const model = "in--play";

/** How to run a command that names a scene to prepare. Nothing for any other, or for the scene that is running. */
export function preparationOf(ruleset: RuleSet, state: CampaignState, sent: unknown): Preparation | undefined {
  if (!isRecord(sent) || sent.scene === undefined) return undefined;
  const { id: action, move } = findCampaignAction(ruleset, sent.action);
  if (!move.prepares) return undefined;
  const { scene: typed, ...command } = sent as Command;
  const scene = findScene(state, typed);
  if (scene.running) reject(`${scene.name} is running. Leave the scene out to change what is in play.`, "scene");
  const table = backstageOf(ruleset, state, scene);
  const [copied, ...others] = action === "add-character" ? [command.at ?? []].flat() : [];
  const isInPlay =
    typeof copied === "string" && others.length === 0 && !lookUp(Object.values(table.characters), copied);
  if (isInPlay)
    table.characters = { ...table.characters, [model]: { ...findCharacter(state, copied, "at"), id: model } };

  function settle(after: CampaignState): CampaignState {
    const cast = Object.values(after.characters)
      .filter(({ id }) => id !== model)
      // A magician would go by their kind and join the party.
      .map((one) =>
        one.side === "party" && !command.side && !own(scene.characters, one.id)
          ? { ...one, side: "foe" as const }
          : one,
      );
    const isSet = (key: string): boolean =>
      !isCarriedOver(ruleset, key) ||
      key in scene.entries ||
      (action === "edit-scene" && after.scene[key] !== table.scene[key]);
    const entries: Scene<Shapes> = Object.fromEntries(Object.entries(after.scene).filter(([key]) => isSet(key)));
    const characters = Object.fromEntries(cast.map((one) => [one.id, one]));
    const settled = { ...state };
    putScene(settled, scene.id, orderedCopy({ ...scene, entries, characters, effects: after.effects }));
    return settled;
  }

  return { scene, table, command: isInPlay ? { ...command, at: [model] } : command, settle };
}
