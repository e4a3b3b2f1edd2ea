import { findNamed, lookUp } from "../../../../engine/basics/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { about, type Modifier, modifier, reminder, say } from "../../../../engine/facts/index.js";
import { nameOf, type Rank, rankOf, sizes } from "../../dice/ranks.js";
import { type Circumstances, modifyPool, opposing, type PoolModifier } from "../../mechanics/setup.js";
import { signatureRules, traitRules } from "../../reference/campaign-rules.js";
import { counterspellRules, spellRules } from "../../reference/rules.js";
import type { CortexCharacter, CortexGame } from "../shapes.js";
import { putToWork } from "../spirits.js";
import { assetsOf } from "../traits/assets.js";
import { aurasOf, type Complication, complicationsOf } from "../traits/complications.js";
import { largestFirst, ownedName, type Rated } from "../traits/rated.js";
import { isMagic, traitsOf, type Use } from "../traits/traits.js";
import { type JoiningDie, joining, type Side, settleDefense, sideOf } from "./side.js";

/** The player's say in a pool. */
interface PoolInput {
  readonly with: readonly string[];
  readonly also: readonly string[];
  readonly without: readonly string[];
  readonly hinder: boolean;
  /** Read only where someone defends, so that it is otherwise reported as unused. */
  readonly defendWith?: readonly string[];
}

interface RollOptions {
  readonly use: Use;
  readonly defenders?: readonly CortexCharacter[];
  /** Dice in place of each defender's own. */
  readonly standIn?: readonly Rank[];
  /** The die that the roll works on, where that keeps it from joining a pool. */
  readonly subject?: { readonly bearer?: CortexCharacter; readonly name: string };
}

/** A roll, with all its dice gathered from the sheets and the scene. */
export interface Pools {
  readonly use: Use;
  readonly roller: Side;
  readonly defenders: readonly Side[];
  readonly defenses: readonly (readonly Rank[])[];
  readonly auras: readonly Complication[];
  readonly circumstances: Circumstances;
}

function ofSize(dice: readonly JoiningDie[], die: string): PoolModifier[] {
  return dice.filter(({ rank }) => nameOf(rank) === die).map(({ modifier }) => modifier);
}

// A counterspell takes a whole turn, so it and a roll rule each other out until the magician's next turn starts.

function hasRolled(game: CortexGame, magician: CortexCharacter): boolean {
  return ofKind("rolled", game.effectsOn(magician)).length > 0;
}

function spendTurnOnRoll(game: CortexGame, character: CortexCharacter): void {
  const { id, name, sheet } = character;
  if (ofKind("counterspell", game.effectsOwnedBy(character)).length > 0) {
    game.refuse(
      counterspellRules.counterspell,
      `${name} has spent this turn on a counterspell. Wait for their next turn, or end that effect.`,
    );
  }
  if (game.clock.round === 0 || !sheet.magic || hasRolled(game, character)) return;
  const ends = [{ at: "turn-start", of: id, count: 1 } as const];
  game.startEffect({ name: "Rolled", on: [id], ends, quiet: true, data: { kind: "rolled" } });
}

export function requireWholeTurn(game: CortexGame, magician: CortexCharacter): void {
  if (!hasRolled(game, magician)) return;
  game.refuse(
    counterspellRules.counterspell,
    `${magician.name} has already acted, and a counterspell takes a whole turn. Wait for their next one.`,
  );
}

function counterspellFor(game: CortexGame, defender: CortexCharacter): JoiningDie[] {
  const dice = ofKind("counterspell", game.effectsOn(defender)).map(({ owner, data, shown }) => {
    const die = { id: "counterspell", rank: rankOf(data.die) };
    const secretOf = shown === "hidden" ? "gm" : (owner ?? "gm");
    return joining(game, game.character(owner), die, counterspellRules.counterspell, secretOf);
  });
  return largestFirst(dice).slice(0, 1);
}

function defenseOf(game: CortexGame, { character, pool, helps }: Side, againstMagic: boolean): readonly Rank[] {
  const dice = [...helps, ...(againstMagic ? counterspellFor(game, character) : [])];
  const defense = modifyPool(pool, (die) => [...ofSize(dice, die), ...game.modifiers(character, die)]);
  const explained = defense.lineOf(traitRules.traitsInPlay, say`${character}'s defense`, [character.id]);
  if (explained.modifiers) game.explain(explained);
  return defense.pool;
}

