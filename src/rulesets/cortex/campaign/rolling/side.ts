import { AnswerError, choose, type Option, unknownName } from "../../../../dice/index.js";
import { lookUp, type Rule, reject } from "../../../../engine/basics/index.js";
import { about, count, joined, line, modifier, type Phrase, say, sum } from "../../../../engine/facts/index.js";
import { namePool } from "../../dice/pool.js";
import { d4, d12, type Rank } from "../../dice/ranks.js";
import type { PoolModifier } from "../../mechanics/setup.js";
import { harmRules, plotPointRules, poolRules, signatureRules, traitRules } from "../../reference/campaign-rules.js";
import { conjuringRules, diceRules, drainRules, sustainRules } from "../../reference/rules.js";
import { spendPlotPoints } from "../plot-points.js";
import { type CortexCharacter, type CortexGame, type CortexView, hasFullSheet } from "../shapes.js";
import { concentrationOf } from "../sustaining.js";
import { assetsOf } from "../traits/assets.js";
import { type Ailment, ailmentsOf } from "../traits/harm.js";
import { isInSight, labelOf, largestFirst, listRated, owned, ownedName, type Rated } from "../traits/rated.js";
import type { Trait, Use } from "../traits/traits.js";
import {
  activate,
  checkMagic,
  flatPool,
  isMagic,
  isWeapon,
  pickTraits,
  traitSets,
  traitsOf,
} from "../traits/traits.js";

/** A die that joins a pool by itself. Its id is the name that leaves it out. */
export interface JoiningDie extends Rated {
  readonly modifier: PoolModifier;
}

export function joining(
  view: CortexView,
  bearer: CortexCharacter | undefined,
  die: Rated,
  rule: Rule,
  secretOf?: string,
): JoiningDie {
  const source = owned(bearer, labelOf(die));
  return {
    id: ownedName(bearer, die.id),
    rank: Math.min(d12, die.rank),
    modifier: { ...modifier(rule, source, 1), secretOf: isInSight(view, die.effect) ? secretOf : "gm" },
  };
}

/** One character's part in a roll. */
export interface Side {
  readonly character: CortexCharacter;
  /** The dice from the sheet. */
  readonly pool: readonly Rank[];
  /** The name of the weapon among them. */
  readonly weapon?: string;
  readonly helps: readonly JoiningDie[];
  /** What joins the opposing pool, stress and trauma aside. */
  readonly burdens: readonly JoiningDie[];
  /** The stress or trauma that joins the opposing pool, if any. */
  readonly harm: readonly JoiningDie[];
  /** The d4s that are rolled this once. */
  readonly fleeting: readonly Ailment[];
  readonly hindered: boolean;
}

interface Picks extends Defense {
  readonly use: Use;
  readonly also?: readonly string[];
  readonly hinder?: boolean;
  applies(die: Rated): boolean;
}

const magicPools = { Sorcery: diceRules.sorceryPool, Conjuration: conjuringRules.conjuring };

/** What it costs to roll more than one die of a set. */
export function plotPointsForSet(traits: readonly Trait[], set: Trait["set"]): number {
  return set === "asset" ? 0 : Math.max(0, traits.filter((trait) => trait.set === set).length - 1);
}

function payForTraits(game: CortexGame, character: CortexCharacter, traits: readonly Trait[]): void {
  const signatures = traits.flatMap(({ signature }) => signature ?? []);
  if (signatures.filter(({ type }) => type !== "initiation").length > 1) {
    const named = signatures.map(({ id }) => id).join(" and ");
    game.refuse(diceRules.poolTraits, `${named} cannot share a pool. Only initiation joins another Signature Asset.`);
  }
  for (const set of traitSets) {
    const rule = set === "Signature Asset" ? signatureRules.initiation : poolRules.oneOfEachSet;
    spendPlotPoints(game, character, plotPointsForSet(traits, set), rule, `another ${set}`);
  }
  for (const signature of signatures) activate(game, character, signature);
}

export function sideOf(game: CortexGame, character: CortexCharacter, picks: Picks): Side {
  const { use, named, also, hinder = false, standIn, applies } = picks;
  if (isMagic(use)) checkMagic(game, character, use);
  const picked = standIn ? [] : pickTraits(game, character, use, named, applies, also);
  payForTraits(game, character, picked);
  const hindered =
    hinder &&
    (picked.find(({ set }) => set === "Aspect") ?? reject("The pool has no Aspect to roll as a d4.", "hinder"));
  if (hindered) game.explain(about(character, line(plotPointRules.hinder, `${hindered.id} is rolled as a d4.`)));
  const traits = picked.map((trait) => (trait === hindered ? { ...trait, rank: d4 } : trait));
  const flat = standIn ?? flatPool(character);
  const listed = joined([flat.length > 0 ? namePool(flat) : "", listRated(traits)].filter(Boolean), ", ");
  const rule = isMagic(use) ? magicPools[use] : flat.length > 0 ? poolRules.extras : poolRules.defaultPool;
  game.explain(
    about(character, line(rule, say`${character} ${use === "defense" ? "defends with" : "rolls"} ${listed}.`)),
  );

  const own = (die: Rated, by: Rule): JoiningDie => joining(game, character, die, by);
  // Anyone can see a complication, but not how hurt or distracted a defender is.
  const inward = (die: Rated, by: Rule): JoiningDie =>
    joining(game, character, die, by, use === "defense" ? character.id : undefined);
  const assets = assetsOf(game, character).filter(
    (asset) => asset.effect && !lookUp(traits, asset.id) && applies(asset),
  );
  const ailments = ailmentsOf(game, character).filter(applies);
  const fleeting = ailments.filter(({ kind, rank }) => rank === d4 && kind !== "trauma");
  const lasting = largestFirst(ailments.filter((one) => !fleeting.includes(one)));
  return {
    character,
    pool: [...flat, ...traits.map(({ rank }) => rank)],
    weapon: traits.find(isWeapon)?.id,
    helps: [
      ...assets.map((asset) => own(asset, traitRules.traitsInPlay)),
      ...fleeting.map((one) => own(one, one.kind === "stress" ? drainRules.d4Stress : traitRules.d4Complication)),
    ],
    burdens: [
      ...lasting.filter(({ kind }) => kind === "complication").map((one) => own(one, traitRules.complications)),
      ...concentrationOf(game, character).map((one) => inward(one, sustainRules.concentrationTerms)),
    ],
    harm: lasting
      .filter(({ kind }) => kind !== "complication")
      .slice(0, 1)
      .map((one) => inward(one, one.kind === "stress" ? harmRules.stressOpposes : harmRules.traumaOpposes)),
    fleeting,
    hindered: hinder,
  };
}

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
    const worn = standIn ? [] : pickTraits(view, defender, "defense", [], () => true).map(({ rank }) => rank);
    return { value: { named: [], standIn }, dice: namePool(standIn ?? [...flatPool(defender), ...worn]), price: 0 };
  }
  const all = traitsOf(view, defender);
  const known = (names: readonly string[]): string[] => names.filter((name) => lookUp(all, name));
  const traits = pickTraits(view, defender, "defense", known(named), () => true);
  const price = sum(traitSets.map((set) => plotPointsForSet(traits, set)));
  const dice = say`${listRated(traits)}${price > 0 ? `, for ${count(price, "plot point")}` : ""}`;
  return { value: { named: known(traits.map(({ id }) => id)) }, dice, price };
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
  const keyOf = ({ named, standIn = flatPool(defender) }: Defense): string => JSON.stringify([named, standIn]);
  if (keyOf(proposed.value) !== keyOf(usual.value) && proposed.price <= defender.status.plotPoints) {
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
