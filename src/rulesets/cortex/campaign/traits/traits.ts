import { findNamed, LeylineError, lookUp } from "../../../../engine/basics/index.js";
import { about, line } from "../../../../engine/facts/index.js";
import { keyIn } from "../../../../engine/fields/index.js";
import { spiritDice } from "../../actions/conjure.js";
import { parsePool } from "../../dice/pool.js";
import { d4, d12, noDie, pastD12, type Rank, type RankName, rankOf } from "../../dice/ranks.js";
import { poolRules, signatureRules } from "../../reference/campaign-rules.js";
import { diceRules, switches } from "../../reference/rules.js";
import { type CortexCharacter, type CortexGame, type CortexView, hasFullSheet } from "../shapes.js";
import { assetsOf } from "./assets.js";
import { largestFirst, type Rated } from "./rated.js";

type SignatureAsset = Rated & CortexCharacter["sheet"]["signatureAssets"][string];

export function signatureAssetsOf({ sheet }: CortexCharacter): SignatureAsset[] {
  return Object.entries(sheet.signatureAssets).map(([id, asset]) => ({ id, rank: rankOf(asset.die), ...asset }));
}

export function fociOf(character: CortexCharacter): SignatureAsset[] {
  return signatureAssetsOf(character).filter(({ type }) => type === "focus");
}

/** Readies a Signature Asset for use, which matters only to a focus. */
export function activate(game: CortexGame, bearer: CortexCharacter, { id, type, unbound }: SignatureAsset): void {
  const { name, status } = bearer;
  if (type !== "focus" || status.activeFoci.includes(id)) return;
  if (unbound) game.refuse(signatureRules.foci, `${name} has not bound ${id}, and cannot use it.`);
  status.activeFoci.push(id);
  game.explain(
    about(bearer, line(signatureRules.activeFoci, `${id} becomes active, and shows astrally until it is put away.`)),
  );
}

/** In the order that a pool lists them. */
export const traitSets = ["Approach", "skill", "Aspect", "specialization", "Signature Asset", "asset"] as const;

export interface Trait extends Rated {
  readonly set: (typeof traitSets)[number];
  readonly signature?: SignatureAsset;
}

type MagicSkill = "Sorcery" | "Conjuration";

/** What a pool is for. */
export type Use = MagicSkill | "attack" | "defense" | "test";

export function isMagic(use: Use): use is MagicSkill {
  return use === "Sorcery" || use === "Conjuration";
}

function unset({ name }: CortexCharacter, what: string, example: string): LeylineError {
  return new LeylineError("missing-value", `${name} has no ${what}. Edit their sheet to add one, such as ${example}.`);
}

function inSet(set: Trait["set"], dice: Readonly<Record<string, RankName>>): Trait[] {
  return Object.entries(dice).map(([id, die]) => ({ id, set, rank: rankOf(die) }));
}

/** Every die that a character can name. */
export function traitsOf(view: CortexView, character: CortexCharacter): Trait[] {
  const { sheet } = character;
  return [
    ...inSet("Approach", sheet.approaches),
    ...inSet("skill", sheet.skills),
    ...inSet("Aspect", { ...sheet.aspects, ...(sheet.magic && { Magic: sheet.magic }) }),
    ...inSet("specialization", sheet.specializations),
    ...signatureAssetsOf(character).map(
      (signature): Trait => ({ id: signature.id, rank: signature.rank, set: "Signature Asset", signature }),
    ),
    ...assetsOf(view, character).map((asset): Trait => ({ ...asset, set: "asset" })),
  ];
}

export function checkMagic(game: CortexGame, { name, sheet }: CortexCharacter, skill: MagicSkill): void {
  if (!sheet.magic) game.refuse(diceRules.magicAspect, `${name} has no Magic aspect, and cannot use ${skill}.`);
  if (!keyIn(sheet.skills, skill)) game.refuse(poolRules.magicSkills, `${name} has no ${skill} among their skills.`);
}

/** The skill and the Magic aspect, which no magic goes without. One that the sheet lacks is a d4. */
export function magicTraits({ sheet }: CortexCharacter, skill: MagicSkill): [Trait, Trait] {
  const key = keyIn(sheet.skills, skill);
  return [
    { id: key ?? skill, set: "skill", rank: rankOf(sheet.skills[key ?? skill] ?? "d4") },
    { id: "Magic", set: "Aspect", rank: rankOf(sheet.magic ?? "d4") },
  ];
}

/** The dice of an extra or a spirit, which stand for all the traits that they lack. */
export function flatPool(character: CortexCharacter): Rank[] {
  const { kind, pool, force } = character.sheet;
  if (hasFullSheet(character)) return [];
  if (kind === "spirit" && force) return new Array<Rank>(spiritDice).fill(rankOf(force));
  if (kind === "extra" && pool) return parsePool(pool);
  throw kind === "spirit" ? unset(character, "Force", "d8") : unset(character, "pool", "3d6");
}