function circumstancesOf(
  game: CortexGame,
  roller: Side,
  defenders: readonly Side[],
  place: Record<"helps" | "hinders", readonly JoiningDie[]>,
): Circumstances {
  const { character } = roller;
  const others = defenders.map((side) => side.character);
  const harm = largestFirst(defenders.flatMap((side) => side.harm)).slice(0, 1);
  const helps = [...roller.helps, ...place.helps, ...harm, ...defenders.flatMap(({ burdens }) => burdens)];
  const hinders = [...roller.harm, ...roller.burdens, ...place.hinders];
  const tables = (on: string): Modifier[] => game.modifiers(character, on);
  const inSteps = (one: PoolModifier, size: Rank): PoolModifier => ({
    ...one,
    ...modifier(traitRules.fixedDifficulty, one.source, one.amount * size),
  });
  const modifiers: Record<string, PoolModifier[]> = {};
  const steps = hinders.map((die) => inSteps(die.modifier, die.rank));
  for (const size of sizes) {
    const die = nameOf(size);
    const exposed = others.flatMap((other) =>
      game.modifiers(other, opposing + die).map((one) => ({ ...one, secretOf: other.id })),
    );
    modifiers[die] = [...ofSize(helps, die), ...tables(die), ...exposed];
    modifiers[opposing + die] = [...ofSize(hinders, die), ...tables(opposing + die)];
    steps.push(...tables(opposing + die).map((one) => inSteps(one, size)));
  }
  return {
    participants: {
      roller: character.id,
      defenders: others.map(({ id }) => id),
      plotPoints: character.status.plotPoints,
      isShared: [character, ...others].some((one) => game.playerOf(one) !== undefined),
      inCampaign: true,
    },
    modifiers: { ...modifiers, difficulty: [...steps, ...tables("difficulty")] },
    inPlay: [...helps, ...hinders, ...defenders.flatMap((side) => side.helps)].map(({ id }) => id),
  };
}

function trackedAuras(game: CortexGame, tracker: CortexCharacter, named: readonly string[]): Complication[] {
  const all = aurasOf(game);
  const auras = [...new Set(named.flatMap((typed) => lookUp(all, typed) ?? []))];
  if (auras.length > 0 && !tracker.sheet.magic && tracker.sheet.kind !== "spirit") {
    game.refuse(traitRules.astralPerception, `${tracker.name} has no Astral Perception, and cannot use an Aura.`);
  }
  return auras;
}

function remindOfFoci(game: CortexGame, seeker: CortexCharacter, sought: CortexCharacter): void {
  const foci = sought.status.activeFoci.join(", ");
  if (!foci) return;
  const easier = say`${sought} is easier to find and target astrally, by an active focus: ${foci}.`;
  game.explain(about([seeker, sought], reminder(signatureRules.foci, easier)));
}

export function gatherPools(game: CortexGame, character: CortexCharacter, input: PoolInput, terms: RollOptions): Pools {
  const { use, defenders: opponents = [], standIn, subject } = terms;
  const offered: Rated[] = [];
  const appliesTo =
    (bearer?: CortexCharacter) =>
    (die: Rated): boolean => {
      const named = { ...die, name: ownedName(bearer, die.id) };
      offered.push(named);
      const isSubject = subject?.name === die.id && subject.bearer === bearer;
      return !isSubject && !input.without.some((typed) => lookUp([named], typed));
    };
  spendTurnOnRoll(game, character);
  putToWork(game, character);
  const traits = traitsOf(game, character);
  const others = [...input.with, ...input.also].filter((typed) => !lookUp(traits, typed));
  const auras = trackedAuras(game, character, others);
  const isTrait = (typed: string): boolean => !lookUp(auras, typed);
  const [named, also] = [input.with.filter(isTrait), input.also.filter(isTrait)];
  const roller = sideOf(game, character, { use, named, also, hinder: input.hinder, applies: appliesTo(character) });
  const defenders = opponents.map((one) =>
    sideOf(game, one, {
      use: "defense",
      ...settleDefense(game, character, one, { named: input.defendWith ?? [], standIn }),
      applies: appliesTo(one),
    }),
  );
  const onPlace = (dice: readonly Rated[]): JoiningDie[] =>
    dice.filter(appliesTo()).map((die) => joining(game, undefined, die, traitRules.traitsInPlay));
  const place = {
    helps: [
      ...onPlace(assetsOf(game)),
      ...auras.map((aura) => joining(game, undefined, aura, spellRules.spellComplications)),
    ],
    hinders: onPlace(complicationsOf(game)),
  };
  for (const typed of input.without) findNamed("trait in this roll", offered, typed, "without");

  const byMagic = isMagic(use) || character.sheet.kind === "spirit";
  const tracked = auras.flatMap(({ effect }) => game.character(effect.owner) ?? []);
  for (const sought of [...tracked, ...(byMagic ? opponents : [])]) remindOfFoci(game, character, sought);
  return {
    use,
    roller,
    defenders,
    defenses: defenders.map((side) => defenseOf(game, side, byMagic)),
    auras,
    circumstances: circumstancesOf(game, roller, defenders, place),
  };
}
