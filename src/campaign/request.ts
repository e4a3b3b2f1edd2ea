import { checkNames, watch } from "../engine/actions/index.js";
import { findNamed, LeylineError, need, reject } from "../engine/basics/index.js";
import type { CampaignState, Character, Request, Shapes } from "../engine/campaigns/index.js";
import { asRecord, type Fields, parseFields } from "../engine/fields/index.js";
import type { RuleSet } from "../engine/ruleset.js";
import type { Command } from "./commands.js";
import type { Draft } from "./draft.js";
import { own } from "./events.js";
import { reusable } from "./favorites.js";
import { keepFavorite } from "./moves/favorites.js";
import { type CampaignAction, campaignActionsOf, findCampaignAction, who } from "./moves/index.js";
import { checkSize, sizeLimits } from "./size.js";

export function findCharacter({ characters }: CampaignState, typed: string, field?: string): Character {
  const exact = typeof typed === "string" ? own(characters, typed) : undefined;
  return exact ?? findNamed("character", Object.values(characters), typed, field);
}

/** A command with its favorite filled in, and the move that it asks for. */
export function expand(
  ruleset: RuleSet,
  state: CampaignState,
  command: unknown,
): { offer: CampaignAction; given: Command } {
  const entries = Object.entries(asRecord(command, "The command")).filter(([, value]) => value !== undefined);
  let given: Command = Object.fromEntries(entries.map(([key, value]) => [key, key === "at" ? [value].flat() : value]));
  const named = parseFields(who, given);
  if (named.favorite !== undefined) {
    const { favorites } = findCharacter(state, need(named, "as", "a favorite belongs to a character"), "as");
    const saved = Object.entries(favorites).map(([id, input]) => ({ id, input }));
    const { favorite: _, ...rest } = given;
    given = { ...reusable(ruleset, findNamed("favorite", saved, named.favorite, "favorite").input), ...rest };
  }
  const offer = findCampaignAction(ruleset, given.action);
  checkSize("The command", command, offer.id === "add-pack" ? sizeLimits.pack : sizeLimits.command);
  checkNames(given, [offer, { fields: who }, ...campaignActionsOf(ruleset)]);
  return { offer, given };
}

/** What a move gets to see of a command. */
export function requestOf(draft: Draft, { move }: CampaignAction, given: Command): Request<Shapes, Fields> {
  const note = (key: string): unknown => draft.record.read.add(key);
  const named = watch(parseFields(who, given), note).proxy;
  // Found once, so that a character who leaves during the command is still there to be named.
  let actor: Character | undefined;
  let found: Character[] | undefined;
  const targets = (): Character[] => {
    found ??= [...new Set(named.at.map((typed) => findCharacter(draft.state, typed, "at")))];
    return [...found];
  };
  return {
    input: watch(parseFields(move.fields, given), note).proxy,
    targets,
    actor(): Character {
      actor ??= findCharacter(draft.state, need(named, "as", "somebody has to do it"), "as");
      return actor;
    },
    target(fallback): Character {
      const [first = fallback, ...others] = targets();
      if (others.length > 0) reject(`This takes one character, not ${others.length + 1}.`, "at");
      if (first) return first;
      throw new LeylineError("missing-value", `This is needed. ${move.at}`, { field: "at" });
    },
  };
}

/** Saves the command as a favorite of its actor's, if it asks for that. */
export function saveFavorite(draft: Draft, { id, move }: CampaignAction, given: Command, actor: () => Character): void {
  const { save } = parseFields(who, given);
  if (save === undefined || !move.as) return;
  draft.record.read.add("save");
  keepFavorite(draft, actor(), save, { ...given, action: id });
}
