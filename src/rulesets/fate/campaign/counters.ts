import { choose } from "../../../dice/index.js";
import { consent } from "../../../engine/actions/index.js";
import { findNamed } from "../../../engine/basics/index.js";
import { type Phrase, say } from "../../../engine/facts/index.js";
import { requireActive, requireMagician } from "./planes.js";
import type { Opponent } from "./rolling.js";
import type { FateCharacter, FateGame } from "./shapes.js";
import { defenseOf, magicOf, traditionOf } from "./traits.js";

function canCounter(character: FateCharacter): boolean {
  return traditionOf(character) !== undefined && character.condition === "active";
}

function onePerPlayer(game: FateGame, all: readonly FateCharacter[]): FateCharacter[] {
  return all.filter((character) => all.find((one) => game.playerOf(one) === game.playerOf(character)) === character);
}

function askDefense(
  game: FateGame,
  magician: FateCharacter,
  instead: Phrase,
  policy: string,
  isBetter = true,
): boolean {
  const counter = { id: "counter", label: "Counter with Sorcery, at the risk of drain", value: true };
  const resist = { id: "resist", label: instead, value: false };
  return game.ask(
    choose({
      id: "defense",
      by: magician.id,
      label: say`${magician}'s defense`,
      options: () => [counter, resist],
      policy: { name: policy, pick: () => (isBetter ? counter : resist) },
    }),
  );
}

/** The command says who opposes with Sorcery, unless that is another person's to decide. */
export function agreesToOppose(game: FateGame, caster: FateCharacter, magician: FateCharacter): boolean {
  if (game.playerOf(magician) === game.playerOf(caster)) return true;
  return askDefense(game, magician, "Stay out of it", "as the command says");
}

export function namedCounter(game: FateGame, caster: FateCharacter, typed: string): FateCharacter | undefined {
  const magician = findNamed("character", game.characters(), typed, "counter");
  // A refusal would tell a player who among the GM's is no magician.
  if (game.playerOf(caster) && game.isKeptFrom(caster, magician) && !canCounter(magician)) return undefined;
  requireMagician(game, magician, "counter a spell");
  requireActive(game, magician);
  return agreesToOppose(game, caster, magician) ? magician : undefined;
}

/** A magician among the targets may answer with Sorcery, in place of the usual defense. Each person is asked once. */
export function askCounter(
  game: FateGame,
  targets: readonly FateCharacter[],
  { character: best, skill }: Opponent,
): FateCharacter | undefined {
  return onePerPlayer(game, targets.filter(canCounter)).find((magician) => {
    const usual = game.isKeptFrom(magician, best) ? magician : best;
    const isBetter = magicOf(magician).sorcery >= (defenseOf(usual, skill) ?? 0);
    const instead = usual === best ? say`${best}'s ${skill}` : "the best defender";
    return askDefense(game, magician, say`Leave it to ${instead}`, "the higher skill", isBetter);
  });
}

/** Whether a number that was typed stands in for the targets' defense. A player needs the word of whoever plays them. */
export function waivesDefense(game: FateGame, actor: FateCharacter, targets: readonly FateCharacter[]): boolean {
  const player = game.playerOf(actor);
  const yes = { id: "accept", label: "Let it stand, with no roll to defend" };
  const no = { id: "defend", label: "Roll to defend" };
  const others = targets.filter((target) => player !== undefined && game.playerOf(target) !== player);
  return onePerPlayer(game, others).every((target) => {
    const label = say`${actor} gives a set number in place of ${target}'s defense`;
    return game.ask(consent({ id: "set-defense", by: target.id, label, yes, no }));
  });
}
