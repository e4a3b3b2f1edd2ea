// How the Cast page follows the turn.
import { type ReactNode, useEffect, useMemo } from "react";
import { useLocation } from "wouter";
import type { Character } from "../../api/engine.js";
import { type CampaignAction, findCampaignAction, own, turnOf } from "../../api/table.js";
import { useDraft, writeDraft } from "../storage.js";
import { type Table, useTable } from "../table/context.js";
import { Chip, Chips } from "../ui/chips.js";
import { dropFallenTargets, opening } from "./use-command.js";

/** Brings up the character whose turn has begun, if this device plays them, once no dialog is in the way. */
export function useTurnFollowing(table: Table, isBusy: boolean): void {
  const { name, state, rights, local } = table;
  const [followed, setFollowed] = useDraft<string>(`${name}/turn`);
  const [location, navigate] = useLocation();
  useEffect(() => {
    const turn = turnOf(state.clock);
    if (isBusy || turn === followed) return;
    setFollowed(turn);
    const current = own(state.characters, state.clock.turn ?? "");
    // A GM's biggest button must not come to act for a player.
    const isMine = current && rights.plays(current.id) && (local || !rights.isGm || current.player === undefined);
    if (isMine) {
      writeDraft(`${name}/actor`, current.id);
      dropFallenTargets(table, current);
    }
    const isOpen = state.clock.round > 0 && !current;
    const isOver =
      isMine || isOpen ? location.startsWith("/do/") : location === "/do/start-fight" && state.clock.round > 0;
    if (isMine && (isOver || location === "/")) {
      for (const scroller of [window, document.querySelector(".builder")]) scroller?.scrollTo(0, 0);
    }
    if (isOver) navigate("/", { replace: true });
  });
}

/** Of the game's everyday actions, those that a character in a fight can take as they stand. */
export function useLikelyActions(actor: Character | undefined): CampaignAction[] {
  const table = useTable();
  const { ruleset, screen, state } = table;
  // biome-ignore lint/correctness/useExhaustiveDependencies: they must not shift in the middle of a turn.
  return useMemo(
    () =>
      (state.clock.round > 0 ? (screen.everyday ?? []) : [])
        .map((id) => findCampaignAction(ruleset, id))
        .filter((offer) => opening(table, offer, actor) !== undefined),
    [actor?.id, turnOf(state.clock)],
  );
}

export function LikelyActions({ offers, picked }: { offers: readonly CampaignAction[]; picked: string }): ReactNode {
  const [, navigate] = useLocation();
  if (offers.length < 2) return null;
  return (
    <Chips label="Likely actions" scroll>
      {offers.map(({ id, move }) => (
        <Chip key={id} pressed={id === picked} onPress={() => navigate(`/do/${id}`)}>
          {move.name}
        </Chip>
      ))}
    </Chips>
  );
}
