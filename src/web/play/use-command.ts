import { useMemo } from "react";
import {
  type Aim,
  type Character,
  commonFields,
  type Favorite,
  type Fields,
  once,
  remembering,
} from "../../api/engine.js";
import { type CampaignAction, type Command, findCampaignAction, own, turnOf, viewOf } from "../../api/table.js";
import type { BuilderProps } from "../screen.js";
import { readDraft, useDraft, writeDraft } from "../storage.js";
import { type Table, useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { previewOf } from "./forecast.js";

/** What each part of the page for an action is given. */
export type PartProps = BuilderProps & { readonly offer: CampaignAction };

export function favoritesFor(actor: Character | undefined, action: string): [name: string, favorite: Favorite][] {
  return Object.entries(actor?.favorites ?? {}).filter(([, favorite]) => (favorite.action ?? "spell") === action);
}

/** Whose turn it is, if this device takes it. A GM's biggest button must not come to act for a player. */
export function turnTakerHere({ state, rights, local }: Table): Character | undefined {
  const current = own(state.characters, state.clock.turn ?? "");
  return current && rights.plays(current.id) && (local || !rights.isGm || current.player === undefined)
    ? current
    : undefined;
}

/** The same, for as long as this device has yet to bring their turn up. */
export function useNewTurnTaker(): Character | undefined {
  const table = useTable();
  const [followed] = useDraft<string>(`${table.name}/turn`);
  return followed === turnOf(table.state.clock) ? undefined : turnTakerHere(table);
}

/** Who this device plays: one whose turn has just begun, the one last picked, or else the likeliest caster. */
export function useActor(): [Character | undefined, (id: string) => void] {
  const { name, state, rights, local } = useTable();
  const newTurnTaker = useNewTurnTaker();
  const [picked, pick] = useDraft<string>(`${name}/actor`);
  const all = Object.values(state.characters).filter(({ id }) => rights.plays(id));
  // The GM of a shared table starts on one of their own.
  const usual = all.filter(({ player }) => local || !rights.isGm || player === undefined);
  const actor =
    newTurnTaker ??
    all.find(({ id }) => id === picked) ??
    usual.find(({ id }) => id === "mage") ??
    usual.find(({ favorites }) => Object.keys(favorites).length > 0) ??
    usual[0] ??
    all[0];
  return [actor, pick];
}

const clearing = once((fields: Fields) =>
  Object.fromEntries(Object.entries(fields).flatMap(([key, { oneRoll }]) => (oneRoll ? [[key, undefined]] : []))),
);

/** A patch that clears whatever is chosen for one roll and ends with it. */
export function oneRollCleared({ ruleset }: Table, offer: CampaignAction): Readonly<Record<string, undefined>> {
  return { ...clearing(offer.fields), ...clearing(commonFields(ruleset, offer)) };
}

/** Whether a command passes the turn, and so has to name the turn that it means. */
export function passesTurn({ ofRuleSet, fields }: CampaignAction): boolean {
  return !ofRuleSet && "turn" in fields;
}

const mostTriedTargets = 10;

/** The other side, of those who are in the fight if there is one. Whoever is not of the party is against it. */
export function enemiesOf({ state: { characters, clock } }: Table, actor: string | undefined): Character[] {
  const opposite = (own(characters, actor ?? "")?.side ?? "party") === "party" ? "foe" : "party";
  return Object.values(characters).filter(
    ({ id, side }) => side === opposite && (!clock.ranks || clock.order.includes(id)),
  );
}

export function aimOf({ ruleset, state }: Table, command: Command): Aim {
  const { aim } = findCampaignAction(ruleset, command.action).move;
  return aim?.(viewOf(ruleset, state), command, own(state.characters, command.as ?? "")) ?? {};
}

/** Whom a command is meant for: enemies who still stand, or if it helps the actor's own side, with the actor last. */
export function candidatesFor(table: Table, command: Command): string[] {
  const { characters } = table.state;
  const actor = own(characters, command.as ?? "");
  const isFriend = (one: Character): boolean => one !== actor && one.side === actor?.side && one.condition !== "dead";
  const meant = aimOf(table, command).friendly
    ? [...Object.values(characters).filter(isFriend), ...(actor ? [actor] : [])]
    : enemiesOf(table, command.as).filter(({ condition }) => condition === "active");
  return meant.map(({ id }) => id);
}

/** Aims anew whatever a character last aimed at an enemy who has since fallen. */
export function dropFallenTargets(table: Table, actor: Character): void {
  const fallen = enemiesOf(table, actor.id).filter(({ condition }) => condition !== "active");
  for (const action of table.screen.everyday ?? []) {
    const key = actionKey(table.name, "draft", { action, as: actor.id });
    const draft = readDraft<Command>(key) ?? {};
    const left = targetsOf(draft).filter((target) => !fallen.some(({ id }) => id === target));
    if (left.length < targetsOf(draft).length)
      writeDraft(key, left.length > 0 ? { ...draft, at: left } : aimed(table, draft));
  }
}

/**
 * Gives a command a target only if it cannot do without one, so that a ward is not cast on the last enemy. That is
 * always one of its `candidatesFor`, and the one from `earlier` if there is one.
 */
export function aimed(table: Table, command: Command, earlier: readonly string[] = []): Command {
  const unaimed = { ...command, at: undefined };
  if (previewOf(table, unaimed).refusal?.code !== "missing-value") return unaimed;
  const ids = candidatesFor(table, command);
  // Every sample has a plain guard, who suits a first cast better than a boss or a group.
  const candidates = [...[...earlier, "guard"].filter((id) => ids.includes(id)), ...ids.slice(0, mostTriedTargets)];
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
  const next = { ...aimed(table, favorite, targetsOf(command)), ...oneRollCleared(table, offer) };
  const carried = { ...next, at: targetsOf(command) };
  const needsTarget = previewOf(table, { ...next, at: undefined }).refusal?.code === "missing-value";
  return needsTarget && isSameSpell(command, next) && !previewOf(table, carried).refusal ? carried : next;
}

const openingsAt = once((_: Table["state"]) => remembering<Command | undefined>());

/** Nobody starts from an empty form: a favorite, or else the first example that suits the actor. */
export function opening(table: Table, offer: CampaignAction, actor?: Character): Command | undefined {
  return openingsAt(table.state)(`${offer.id}/${actor?.id}`, () => firstThatSuits(table, offer, actor));
}

function firstThatSuits(table: Table, offer: CampaignAction, actor?: Character): Command | undefined {
  const who = { action: offer.id, as: actor?.id };
  // Examples of the table's own actions would remove or rename somebody.
  const examples = offer.ofRuleSet || offer.id === "pass-time" ? offer.examples.map(({ input }) => input) : [];
  const cleared = (input: Command): Command => ({ ...input, ...oneRollCleared(table, offer) });
  const favorites = favoritesFor(actor, offer.id).map(([, one]) => cleared(one));
  // An example's range or stance is not this roll's, and stays only where the action cannot do without it.
  // Its amount of harm or healing never does.
  const fitting = (one: Command): Command[] =>
    offer.move.action || !Object.keys(cleared({})).some((key) => /^-?\d/.test(String(one[key]))) ? [one] : [];
  for (const start of [...favorites, ...examples.flatMap((one) => [cleared(one), ...fitting(one)])]) {
    const command = aimed(table, { ...start, ...who });
    if (!previewOf(table, command).refusal) return command;
  }
  return undefined;
}

/** The command being built for one action by one actor. It is a draft, and outlives a reload. */
export function useCommand(
  offer: CampaignAction,
  actor?: Character,
): [Command, (change: (now: Command) => Command) => void] {
  const table = useTable();
  const key = actionKey(table.name, "draft", { action: offer.id, as: actor?.id });
  const [draft, setDraft] = useDraft<Command>(key);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the opening command must not shift as the table changes.
  const first = useMemo(
    () => (draft ? undefined : (opening(table, offer, actor) ?? { action: offer.id, as: actor?.id })),
    [offer, actor?.id, draft === undefined],
  );
  return useMemo(() => {
    const standing = (command = first ?? {}): Command => ({
      ...command,
      at: targetsOf(command).filter((id) => own(table.state.characters, id)),
    });
    // A change can come late, as after a slow roll, and must not take back what was picked meanwhile.
    return [standing(draft), (change) => setDraft(change(standing(readDraft(key) ?? draft)))];
  }, [draft, first, table, key, setDraft]);
}

export function targetsOf({ at }: Command): string[] {
  return [at ?? []].flat();
}
