import { useMemo } from "react";
import { type Character, commonFields, type Favorite } from "../../api/engine.js";
import { type CampaignAction, type Command, own } from "../../api/table.js";
import type { BuilderProps } from "../screen.js";
import { useDraft } from "../storage.js";
import { type Table, useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { previewOf } from "./forecast.js";

/** What each part of the page for an action is given. */
export type PartProps = BuilderProps & { readonly offer: CampaignAction };

export function favoritesFor(actor: Character | undefined, action: string): [name: string, favorite: Favorite][] {
  return Object.entries(actor?.favorites ?? {}).filter(([, favorite]) => (favorite.action ?? "spell") === action);
}

/** Who this device plays: the one last picked, or else the likeliest caster. */
export function useActor(): [Character | undefined, (id: string) => void] {
  const { name, state, rights, local } = useTable();
  const [picked, pick] = useDraft<string>(`${name}/actor`);
  const all = Object.values(state.characters).filter(({ id }) => rights.plays(id));
  // The GM of a shared table starts on one of their own.
  const usual = all.filter(({ player }) => local || !rights.isGm || player === undefined);
  const actor =
    all.find(({ id }) => id === picked) ??
    usual.find(({ id }) => id === "mage") ??
    usual.find(({ favorites }) => Object.keys(favorites).length > 0) ??
    usual[0] ??
    all[0];
  return [actor, pick];
}

/** A patch that clears whatever is chosen for one roll and ends with it. */
export function oneRollCleared({ ruleset }: Table, offer: CampaignAction): Record<string, undefined> {
  const fields = Object.entries({ ...offer.fields, ...commonFields(ruleset, offer) });
  return Object.fromEntries(fields.flatMap(([key, { oneRoll }]) => (oneRoll ? [[key, undefined]] : [])));
}

/** Whether a command passes the turn, and so has to name the turn that it means. */
export function passesTurn({ ofRuleSet, fields }: CampaignAction): boolean {
  return !ofRuleSet && "turn" in fields;
}

/**
 * Gives a command a target only if it cannot do without one, so that a ward is not cast on the last enemy. Whoever was
 * picked for an earlier spell may be a friend, so they do not carry over, and no other friend is guessed in their place.
 */
export function aimed(table: Table, command: Command, earlier: readonly string[] = []): Command {
  const unaimed = { ...command, at: undefined };
  if (previewOf(table, unaimed).refusal?.code !== "missing-value") return unaimed;
  const others = Object.keys(table.state.characters).filter((id) => id !== command.as);
  const candidates = [...others.filter((id) => id === "guard"), ...(earlier.length > 0 ? [] : others.slice(0, 10))];
  const target = candidates.find((id) => !previewOf(table, { ...command, at: [id] }).refusal);
  return target ? { ...command, at: [target] } : unaimed;
}

/** The inputs by which the games say which spell is cast, or what a roll is for. */
const namingKeys = ["spell", "sphere", "purpose", "intent"];

function isSameSpell(one: Command, other: Command): boolean {
  return namingKeys.every((key) => one[key] === other[key]);
}

/** A command with some inputs changed. A change of spell that says nothing of the target does not take it along. */
export function patched(table: Table, command: Command, patch: Command): Command {
  const [next, targets] = [{ ...command, ...patch }, targetsOf(command)];
  return "at" in patch || targets.length === 0 || isSameSpell(command, next) ? next : aimed(table, next, targets);
}

/** A favorite in the place of a command. It takes over the targets only if it is the same spell, and needs some. */
export function replaced(table: Table, offer: CampaignAction, command: Command, favorite: Command): Command {
  const next = { ...favorite, ...oneRollCleared(table, offer) };
  const carried = { ...next, at: targetsOf(command) };
  const needsTarget = previewOf(table, { ...next, at: undefined }).refusal?.code === "missing-value";
  return needsTarget && isSameSpell(command, next) && !previewOf(table, carried).refusal ? carried : next;
}

/** Nobody starts from an empty form: a favorite, or else the first example that suits the actor. */
function opening(table: Table, offer: CampaignAction, actor?: Character): Command {
  const who = { action: offer.id, as: actor?.id };
  // Examples of the table's own actions would remove or rename somebody.
  const examples = offer.ofRuleSet || offer.id === "pass-time" ? offer.examples.map(({ input }) => input) : [];
  const favorites = favoritesFor(actor, offer.id).map(([, one]) => ({ ...one, ...oneRollCleared(table, offer) }));
  for (const start of [...favorites, ...examples]) {
    const command = aimed(table, { ...start, ...who });
    if (!previewOf(table, command).refusal) return command;
  }
  return who;
}

/** The command being built for one action by one actor. It is a draft, and outlives a reload. */
export function useCommand(offer: CampaignAction, actor?: Character): [Command, (command: Command) => void] {
  const table = useTable();
  const [draft, setDraft] = useDraft<Command>(actionKey(table.name, "draft", { action: offer.id, as: actor?.id }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the opening command must not shift as the table changes.
  const first = useMemo(
    () => (draft ? undefined : opening(table, offer, actor)),
    [offer, actor?.id, draft === undefined],
  );
  const command = useMemo(() => {
    const current = draft ?? first ?? {};
    return { ...current, at: targetsOf(current).filter((id) => own(table.state.characters, id)) };
  }, [draft, first, table]);
  return [command, setDraft];
}

export function targetsOf({ at }: Command): string[] {
  return [at ?? []].flat();
}
