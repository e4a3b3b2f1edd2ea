import { lookUp, type Rule, reject } from "../../../../engine/basics/index.js";
import { about, joined, line, modifier, type Phrase, say } from "../../../../engine/facts/index.js";
import { namePool } from "../../dice/pool.js";
import { d4, d12, type Rank } from "../../dice/ranks.js";
import type { PoolModifier } from "../../mechanics/modifiers.js";
import { harmRules, plotPointRules, poolRules, signatureRules, traitRules } from "../../reference/campaign-rules.js";
import { conjuringRules, diceRules, drainRules, sustainRules } from "../../reference/rules.js";
import { spendPlotPoints } from "../plot-points.js";
import type { CortexCharacter, CortexGame, CortexView } from "../shapes.js";
import { concentrationOf } from "../sustaining.js";
import { assetsOf } from "../traits/assets.js";
import { type Ailment, ailmentsOf } from "../traits/harm.js";
import { labelOf, largestFirst, listRated, owned, ownedName, type Rated } from "../traits/rated.js";
import {
  activate,
  checkMagic,
  flatPool,
  isMagic,
  pickTraits,
  type Trait,
  traitSets,
  type Use,
} from "../traits/traits.js";
import { isInSight } from "../visibility.js";

/** A die that joins a pool by itself. Its id is the name that leaves it out. */
export interface JoiningDie extends Rated {
  readonly modifier: PoolModifier;
}

export function joining(
  view: CortexView,
  bearer: CortexCharacter | undefined,
  die: Rated & { readonly label?: Phrase },
  rule: Rule,
  secretOf?: string,
): JoiningDie {
  const source = owned(bearer, die.label ?? labelOf(die));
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
  readonly helps: readonly JoiningDie[];
  /** What joins the opposing pool, stress and trauma aside. */
  readonly burdens: readonly JoiningDie[];
  /** The stress or trauma that joins the opposing pool, if any. */
  readonly harm: readonly JoiningDie[];
  /** The d4s that are rolled this once. */
  readonly fleeting: readonly Ailment[];
  readonly hindered: boolean;
}

interface Picks {
  readonly use: Use;
  readonly named: readonly string[];
  readonly also?: readonly string[];
  readonly hinder?: boolean;
  /** Dice in place of the sheet's. */
  readonly standIn?: readonly Rank[];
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

function withAspectAsD4(game: CortexGame, character: CortexCharacter, traits: readonly Trait[]): Trait[] {
  const aspect =
    traits.find(({ set }) => set === "Aspect") ?? reject("The pool has no Aspect to roll as a d4.", "hinder");
  game.explain(about(character, line(plotPointRules.hinder, `${aspect.id} is rolled as a d4.`)));
  return traits.map((trait) => (trait === aspect ? { ...trait, rank: d4 } : trait));
}

export function sideOf(game: CortexGame, character: CortexCharacter, picks: Picks): Side {
  const { use, named, also, hinder = false, standIn, applies } = picks;
  if (isMagic(use)) checkMagic(game, character, use);
  const picked = standIn ? [] : pickTraits(game, character, use, named, applies, also);
  payForTraits(game, character, picked);
  const traits = hinder ? withAspectAsD4(game, character, picked) : picked;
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
