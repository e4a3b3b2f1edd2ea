import type { IsOpen, Secrets } from "../../../engine/secrets.js";
import { isKnown, masterOf } from "./knowledge.js";
import type { Fate, FateCharacter, FateEffect, FateView } from "./shapes.js";

function standIn({
  id,
  sheet: { kind, element, domain },
  status,
}: FateCharacter): ReturnType<Secrets<Fate>["standIn"]> {
  if (kind !== "spirit") return { sheet: { kind: "target", defense: 2, armor: 0 } };
  return {
    // It also stands in for whoever may hold it, so that taking control has odds.
    sheet: { kind, element, domain, force: 3, skills: { Conjuring: 3 } },
    status: { controller: id, materialized: status.materialized },
  };
}

function isSeen(view: FateView, effect: FateEffect, isOpen: IsOpen): boolean {
  const { data, owner } = effect;
  if (data?.kind === "ritual") return isOpen(owner);
  const hinders = data?.kind === "invoke" && data.on === "opposition";
  return isKnown(view, hinders ? { ...effect, on: [] } : effect);
}

export const secrets: Secrets<Fate> = {
  moves: [
    ...["spell", "strike", "check", "assense", "invoke", "concede", "recover", "project", "materialize"],
    ...["summon", "order", "independent", "dismiss", "banish", "control"],
  ],
  choices: [
    ...["invoke", "invoked", "absorb"].flatMap((choice) => [choice, `opponent-${choice}`]),
    ...["defense", "set-defense", "style", "stage-up", "replace"],
  ],
  guesses: { sheet: ["defense", "armor", "force"] },
  masterOf,
  standIn,
  scene: ({ scene: { domain } }) => ({ domain }),
  effect: (view, effect, isOpen) => (isSeen(view, effect, isOpen) ? effect : undefined),
};
