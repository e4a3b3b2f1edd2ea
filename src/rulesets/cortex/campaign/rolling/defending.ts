import { AnswerError, choose, type Option, unknownName } from "../../../../dice/index.js";
import { lookUp } from "../../../../engine/basics/index.js";
import { count, type Phrase, say, sum } from "../../../../engine/facts/index.js";
import { namePool } from "../../dice/pool.js";
import type { Rank } from "../../dice/ranks.js";
import { type CortexCharacter, type CortexGame, type CortexView, hasFullSheet } from "../shapes.js";
import { listRated } from "../traits/rated.js";
import { flatPool, pickTraits, traitSets, traitsOf } from "../traits/traits.js";
import { plotPointsForSet } from "./side.js";

/** Parts the traits of a defense that is written by hand. An Aspect may well have a comma in it. */
export const betweenTraits = ";";

interface Defense {
  readonly named: readonly string[];
  /** Dice in place of the defender's own. */
  readonly standIn?: readonly Rank[];
}

/** A defense with its defaults filled in, so that the roller can no longer leave one out. */
export function priced(
  view: CortexView,
  defender: CortexCharacter,
  { named, standIn }: Defense,
): { value: Defense; dice: Phrase; price: number } {
  if (standIn || !hasFullSheet(defender)) {
    return { value: { named: [], standIn }, dice: namePool(standIn ?? flatPool(defender)), price: 0 };
  }
  const all = traitsOf(view, defender);
  const owned = (names: readonly string[]): string[] => names.filter((name) => lookUp(all, name));
  const traits = pickTraits(view, defender, "defense", owned(named), () => true);
  const price = sum(traitSets.map((set) => plotPointsForSet(traits, set)));
  const dice = say`${listRated(traits)}${price > 0 ? `, for ${count(price, "plot point")}` : ""}`;
  return { value: { named: owned(traits.map(({ id }) => id)) }, dice, price };
}

function readDefense(view: CortexView, defender: CortexCharacter, typed: string): Option<Defense> {
  const all = traitsOf(view, defender);
  const named = typed.split(betweenTraits).map((name) => name.trim());
  const stranger = named.find((name) => !lookUp(all, name));
  const names = all.map(({ id }) => id);
  if (stranger !== undefined) throw new AnswerError(unknownName("trait", stranger, names));
  const { value, dice, price } = priced(view, defender, { named });
  const { plotPoints } = defender.status;
  if (price > plotPoints)
    throw new AnswerError(`That takes ${count(price, "plot point")}, and ${defender.name} has ${plotPoints}.`);
  return { id: named.join(betweenTraits), label: dice, value };
}

function differs(one: Defense, other: Defense, defender: CortexCharacter): boolean {
  const keyOf = ({ named, standIn = flatPool(defender) }: Defense): string => JSON.stringify([named, standIn]);
  return keyOf(one) !== keyOf(other);
}

/**
 * What a defender rolls. Where somebody else plays them, what the roller has asked for is only a proposal. A player
 * always picks their own traits, and the GM is asked only if there is a proposal.
 */
export function settleDefense(
  game: CortexGame,
  roller: CortexCharacter,
  defender: CortexCharacter,
  asked: Defense,
): Defense {
  const player = game.playerOf(defender);
  const isProposed = asked.named.length > 0 || asked.standIn !== undefined;
  const hasSay = isProposed || (player !== undefined && hasFullSheet(defender));
  if (!hasSay || player === game.playerOf(roller)) return hasFullSheet(defender) ? asked : { ...asked, named: [] };

  const [usual, proposed] = [priced(game, defender, { named: [] }), priced(game, defender, asked)];
  const options: Option<Defense>[] = [{ id: "usual", label: say`As usual: ${usual.dice}`, value: usual.value }];
  if (differs(proposed.value, usual.value, defender) && proposed.price <= defender.status.plotPoints) {
    options.push({ id: "asked", label: say`As asked: ${proposed.dice}`, value: proposed.value });
    if (proposed.price === 0) options.reverse();
  }
  return game.ask(
    choose({
      id: "defend",
      by: defender.id,
      label: say`What does ${defender} defend with?`,
      options: () => options,
      byHand: (typed) => readDefense(game, defender, typed),
    }),
  );
}
