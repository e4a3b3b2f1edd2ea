import type { Effect, IsOpen, Secrets } from "../../../engine/campaigns/index.js";
import type { GurpsShapes, GurpsView } from "./shapes.js";

type Known = ReturnType<Secrets<GurpsShapes>["effect"]>;

/** Of a spell that one of the GM's keeps up, the players know only what moves their own numbers. */
function knownEffect(view: GurpsView, effect: Effect<GurpsShapes>, isOpen: IsOpen): Known {
  const { name, note, data, ends, on, owner } = effect;
  const isSeen = (id: string): boolean => view.character(id)?.shown !== "hidden";
  if (data?.kind === "protected" && on.some(isOpen))
    return { name, note, ends, data: { ...data, people: data.people?.filter(isSeen) } };
  if (data?.kind !== "spell") return on.some(isOpen) ? { name, note, data, ends } : undefined;
  if (isOpen(owner)) return { name, note, ends, data: { ...data, grants: data.grants.filter(({ to }) => isSeen(to)) } };
  const grants = data.grants.filter(({ to }) => isOpen(to));
  if (grants.length === 0) return undefined;
  return {
    name,
    ends: [{ at: "rule", when: "it is dropped" }],
    data: { kind: "spell", spell: data.spell, exclusive: false, grants },
  };
}

export const secrets: Secrets<GurpsShapes> = {
  moves: [
    "spell",
    "conjure",
    "banish",
    "control",
    "service",
    "dismiss",
    "perceive",
    "project",
    "return",
    "attack",
    "ready",
    "all-out-defense",
    "first-aid",
    "check",
  ],
  choices: [
    "active-defense",
    "defend",
    "jinx",
    "oppose",
    "reroll",
    ...["cast", "defense", "resist", "damage", "drain"].map((roll) => `reroll-${roll}`),
  ],
  guesses: { sheet: ["will", "ht", "st", "dx", "dr", "pd", "spirit", "force"] },
  standIn: () => ({
    sheet: { kind: "mundane", st: 10, ht: 11, dx: 10, will: 10, dr: 2, pd: 2, spirit: "elemental", force: 4 },
    // A healing spell has no odds without a wound.
    status: { injury: 3 },
  }),
  scene: ({ scene: { night, indoors, domain } }) => ({ night, indoors, domain }),
  effect: knownEffect,
};
