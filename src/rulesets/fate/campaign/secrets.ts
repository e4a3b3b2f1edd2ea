import type { IsOpen, Secrets } from "../../../engine/campaigns/secrets.js";
import { isKnown } from "./knowledge.js";
import type { FateCharacter, FateEffect, FateShapes, FateView } from "./shapes.js";

/** The same for everyone. It has a Force and holds itself, so that banishing it or taking control of it has odds. */
function standIn({ id }: FateCharacter): ReturnType<Secrets<FateShapes>["standIn"]> {
  return {
    sheet: { kind: "target", defense: 2, armor: 0, force: 3, skills: { Conjuring: 3 } },
    status: { controller: id, materialized: true },
  };
}

function isSeen(view: FateView, effect: FateEffect, isOpen: IsOpen): boolean {
  const { data, owner } = effect;
  if (data?.kind === "ritual") return isOpen(owner);
  const hinders = data?.kind === "invoke" && data.on === "opposition";
  return isKnown(view, hinders ? { ...effect, on: [] } : effect);
}

export const secrets: Secrets<FateShapes> = {
  moves: [
    ...["spell", "strike", "check", "assense", "invoke", "concede", "recover", "project", "materialize"],
    ...["summon", "order", "independent", "dismiss", "banish", "control"],
  ],
  choices: [
    ...["invoke", "invoked", "absorb"].flatMap((choice) => [choice, `opponent-${choice}`]),
    ...["defense", "set-defense", "style", "stage-up", "replace"],
  ],
  guesses: { sheet: ["kind", "defense", "armor", "force"] },
  standIn,
  scene: ({ scene: { domain } }) => ({ domain }),
  effect: (view, effect, isOpen) => (isSeen(view, effect, isOpen) ? effect : undefined),
};
