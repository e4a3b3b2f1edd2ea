import { useMemo } from "react";
import { own } from "../../campaign/events.js";
import type { Offer } from "../../campaign/moves/index.js";
import type { Command } from "../../campaign/request.js";
import type { Character, Favorite } from "../../engine/state.js";
import { useDraft } from "../storage.js";
import { type Table, useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { previewOf } from "./forecast.js";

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

/** Gives a command a target only if it cannot do without one, so that a ward is not cast on the last enemy. */
export function aimed(table: Table, command: Command, earlier: readonly string[] = []): Command {
  const unaimed = { ...command, at: undefined };
  if (previewOf(table, unaimed).refusal?.code !== "missing-value") return unaimed;
  const others = Object.keys(table.state.characters).filter((id) => id !== command.as);
  const candidates = [earlier, ...[...others.filter((id) => id === "guard"), ...others.slice(0, 10)].map((id) => [id])];
  const at = candidates.find((ids) => ids.length > 0 && !previewOf(table, { ...command, at: ids }).refusal);
  return at ? { ...command, at } : unaimed;
}

/** Nobody starts from an empty form: a favorite, or else the first example that suits the actor. */
function opening(table: Table, offer: Offer, actor?: Character): Command {
  const who = { action: offer.id, as: actor?.id };
  // Examples of the table's own actions would remove or rename somebody.
  const examples = offer.ofRuleSet || offer.id === "pass-time" ? offer.examples.map(({ input }) => input) : [];
  const starts = [...favoritesFor(actor, offer.id).map(([, favorite]) => favorite), ...examples];
  for (const start of starts) {
    const command = aimed(table, { ...start, ...who });
    if (!previewOf(table, command).refusal) return command;
  }
  return who;
}

/** The command being built for one action by one actor. It is a draft, and outlives a reload. */
export function useCommand(offer: Offer, actor?: Character): [Command, (command: Command) => void] {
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