/** The largest stress die that a character can bear and stay in action. */
export function stressLimit(view: CortexView, { sheet }: CortexCharacter): Rank {
  // The switch is named in the working once it is read, so reading it for extras alone would tell who is one.
  const extrasLast = view.isOn(switches.toughExtras);
  return sheet.kind === "extra" && sheet.pool && !extrasLast ? Math.max(...parsePool(sheet.pool)) : d12;
}

export function isPastLimit(view: CortexView, character: CortexCharacter): boolean {
  const stress = rankOf(character.status.stress);
  return stress !== noDie && stress > stressLimit(view, character);
}

/** An extra who is in action despite their stress, as one whom the GM has revived, falls to the next hit. */
export function isStressedOut(view: CortexView, character: CortexCharacter): boolean {
  return character.condition === "active" ? rankOf(character.status.stress) === pastD12 : isPastLimit(view, character);
}

const noSkill: Trait = { id: "no skill", set: "skill", rank: d4 };

export function isWeapon({ signature }: Trait): boolean {
  return signature?.skill !== undefined;
}

/** The weapon and the skill of an attack, each following from the other. The first list that has either decides. */
function armsOf(all: readonly Trait[], ...lists: (readonly Trait[])[]): Trait[] {
  const chosen = lists.find((traits) => traits.some(({ set, signature }) => set === "skill" || signature)) ?? [];
  const skill = chosen.find(({ set }) => set === "skill");
  const held = chosen.find(({ signature }) => signature);
  const skills = all.filter(({ set }) => set === "skill");
  const [best] = (held ? [held] : all)
    .filter(isWeapon)
    .map((weapon) => ({ weapon, own: lookUp(skills, weapon.signature?.skill ?? "") }))
    .filter(({ own }) => !skill || own === skill)
    .map(({ weapon, own = noSkill }) => ({ weapon, own, worth: weapon.rank + own.rank }))
    .sort((one, other) => other.worth - one.worth);
  if (!best) return [];
  // The pool of an extra stands for all their skills.
  return best.own === noSkill && !all.some(({ set }) => set === "Approach") ? [best.weapon] : [best.weapon, best.own];
}

function fallbacks(character: CortexCharacter, all: readonly Trait[], use: Use): Trait[] {
  const best = (fits: (trait: Trait) => boolean): Trait[] => largestFirst(all.filter(fits)).slice(0, 1);
  const armor = use === "defense" ? best(({ signature }) => signature?.armor === true) : [];
  if (!hasFullSheet(character)) return armor;
  const approach = best(({ set }) => set === "Approach");
  if (approach.length === 0) throw unset(character, "Approach", "Daring d8");
  const aidsMagic = ({ signature }: Trait): boolean =>
    signature?.type === "initiation" || (signature?.type === "focus" && !signature.sustains && !signature.unbound);
  if (isMagic(use)) return [...approach, ...best(aidsMagic)];
  const aspect = best(({ set, id }) => set === "Aspect" && Object.hasOwn(character.sheet.aspects, id));
  return [...approach, noSkill, ...aspect, ...armor];
}

/**
 * The traits that are named, with a default for each set that they leave open, and then those in `also`. `applies` can
 * turn a default down.
 */
export function pickTraits(
  view: CortexView,
  character: CortexCharacter,
  use: Use,
  named: readonly string[],
  applies: (trait: Rated) => boolean,
  also: readonly string[] = [],
): Trait[] {
  const all = traitsOf(view, character);
  const field = use === "defense" ? "defendWith" : "with";
  const usual = (use === "attack" || use === "defense" ? character.sheet[use] : []).flatMap(
    (typed) => lookUp(all, typed) ?? [],
  );
  const picked = [
    ...(isMagic(use) ? magicTraits(character, use) : []),
    ...named.map((typed) => findNamed("trait", all, typed, field)),
  ];
  const arms =
    use === "attack"
      ? armsOf(
          all.filter((trait) => !isWeapon(trait) || applies(trait)),
          picked,
          usual,
        )
      : [];
  for (const trait of [...arms, ...usual, ...fallbacks(character, all, use)]) {
    const isOpen = trait.set === "asset" || !picked.some(({ set }) => set === trait.set);
    if (isOpen && applies(trait)) picked.push(trait);
  }
  picked.push(...also.map((typed) => findNamed("trait", all, typed, "also")));
  return picked
    .filter((trait, index) => picked.findIndex(({ id, set }) => id === trait.id && set === trait.set) === index)
    .sort((a, b) => traitSets.indexOf(a.set) - traitSets.indexOf(b.set));
}
