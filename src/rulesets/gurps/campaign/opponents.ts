import { findNamed, reject } from "../../../engine/basics/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { about, modifier, say, sum, sumLine, warning } from "../../../engine/facts/index.js";
import type { Spell } from "../content/spells.js";
import { sustainingModifiers } from "../mechanics/caster.js";
import type { DamageTypeId } from "../mechanics/damage.js";
import type { Opponent } from "../mechanics/opponent.js";
import { type Defender, defenderStats } from "../mechanics/spell/defenders.js";
import type { SpellResult } from "../mechanics/spell/spell-result.js";
import { type StatLine, statLines } from "../mechanics/spell/stat-line.js";
import type { Target } from "../mechanics/spell/targets.js";
import { harmRules } from "../reference/campaign-rules.js";
import { casterRules, defenseRules, drainRules, effectRules } from "../reference/rules.js";
import { type Focus, nextTurnOf, pickFocus, spendFocus } from "./foci.js";
import { checkTrack, isStunned, stunPenalty } from "./harm.js";
import { freePowerFocus, sustainedBy } from "./magician.js";
import type { GurpsGame, GurpsView, Person } from "./shapes.js";
import { isHostile } from "./spellbook.js";
import {
  bestSpecialty,
  drOf,
  drTerms,
  lacking,
  magicOf,
  rollerOf,
  shiftsOn,
  spendKarma,
  traitNames,
  traitOf,
} from "./traits.js";

const namedStats = { range: defenderStats.range, modifier: defenderStats.modifier };

type Written = StatLine<typeof namedStats>;

export const defendersField = statLines("defender", 10, namedStats, {
  help: 'A character who uses Spell Defense. Add yards to the one protected or a modifier as in "shaman range=10 modifier=-1".',
  placeholder: "CHARACTER",
  examples: ["shaman", "rival range=10"],
});

interface DefendingMage extends Defender {
  readonly person: Person;
  readonly focus?: Focus;
}

export interface Incoming {
  readonly caster: Person;
  readonly spell: Spell;
  readonly targets: readonly Person[];
}

export function possibleDefenders(view: GurpsView, caster?: Person): Person[] {
  return view.characters().filter(({ id, sheet }) => id !== caster?.id && Object.keys(sheet.sorcery).length > 0);
}

/** How many people a defender has protected this turn, and the ids of those who are characters. */
function protectedBy(view: GurpsView, defender: Person): { count: number; ids: string[] } {
  const records = ofKind("protected", view.effectsOn(defender)).map(({ data }) => data);
  return { count: sum(records.map(({ targets }) => targets)), ids: records.flatMap(({ people = [] }) => people) };
}

/** Explains a DR that has more to it than armor. */
export function explainDr(game: GurpsGame, person: Person, type?: DamageTypeId): void {
  const [worn, ...others] = drTerms(game, person, type);
  if (worn && others.some(({ amount }) => amount !== 0)) {
    game.explain(about(person, sumLine(effectRules.damageOrder, say`DR (${person})`, [worn, ...others])));
  }
}

function opponentOf(view: GurpsView, caster: Person, person: Person): Omit<Opponent, "modifiers"> {
  return { ...rollerOf(person), casterIsSecret: view.isKeptFrom(person, caster) };
}

export function targetOf(game: GurpsGame, caster: Person, spell: Spell, person: Person, type?: DamageTypeId): Target {
  const { name, sheet, status } = person;
  if (spell.damage) checkTrack(person, spell.stun ? "fatigue" : "injury");
  if (spell.damage && spell.type === "physical") explainDr(game, person, type);
  if (spell.effect?.kind === "healing") {
    if (person.condition === "dead") reject(`${name} is dead, and past healing.`, "at");
    if (status.injury === 0) reject(`${name} has no injury to heal.`, "at");
  }
  return {
    ...opponentOf(game, caster, person),
    ...((!isHostile(spell) || person === caster) && { karma: 0 }),
    modifiers: [...shiftsOn(game, person, "will"), ...game.modifiers(person, "resist")],
    stats: {
      will: traitOf(person, "will"),
      ht: traitOf(person, "ht"),
      dr: drOf(game, person, type),
      magicResistance: sheet.magicResistance,
      essenceLoss: sheet.essenceLoss,
      injury: status.injury || undefined,
    },
    isCaster: person === caster,
    lacks: (stat, why) => lacking(person, traitNames[stat], stat, why),
  };
}

