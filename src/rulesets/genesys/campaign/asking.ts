import { choose, type Option } from "../../../dice/index.js";
import { mention, type Phrase } from "../../../engine/facts/index.js";
import { isHidden, isOnSideOf } from "./roles.js";
import type { ActiveEffect, Character, Game, View } from "./shapes.js";

export const choices = {
  concentrate: "At the end of a caster's turn or as time passes, for each spell about to lapse: keep or drop.",
  turned: "The die that Misfortune or Doom turns, as DIE:FROM:TO such as ability:ss:blank, or none.",
  react: "Whether a power answers a roll, as Mirror Image and Counterstrike can: use or pass.",
  cheat: "Whether a story point is spent on Cheat Death: use or pass.",
  "gm-point": "Whether the GM agrees to spend a story point on a player's check, at a shared table: use or pass.",
  recipient: "The id of the ally or further victim that a spend goes to.",
  target: "The id of one more character for a spell to reach, or none.",
  victim: "The id of whomever a mishap or a stray shot falls on.",
  lost: "The id of the aim, cover or stance that a mishap takes away.",
  "reply-with": "The weapon that a Counterstrike is made with.",
  cure: "The id of the Critical Injury or status that Heal removes.",
};

type Pickable = Character | ActiveEffect | { readonly id: string; readonly label: Phrase };

/** One of some characters, effects or labeled things, the first unless someone says otherwise. */
export function pickOne<T extends Pickable>(
  game: Game,
  id: keyof typeof choices,
  by: string,
  label: Phrase,
  candidates: readonly T[],
): T | undefined {
  if (candidates.length < 2) return candidates[0];
  const labelOf = (one: Pickable): Phrase => ("label" in one ? one.label : mention(one));
  const options = candidates.map((one): Option<T> => ({ id: one.id, label: labelOf(one), value: one }));
  return game.ask(choose({ id, by, label, options: () => options }));
}

/** Everyone but those `taken`, with the friends of `viewer` or their foes first, and the fallen last. */
export function lineUp(
  view: View,
  viewer: Character,
  first: "friends" | "foes",
  taken: readonly Character[],
): Character[] {
  const isUnlikely = (one: Character): boolean => isOnSideOf(view, viewer, one) !== (first === "friends");
  const rank = (one: Character): number =>
    (one.condition === "active" ? 0 : 4) + (isUnlikely(one) ? 2 : 0) + Number(one === viewer);
  return view
    .characters()
    .filter((one) => !taken.includes(one))
    .sort((a, b) => rank(a) - rank(b));
}

/** Those of some characters whom the chooser's player could name. */
export function inSightOf(view: View, chooser: Character, characters: readonly Character[]): Character[] {
  return characters.filter((one) => !(isHidden(one) && view.isOpen(chooser)));
}

export function isAlive({ condition }: Character): boolean {
  return condition !== "dead";
}

/** One more character for a spell or an attack to reach, if any. Unless it was paid for, nobody is suggested. */
export function pickFurther(
  game: Game,
  actor: Character,
  side: "friends" | "foes",
  candidates: readonly Character[],
  isPaid: boolean,
): Character | undefined {
  const nobody = { id: "none", label: "Nobody" };
  const seen = inSightOf(game, actor, candidates);
  const [first] = seen;
  const isLikely = isPaid && first && isOnSideOf(game, actor, first) === (side === "friends");
  const picked = pickOne(
    game,
    "target",
    actor.id,
    "Who else does it reach?",
    isLikely ? [...seen, nobody] : [nobody, ...seen],
  );
  return seen.find((one) => one === picked);
}
