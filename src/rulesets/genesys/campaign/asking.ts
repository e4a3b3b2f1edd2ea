import { choose, type Option } from "../../../dice/chance.js";
import type { Game } from "./shapes.js";

export const choices = {
  concentrate: "At the end of a caster's turn, for each spell about to lapse: keep or drop.",
  turned: "The die that Misfortune or Doom turns, as DIE:FROM:TO such as ability:ss:blank, or none.",
  react: "Whether a power answers a roll, as Mirror Image and Counterstrike can: use or pass.",
  cheat: "Whether a story point is spent on Cheat Death: use or pass.",
  "gm-point": "Whether the GM agrees to spend a story point on a player's check, at a shared table: use or pass.",
  recipient: "The id of the ally or further victim that a spend goes to.",
  cure: "The id of the Critical Injury or status that Heal removes.",
};

/** One of some characters or effects, the first unless someone says otherwise. */
export function pickOne<T extends { readonly id: string; readonly name: string }>(
  game: Game,
  question: { readonly id: keyof typeof choices; readonly by: string; readonly label: string },
  candidates: readonly T[],
): T | undefined {
  if (candidates.length < 2) return candidates[0];
  const options = candidates.map((one): Option<T> => ({ id: one.id, label: one.name, value: one }));
  return game.ask(choose({ ...question, options: () => options }));
}
