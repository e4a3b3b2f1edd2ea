import { inFull } from "../../../../dice/phrase.js";
import { findNamed, lookUp } from "../../../../engine/basics/names.js";
import { ofKind } from "../../../../engine/campaigns/game.js";
import { about } from "../../../../engine/facts/facts.js";
import { type Modifier, modifier, reminder } from "../../../../engine/facts/working.js";
import { nameOf, type Rank, rankOf, sizes } from "../../dice/ranks.js";
import type { Seat } from "../../mechanics/outcome.js";
import { adjusted, opposing } from "../../mechanics/setup.js";
import { signatureRules, traitRules } from "../../reference/campaign-rules.js";
import { counterspellRules, spellRules } from "../../reference/rules.js";
import type { CortexCharacter, CortexGame } from "../shapes.js";
import { putToWork } from "../spirits.js";
import { assetsOf } from "../traits/assets.js";
import { aurasOf, type Complication, complicationsOf } from "../traits/complications.js";
import { largestFirst, ownedName, type Rated } from "../traits/rated.js";
import { isMagic, traitsOf, type Use } from "../traits/traits.js";
import { isInSight, isUnseen, playerOf } from "../visibility.js";
import { settleDefense } from "./defending.js";
import { type Joining, type Side, sideOf } from "./side.js";
import { spendTurnOnRoll } from "./turns.js";

/** The player's say in a pool. */
interface PoolInput {
  readonly with: readonly string[];
  readonly also: readonly string[];
  readonly without: readonly string[];
  readonly hinder: boolean;
}

interface Terms {
  readonly use: Use;
  readonly defenders?: readonly CortexCharacter[];
  readonly defendWith?: readonly string[];
  /** Dice in place of each defender's own. */
  readonly standIn?: readonly Rank[];
  /** The die that the roll works on, where that keeps it from joining a pool. */
  readonly subject?: { readonly bearer?: CortexCharacter; readonly name: string };
}

/** A roll, with all its dice gathered from the sheets and the scene. */
export interface Bout {
  readonly use: Use;
  readonly roller: Side;
  readonly defenders: readonly Side[];
  readonly defenses: readonly (readonly Rank[])[];
  /** By `adjustable` number. */
  readonly modifiers: Readonly<Record<string, readonly Modifier[]>>;
  readonly auras: readonly Complication[];
  readonly seat: Seat;
}

function oneEach(dice: readonly Joining[], size: Rank): Modifier[] {
  return dice.filter(({ rank }) => rank === size).map(({ id, rule }) => modifier(rule, id, 1));
}

function counterspellFor(game: CortexGame, defender: CortexCharacter): (Joining & { readonly lender: string })[] {
  const dice = ofKind("counterspell", game.effectsOn(defender)).map(({ owner, data }) => ({
    id: ownedName(game.character(owner), "counterspell"),
    lender: owner ?? "gm",
    rank: rankOf(data.die),
    rule: counterspellRules.counterspell,
  }));
  return largestFirst(dice).slice(0, 1);
}

function defenseOf(game: CortexGame, { character, pool, helps }: Side, againstMagic: boolean): readonly Rank[] {
  const lent = againstMagic ? counterspellFor(game, character) : [];
  const joining = [...helps, ...lent];
  const found = new Map<string, Modifier[]>(
    sizes.map((size) => [nameOf(size), [...oneEach(joining, size), ...game.modifiers(character, nameOf(size))]]),
  );
  const defense = adjusted(pool, "", { adjustments: (die) => found.get(die) ?? [] });
  const label = `${character.name}'s defense`;
  const explained = defense.lineOf(traitRules.traitsInPlay, label);
  const own = about(
    character,
    defense.veiled(
      label,
      lent.map(({ id }) => id),
    ),
  );
  if (explained.modifiers) game.explain(about([character, ...lent.map(({ lender }) => lender)], explained, own));
  return defense.pool;
}

function modifiersOf(
  game: CortexGame,
  roller: Side,
  defenders: readonly Side[],
  place: Record<"helps" | "hinders", readonly Joining[]>,
): Bout["modifiers"] {
  const harm = largestFirst(defenders.flatMap((side) => side.harm)).slice(0, 1);
  const helps = [...roller.helps, ...place.helps, ...harm, ...defenders.flatMap(({ burdens }) => burdens)];
  const hinders = [...roller.harm, ...roller.burdens, ...place.hinders];
  const tables = (on: string): Modifier[] => game.modifiers(roller.character, on);
  const modifiers: Record<string, Modifier[]> = {};
  const steps = hinders.map(({ id, rank }) => modifier(traitRules.fixedDifficulty, id, rank));
  for (const size of sizes) {
    const die = nameOf(size);
    const exposed = defenders.flatMap(({ character }) => game.modifiers(character, opposing + die));
    modifiers[die] = [...oneEach(helps, size), ...tables(die), ...exposed];
    modifiers[opposing + die] = [...oneEach(hinders, size), ...tables(opposing + die)];
    steps.push(
      ...tables(opposing + die).map(({ source, amount }) =>
        modifier(traitRules.fixedDifficulty, source, amount * size),
      ),
    );
  }
  return { ...modifiers, difficulty: [...steps, ...tables("difficulty")] };
}

