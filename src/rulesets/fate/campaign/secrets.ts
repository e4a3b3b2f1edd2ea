import type { Secrets } from "../../../engine/campaigns/index.js";
import type { FateCharacter, FateEffect, FateShapes, FateView } from "./shapes.js";

export function isShared(view: FateView): boolean {
  return view.characters().some((character) => view.isOpen(character));
}

export function boostName({ name }: FateCharacter): string {
  return `Boost for ${name}`;
}

export function isBoostFor(character: FateCharacter, { name, data }: FateEffect): boolean {
  // A boost that an earlier version stored has only its name to tell by.
  return data?.kind === "boost" && (data.for === undefined ? name === boostName(character) : data.for === character.id);
}

/** An aspect of the place or of an open character is known. One on anyone else is known once the players can invoke it. */
export function isKnown(view: FateView, effect: FateEffect): boolean {
  const { on, shown, data } = effect;
  const hidden = view.characters().filter((character) => character.shown === "hidden");
  if (shown === "hidden" || (on.length > 0 && on.every((id) => hidden.some((one) => one.id === id)))) return false;
  if (shown === "open" || data?.kind === "full-defense") return true;
  if (hidden.some((one) => isBoostFor(one, effect))) return false;
  if (on.length === 0 || on.some((id) => view.isOpen(view.character(id)))) return true;
  return data !== undefined && "invokes" in data && (data.invokes.players > 0 || data.known === true);
}

/** The table without the aspects that an open character could not name or invoke. */
export function seenBy(view: FateView, character: FateCharacter): FateView {
  if (!view.isOpen(character)) return view;
  const known = (effects: FateEffect[]): FateEffect[] => effects.filter((effect) => isKnown(view, effect));
  return { ...view, effects: () => known(view.effects()), effectsOn: (one) => known(view.effectsOn(one)) };
}

export const secrets: Secrets<FateShapes> = {
  moves: [
    ...["spell", "strike", "check", "assense", "invoke", "concede", "recover", "project", "materialize"],
    ...["summon", "order", "independent", "dismiss", "banish", "control", "full-defense"],
  ],
  choices: [
    ...["invoke", "invoked", "absorb"].flatMap((choice) => [choice, `opponent-${choice}`]),
    ...["defense", "set-defense", "style", "stage-up", "replace", "injury"],
  ],
  guesses: { sheet: ["kind", "defense", "armor", "force"] },
  // The same for everyone. It has a Force and holds itself, so that banishing it or taking control of it has odds.
  standIn: ({ id }) => ({
    sheet: { kind: "target", defense: 2, armor: 0, force: 3, skills: { Conjuring: 3 } },
    status: { controller: id, materialized: true },
  }),
  scene: ({ scene: { domain } }) => ({ domain }),
  effect(view, effect, isOpen): FateEffect | undefined {
    const { data, owner } = effect;
    const hinders = data?.kind === "invoke" && data.on === "opposition";
    const isSeen = data?.kind === "ritual" ? isOpen(owner) : isKnown(view, hinders ? { ...effect, on: [] } : effect);
    return isSeen ? effect : undefined;
  },
};
