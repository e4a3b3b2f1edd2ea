import { tableRules } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { about, line, say } from "../../../engine/facts/index.js";
import { playRules } from "../reference/campaign-rules.js";
import type { MegaCharacter, MegaEffect, MegaGame, MegaView } from "./shapes.js";

export function turnsAreRunning({ clock }: MegaView): boolean {
  return clock.round > 0;
}

/** The spell or ritual that takes up a character's time. */
export function castingOf(view: MegaView, character: MegaCharacter): MegaEffect | undefined {
  return view.effectsOn(character).find(({ data }) => data?.kind === "casting");
}

export function aimsOf(view: MegaView, character: MegaCharacter): MegaEffect[] {
  return ofKind("aim", view.effectsOn(character));
}

function hasActed(view: MegaView, character: MegaCharacter): boolean {
  return view.effectsOn(character).some(({ data }) => data?.kind === "action-spent");
}

export function canAct(view: MegaView, character: MegaCharacter): boolean {
  return character.condition === "active" && !castingOf(view, character) && !hasActed(view, character);
}

export function checkAble(game: MegaGame, { name, condition }: MegaCharacter): void {
  if (condition !== "active") game.refuse(tableRules.outOfAction, `${name} is ${condition} and cannot act.`);
}

/** Takes a character's action for the turn, and refuses one who has none to give. */
export function spendAction(game: MegaGame, actor: MegaCharacter): void {
  const { id, name } = actor;
  const casting = castingOf(game, actor);
  if (casting) {
    game.refuse(playRules.brokenCasting, `${name} is busy (${casting.name}). Move time on, or end that effect.`);
    game.endEffect(casting, say`${actor} does something else`);
  }
  for (const aim of aimsOf(game, actor)) game.endEffect(aim);
  if (!turnsAreRunning(game)) return;
  if (hasActed(game, actor)) {
    game.refuse(playRules.oneAction, `${name} has used this turn's one action. Go on to the next turn.`);
    return;
  }
  if (game.clock.turn !== id) {
    game.explain(
      about(actor, line(playRules.oneAction, say`Out of turn, this uses the action of ${actor}'s next turn.`)),
    );
  }
  const ends = [{ at: "turn-end", of: id, count: 1 } as const];
  game.startEffect({ name: "Action spent", on: [id], ends, quiet: true, data: { kind: "action-spent" } });
}