/** The sources of all that a defender adds to the roller's pool, but for the complications that anyone can see. */
function telltalesOf(game: CortexGame, { character, harm, burdens }: Side): string[] {
  const seen = complicationsOf(game, character)
    .filter(({ effect }) => isInSight(game, effect))
    .map(({ id }) => ownedName(character, id));
  const exposing = sizes.flatMap((size) => game.modifiers(character, opposing + nameOf(size)));
  const sources = [...[...harm, ...burdens].map(({ id }) => id), ...exposing.map(({ source }) => inFull(source))];
  return sources.filter((source) => !seen.includes(source));
}

function trackedAuras(game: CortexGame, tracker: CortexCharacter, named: readonly string[]): Complication[] {
  const all = aurasOf(game);
  const auras = [...new Set(named.flatMap((typed) => lookUp(all, typed) ?? []))];
  if (auras.length > 0 && !tracker.sheet.magic && tracker.sheet.kind !== "spirit") {
    game.refuse(traitRules.astralPerception, `${tracker.name} has no Astral Perception, and cannot use an Aura.`);
  }
  return auras;
}

function remindOfFoci(game: CortexGame, seeker: CortexCharacter, { id, name, status }: CortexCharacter): void {
  if (status.activeFoci.length === 0) return;
  const foci = status.activeFoci.join(", ");
  game.explain(
    about(
      [seeker, id],
      reminder(signatureRules.foci, `${name} is easier to find and target astrally, by an active focus: ${foci}.`),
    ),
  );
}

export function openBout(game: CortexGame, character: CortexCharacter, input: PoolInput, terms: Terms): Bout {
  const { use, defendWith = [], standIn, subject } = terms;
  const offered: Rated[] = [];
  const appliesTo =
    (bearer?: CortexCharacter) =>
    (die: Rated): boolean => {
      const owned = { ...die, name: ownedName(bearer, die.id) };
      offered.push(owned);
      const isSubject = subject?.name === die.id && subject.bearer === bearer;
      return !isSubject && !input.without.some((typed) => lookUp([owned], typed));
    };
  spendTurnOnRoll(game, character);
  putToWork(game, character);
  const traits = traitsOf(game, character);
  const auras = trackedAuras(
    game,
    character,
    [...input.with, ...input.also].filter((typed) => !lookUp(traits, typed)),
  );
  const isTrait = (typed: string): boolean => !lookUp(auras, typed);
  const [named, also] = [input.with.filter(isTrait), input.also.filter(isTrait)];
  const roller = sideOf(game, character, { use, named, also, hinder: input.hinder, applies: appliesTo(character) });
  const defenders = (terms.defenders ?? []).map((one) =>
    sideOf(game, one, {
      use: "defense",
      ...settleDefense(game, character, one, { named: defendWith, standIn }),
      applies: appliesTo(one),
    }),
  );
  const onPlace = (dice: readonly Rated[]): Joining[] =>
    dice.filter(appliesTo()).map(({ id, rank }) => ({ id, rank, rule: traitRules.traitsInPlay }));
  const place = {
    helps: [
      ...onPlace(assetsOf(game)),
      ...auras.map(({ id, rank }) => ({ id, rank, rule: spellRules.spellComplications })),
    ],
    hinders: onPlace(complicationsOf(game)),
  };
  for (const typed of input.without) findNamed("trait in this roll", offered, typed, "without");

  const byMagic = isMagic(use) || character.sheet.kind === "spirit";
  const tracked = auras.flatMap(({ effect }) => game.character(effect.owner) ?? []);
  for (const sought of [...tracked, ...(byMagic ? (terms.defenders ?? []) : [])]) remindOfFoci(game, character, sought);
  return {
    use,
    roller,
    defenders,
    defenses: defenders.map((side) => defenseOf(game, side, byMagic)),
    modifiers: modifiersOf(game, roller, defenders, place),
    auras,
    seat: {
      roller: character.id,
      defenders: defenders.map((side) => side.character.id),
      plotPoints: character.status.plotPoints,
      isShared: [roller, ...defenders].some((side) => playerOf(game, side.character) !== undefined),
      telltales: defenders.flatMap((side) => telltalesOf(game, side)),
      unseen: [...place.helps, ...place.hinders].map(({ id }) => id).filter((id) => isUnseen(game, id)),
    },
  };
}