function defenseBy(game: GurpsGame, attack: Incoming, person: Person, given?: Written): DefendingMage {
  const { caster, spell, targets } = attack;
  const { name, sheet } = person;
  if (person.condition !== "active")
    game.refuse(defenseRules.freeDefense, `${name} is not conscious, and cannot defend.`);
  const sorcery =
    bestSpecialty(sheet.sorcery, spell.category) ??
    lacking(person, "Sorcery", `sorcery.${spell.category}`, "Spell Defense rolls against it");
  if (magicOf(game, person) === 0)
    game.refuse(casterRules.noMagic, `${name} has Magic 0. Spell Defense takes 1 or more.`);
  const [focus] = [pickFocus(game, person, { spell }), freePowerFocus(game, person)]
    .filter((one) => one !== undefined)
    .sort((a, b) => b.rating - a.rating);
  const modifiers = [
    ...sustainingModifiers(drainRules.sustainedDrain, sustainedBy(game, person)),
    modifier(harmRules.stun, "stunned", isStunned(game, person) ? stunPenalty : 0),
    ...game.modifiers(person, "defense"),
  ];
  const player = game.playerOf(person);
  const earlier = protectedBy(game, person);
  const stats = {
    ...sorcery,
    range: targets.length === 1 && targets[0] === person ? 0 : (given?.range ?? 0),
    modifier: given?.modifier ?? 0,
    protected: earlier.count - targets.filter((target) => earlier.ids.includes(target.id)).length,
    focus: focus?.rating ?? 0,
    sustaining: 0,
  };
  const decider = player === game.playerOf(caster) ? undefined : (player ?? "gm");
  const isNamed = given !== undefined;
  return { ...opponentOf(game, caster, person), stats, modifiers, isNamed, decider, person, focus };
}

function isAble(view: GurpsView, person: Person): boolean {
  return Object.keys(person.sheet.sorcery).length > 0 && magicOf(view, person) > 0;
}

function namedDefenses(game: GurpsGame, attack: Incoming, named: readonly Written[]): DefendingMage[] {
  const seen = new Set([attack.caster]);
  return named.flatMap((given) => {
    const person = findNamed("character", game.characters(), given.name ?? "", "defenders");
    if (seen.has(person)) reject(`${person.name} is the caster, or is defending already.`, "defenders");
    seen.add(person);
    if (isAble(game, person) || game.isOpen(person) || !game.playerOf(attack.caster))
      return [defenseBy(game, attack, person, given)];
    // A refusal would let a player find out who among the GM's is a mage.
    game.explain(warning(defenseRules.defense, say`${person} defends only if they have Sorcery and Magic.`));
    return [];
  });
}

/** The players' characters stand together against the GM's, and the GM's against the players'. */
function standingBy(view: GurpsView, { caster, spell, targets }: Incoming): Person[] {
  const isFoe = (person: Person): boolean => !view.playerOf(person) !== !view.playerOf(caster);
  if (!isHostile(spell) || !targets.some(isFoe)) return [];
  const isThere = (one: Person): boolean => view.takesPart(one) || targets.includes(one);
  return view
    .characters()
    .filter((one) => isFoe(one) && isThere(one) && one.condition === "active" && isAble(view, one));
}

export function defendingMages(game: GurpsGame, attack: Incoming, written: readonly Written[]): DefendingMage[] {
  const named = namedDefenses(game, attack, written);
  const others = standingBy(game, attack).filter((one) => named.every(({ person }) => person !== one));
  return [...named, ...others.map((person) => defenseBy(game, attack, person))];
}

/** Keeps what a Spell Defense roll takes out of the defender's turn. `typedIn` counts targets who are no characters. */
function recordDefense(game: GurpsGame, { caster, targets }: Incoming, mage: DefendingMage, typedIn: number): void {
  const { person, focus } = mage;
  if (focus) spendFocus(game, person, focus, caster);
  const earlier = protectedBy(game, person);
  const people = targets.map(({ id }) => id).filter((id) => !earlier.ids.includes(id));
  const added = people.length + typedIn;
  if (added === 0) return;
  game.startEffect({
    name: "Spell Defense",
    note: `${added} protected this turn`,
    on: [person.id],
    ends: nextTurnOf(game, person, caster),
    quiet: true,
    data: { kind: "protected", targets: added, people },
  });
}

export function recordOpposition(game: GurpsGame, attack: Incoming, mages: DefendingMage[], result: SpellResult): void {
  const rolled = mages.filter(({ person }) => result.defendedBy?.includes(person.id) ?? result.castPoints > 0);
  for (const mage of rolled) recordDefense(game, attack, mage, result.targets.length - attack.targets.length);
  for (const person of game.characters()) {
    spendKarma(game, person, result.opposingKarma?.filter((id) => id === person.id).length ?? 0);
  }
}
