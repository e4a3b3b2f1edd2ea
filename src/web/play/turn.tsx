// How the Cast page follows the turn.
import { type ReactNode, useEffect, useLayoutEffect, useMemo } from "react";
import { useLocation } from "wouter";
import type { Character } from "../../api/engine.js";
import { type CampaignAction, type Command, findCampaignAction, own, turnOf } from "../../api/table.js";
import { readDraft, useDraft, writeDraft } from "../storage.js";
import { type Table, useTable } from "../table/context.js";
import { actionKey, lastActionKey } from "../table/flow.js";
import { likelyPassings } from "../table/turn-strip.js";
import { Chip, Chips } from "../ui/chips.js";
import { inSpareTime, useAfterPaint, useSettled } from "../ui/spare-time.js";
import { forecastOf, stateAfter, summaryOf } from "./forecast.js";
import { aimOf, dropFallenTargets, opening, targetsOf, turnTakerHere } from "./use-command.js";

/** Brings up the character whose turn has begun, if this device plays them, once no dialog is in the way. */
export function useTurnFollowing(table: Table, isBusy: boolean): void {
  const { name, state } = table;
  const [followed, setFollowed] = useDraft<string>(`${name}/turn`);
  const [location, navigate] = useLocation();
  const turn = turnOf(state.clock);
  // The page shows the new turn by itself, so this can wait for the builder.
  const isDrawn = useAfterPaint(turn) === turn;
  useLayoutEffect(() => {
    if (isBusy || !isDrawn || turn === followed) return;
    setFollowed(turn);
    const current = own(state.characters, state.clock.turn ?? "");
    const mine = turnTakerHere(table);
    if (mine) {
      writeDraft(`${name}/actor`, mine.id);
      dropFallenTargets(table, mine);
    }
    const isOpen = state.clock.round > 0 && !current;
    const isOver =
      mine || isOpen ? location.startsWith("/do/") : location === "/do/start-fight" && state.clock.round > 0;
    if (mine && (isOver || location === "/")) {
      for (const scroller of [window, document.querySelector(".builder")]) scroller?.scrollTo(0, 0);
    }
    if (isOver) navigate("/", { replace: true });
  });
}

/** The everyday action that a character's turn opens on: their last, or else the first that they can take. */
function likeliestOffer(table: Table, actor: Character | undefined, last?: string): CampaignAction | undefined {
  const { ruleset, screen, state } = table;
  return (state.clock.round > 0 ? (screen.everyday ?? []) : [])
    .toSorted((a, b) => Number(b === last) - Number(a === last))
    .map((id) => findCampaignAction(ruleset, id))
    .find((offer) => opening(table, offer, actor));
}

export function useLikeliestAction(actor: Character | undefined): string | undefined {
  const table = useTable();
  const [last] = useDraft<string>(lastActionKey(table.name, actor?.id));
  // biome-ignore lint/correctness/useExhaustiveDependencies: it must not shift in the middle of a turn.
  return useMemo(() => likeliestOffer(table, actor, last)?.id, [actor?.id, last, turnOf(table.state.clock)]);
}

/** Works out ahead of time the odds that each turn which could come next would open on. */
export function useNextTurnsAhead(): void {
  const table = useTable();
  useEffect(() => {
    const workOut = (command: Command): void => {
      const state = stateAfter(table, command);
      const next = state && { ...table, state, ...summaryOf(table.ruleset)(state) };
      const actor = next && turnTakerHere(next);
      const offer = actor && likeliestOffer(next, actor, readDraft(lastActionKey(table.name, actor.id)));
      if (!offer) return;
      const draft = readDraft<Command>(actionKey(table.name, "draft", { action: offer.id, as: actor.id }));
      forecastOf(next, draft ?? opening(next, offer, actor) ?? {});
    };
    return inSpareTime(...likelyPassings(table).map((command) => () => workOut(command)));
  }, [table]);
}

/**
 * The everyday actions that a character can take, or outside a fight those that would help somebody. Trying each takes
 * time, so the others follow the one that is picked.
 */
export function LikelyActions({ actor, picked }: { actor: Character; picked: string }): ReactNode {
  const table = useTable();
  const { ruleset, screen, state } = table;
  const [, navigate] = useLocation();
  const inFight = state.clock.round > 0;
  const moment = `${actor.id}/${turnOf(state.clock)}`;
  const isSettled = useSettled(moment) === moment;
  const settled = useSettled(table);
  // biome-ignore lint/correctness/useExhaustiveDependencies: they must not shift in the middle of a turn.
  const able = useMemo(() => {
    const helps = (action: string): boolean => aimOf(table, { action, as: actor.id }).friendly === true;
    const tried = isSettled ? (screen.everyday ?? []).filter((id) => inFight || helps(id)) : [];
    return tried.filter((id) => {
      const command = opening(table, findCampaignAction(ruleset, id), actor);
      return command && (inFight || targetsOf(command).length > 0);
    });
  }, [moment, isSettled, inFight || settled]);
  const offers = (screen.everyday ?? [])
    .filter((id) => able.includes(id) || id === picked)
    .map((id) => findCampaignAction(ruleset, id));
  if (!inFight && able.length === 0) return null;
  return (
    <Chips label="Likely actions" className="shortcuts" scroll>
      {offers.map(({ id, move }) => (
        <Chip key={id} pressed={id === picked} onPress={() => navigate(`/do/${id}`)}>
          {move.name}
        </Chip>
      ))}
    </Chips>
  );
}
