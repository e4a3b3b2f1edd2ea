import { findNamed, lookUp, need } from "../../../../engine/basics/index.js";
import {
  type Aim,
  defineMove,
  findWard,
  ofKind,
  type Request,
  requireWardMeans,
  wardField,
  weakenWard,
} from "../../../../engine/campaigns/index.js";
import { about, mention, signed } from "../../../../engine/facts/index.js";
import { type Fields, optional } from "../../../../engine/fields/index.js";
import { spell as spellAction } from "../../actions/spell.js";
import type { Spell } from "../../content/spells.js";
import { countSuccesses } from "../../dice/success.js";
import { sustainingPenalty } from "../../mechanics/caster.js";
import { defenderFields, defendersFrom } from "../../mechanics/spell/defenders.js";
import { restrictions } from "../../mechanics/spell/force.js";
import {
  describeTarget,
  describeToCaster,
  type SpellResult,
  type TargetResult,
} from "../../mechanics/spell/spell-result.js";
import { flagsFor, targetFields, targetsFrom } from "../../mechanics/spell/targets.js";
import { astralRules, playRules, sheetRules } from "../../reference/campaign-rules.js";
import { casterRules } from "../../reference/rules.js";
import { switches } from "../../reference/switches.js";
import { focusNames, freeLock, pickFocus, powerFocusOf } from "../foci.js";
import { harm, recover } from "../harm.js";
import { circumstancesOf, drainReserves, focusName, freePowerFocus, spendAids, takeDrain } from "../magician.js";
import {
  defendersField,
  defendingMages,
  type Incoming,
  possibleDefenders,
  recordOpposition,
  targetOf,
} from "../opponents.js";
import { patientOf } from "../patient.js";
import { type GurpsGame, type GurpsShapes, type GurpsView, type Person, shapes, spellName } from "../shapes.js";
import { isHostile, type KnownSpell, knowledgeOf, knownSpells, nameFor, spellsOpenTo } from "../spellbook.js";
import { magicBonuses, magicOf, neededTrait, rollerOf, shiftsOn, tell } from "../traits.js";
import { attempt, canAct } from "../turns.js";
import { checkAstralReach } from "./astral.js";

const { force, object, attribute, damageType } = spellAction.fields;

const fields = {
  spell: spellName,
  force: optional({
    ...force,
    help: "The Force to cast at. Without this, the highest known that keeps drain to fatigue.",
  }),
  defenders: defendersField,
  focus: focusName,
  attribute,
  object,
  ward: wardField(
    "A ward, for a mana spell that does damage. It does not resist, and loses 1 strength for each success.",
  ),
} satisfies Fields;

function checkCaster(game: GurpsGame, caster: Person, spell: Spell, known: KnownSpell | undefined): void {
  const { name, sheet, status } = caster;
  if (!known) {
    const others =
      knownSpells(game, sheet)
        .map(({ name }) => name)
        .join(", ") || "none";
    game.refuse(playRules.knownSpell, `${name} has not learned ${spell.name}. Spells known: ${others}.`);
  }
  if (sheet.magicResistance > 0)
    game.refuse(sheetRules.resistantCaster, `${name} has Magic Resistance, and cannot cast.`);
  if (status.presence === "projecting" && spell.type === "physical") {
    game.refuse(astralRules.astralSpells, `${name} is projecting, and ${spell.name} is not a mana spell.`);
  }
  const exclusive = ofKind("spell", game.effectsOwnedBy(caster)).find(({ data }) => data.exclusive);
  if (exclusive) {
    const problem = `${name} sustains ${exclusive.name}, which is exclusive. End that effect first.`;
    game.refuse(casterRules.exclusive, problem);
  }
  if (known?.restrictions.includes("reusable-fetish") && !nameFor(spell, sheet.reusableFetishes)) {
    game.refuse(
      playRules.fetish,
      `${name} lacks the fetish for ${spell.name}. Add it to the sheet's reusable fetishes.`,
    );
  }
  if (known?.restrictions.includes("expendable-fetish") && !stockFor(caster, spell)) {
    game.refuse(playRules.fetish, `${name} has no fetish left for ${spell.name}. Add some to the sheet's fetishes.`);
  }
}

/** The highest Force known that keeps drain to fatigue. */
export function usualForce(view: GurpsView, caster: Person, known: KnownSpell): number {
  return Math.max(1, Math.min(known.force, magicOf(view, caster)));
}

function stockFor({ sheet }: Person, spell: Spell): [name: string, left: number] | undefined {
  return Object.entries(sheet.fetishes).find(([name, left]) => left > 0 && nameFor(spell, [name]));
}

function spendFetish(game: GurpsGame, caster: Person, spell: Spell): void {
  const stock = stockFor(caster, spell);
  if (!stock) return;
  const [name, left] = stock;
  caster.sheet.fetishes[name] = left - 1;
  game.report(about(caster, `One fetish is used up, which leaves ${left - 1}.`));
}

/** With nobody named, a spell for a person's good goes on its caster, and one that harms nobody on the place. */
function targetsOf(request: Request<GurpsShapes, typeof fields>, spell: Spell): Person[] {
  const named = request.targets();
  if (named.length > 0 || request.input.object) return named;
  if (isHostile(spell)) return [request.target()];
  if (spell.effect?.kind === "healing") return [patientOf(request)];
  const isPersonal = !spell.area && (spell.effect || spell.category === "health" || spell.category === "illusion");
  return isPersonal ? [request.actor()] : [];
}

/** These are otherwise cited only where someone's numbers call for them, which would tell the players as much. */
function citeSwitches(game: GurpsGame): void {
  if (!game.characters().some((person) => game.playerOf(person))) return;
  for (const option of [switches.essencePenalty, switches.fullMagicResistance]) game.isOn(option);
}

function strike(game: GurpsGame, person: Person | undefined, result: TargetResult): void {
  const { points, damage, healed, successes } = result;
  const who = person && rollerOf(person);
  if (person && points > 0 && damage)
    harm(game, person, damage, "blow", (leaving) => describeTarget(result, who, leaving));
  else if (person && healed) recover(game, person, "injury", healed, describeToCaster(mention(person), result));
  else if (person || damage || points === 0) game.report(describeTarget(result, who));
  else game.report(about("caster", `It has ${countSuccesses(successes)}.`));
}

function sustain(game: GurpsGame, { caster, spell, targets }: Incoming, result: SpellResult): void {
  const reached = targets.flatMap(({ id }, index) => {
    const target = result.targets[index];
    return target && target.points > 0 && game.character(id) ? [{ ...target, id }] : [];
  });
  const grants = reached.flatMap(({ id, modifier }) => (modifier ? [{ to: id, ...modifier }] : []));
  const strengths = (reached.length > 0 ? reached : result.targets).map(({ modifier, successes }) =>
    modifier
      ? `${signed(modifier.amount)} ${modifier.on === "reflexes" ? modifier.on : modifier.on.toUpperCase()}`
      : countSuccesses(successes),
  );
  const exclusive = result.restrictions.includes("exclusive");
  const lock = exclusive ? undefined : freeLock(game, caster, spell)?.id;
  game.startEffect({
    name: spell.name,
    owner: caster.id,
    on: reached.map(({ id }) => id),
    note: `Force ${result.force}, ${[...new Set(strengths)].join(" or ")}`,
    ends: [{ at: "rule", when: "it is dropped" }, ...(lock ? [] : [{ at: "knockout", of: caster.id } as const])],
    data: { kind: "spell", spell: spell.id, exclusive, grants, ...(lock && { lock }) },
  });

  const burden = exclusive ? ", and can cast no other spell" : "";
  if (lock) game.report(about(caster, `The spell lock "${lock}" keeps it up.`));
  else tell(game, caster, `sustains it at ${signed(sustainingPenalty)} to magic${burden}`);
}

/** The incoming `targets` are the characters behind the first of the result's targets. Any others were typed in. */
function applySpell(game: GurpsGame, incoming: Incoming, result: SpellResult): void {
  const { caster, spell, targets } = incoming;
  if (!result.success) return;
  const strikeAll = (): void => {
    for (const [index, target] of result.targets.entries()) strike(game, targets[index], target);
  };
  if (spell.damage || spell.effect) game.leadWith(strikeAll);
  else strikeAll();
  if (spell.duration === "sustained" && caster.condition === "active") sustain(game, incoming, result);
}

export const castSpell = defineMove(shapes, {
  name: "Cast a spell",
  summary: "Cast a known spell, and apply its damage, its effect and its drain.",
  action: spellAction,
  takesTurn: true,
  as: "The caster.",
  at: "Each target. With none, a harmless spell goes on the caster or the place.",
  fields,
  rolls: {
    "cast-worst": "The two further casting rolls that a target's Karma forces.",
    "defense-karma": "The further rolls that a defender's Karma buys, two to each defender.",
    "resist-karma": "The further rolls that a target's Karma buys, two to each target.",
  },
  choices: {
    defend:
      "At a shared table, for mages of another player than the caster's: defend, pass, all, or only-ID for one of several.",
    jinx: "After the casting roll of a hostile spell, for a target with Karma: keep, or karma for the worst of three.",
    "reroll-defense": "After the roll of a defender with Karma: keep or karma.",
    "reroll-resist": "After the roll of a target with Karma: keep or karma.",
  },
  examples: [
    { about: "A Manabolt at the guard", input: { as: "mage", at: ["guard"], spell: "manabolt", force: 5 } },
    { about: "Armor on oneself, to be sustained", input: { as: "mage", spell: "armor" } },
    {
      about: "Sleep on two, with a mage to defend them",
      input: { as: "mage", at: ["guard", "troll"], spell: "sleep", defenders: ["rival"] },
    },
    {
      about: "The shaman heals a wound",
      input: { as: "shaman", at: ["mage"], spell: "heal" },
      after: [{ input: { action: "hit", at: ["mage"], damage: "5" } }],
    },
  ],
  suggest: (view, caster) => ({
    spell: caster ? knownSpells(view, caster.sheet).map(({ name }) => name) : [],
    focus: focusNames(caster),
    defenders: possibleDefenders(view, caster).map(({ id }) => id),
  }),
  aim(view, typed, caster): Aim {
    const spell = caster && lookUp(spellsOpenTo(view, caster.sheet), String(typed.spell ?? ""));
    return spell ? { friendly: !isHostile(spell), several: spell.area } : {};
  },
  run(game, request): void {
    const caster = request.actor();
    const { input } = request;
    const { sheet } = caster;
    const spell = findNamed("spell", spellsOpenTo(game, sheet), input.spell, "spell");
    const known = knowledgeOf(sheet, spell);
    checkCaster(game, caster, spell, known);
    if (!canAct(game, caster)) return;
    citeSwitches(game);
    const ward = findWard(game, caster, input.ward);
    if (ward) requireWardMeans(spell.type === "mana" && spell.damage !== undefined, "a mana spell that does damage");
    const targets = ward ? [] : targetsOf(request, spell);
    checkAstralReach(game, caster, targets);
    const meetsArmor = spell.damage && spell.type === "physical";
    const type = meetsArmor ? (game.flags({ damageType }, {}).damageType ?? spell.damageType) : undefined;
    const characters = targets.map((target) => targetOf(game, caster, spell, target, type));
    const incoming = { caster, spell, targets };
    const defenses = defendingMages(game, incoming, input.defenders);
    const focus = pickFocus(game, caster, { spell }, input.focus);
    const first = characters[0]?.stats;
    const targetFlags = game.flags(targetFields, first ? flagsFor(first) : {});

    const result = attempt(game, caster, spellAction, {
      ...circumstancesOf(game, caster, focus),
      ...drainReserves(game, caster),
      spell,
      aimedAt: targetsFrom(targetFlags, characters),
      opposedBy: defendersFrom(game.flags(defenderFields, {}), defenses),
      skill: known?.skill,
      force: input.force ?? (known && usualForce(game, caster, known)),
      learnedForce: known?.force,
      restrictions: known?.restrictions.map((id) => findNamed("restriction", restrictions, id)),
      magic: sheet.magic,
      essenceLoss: sheet.essenceLoss,
      // A power focus that has had its test this turn still raises Magic.
      powerFocus: powerFocusOf(caster)?.rating ?? 0,
      powerFocusOn: freePowerFocus(game, caster) ? undefined : "none",
      will: neededTrait(caster, "will", "drain is rolled against it"),
      inCombat: game.clock.round > 0,
      attribute: spell.effect?.kind === "attribute" ? need(input, "attribute", `${spell.name} moves one`) : undefined,
      object: input.object,
      unresisted: !first,
      inEffect: {
        cast: game.modifiers(caster, "cast"),
        damage: game.modifiers(caster, "damage"),
        drain: [...shiftsOn(game, caster, "will"), ...game.modifiers(caster, "drain")],
        magic: magicBonuses(game, caster),
      },
    });
    if (!result) return;
    // Karma is booked before any harm, so that a death roll is not offered a point that is already gone.
    spendAids(game, caster, focus, result);
    recordOpposition(game, incoming, defenses, result);
    if (ward) weakenWard(game, caster, ward, result.successes, "each success");
    else applySpell(game, incoming, result);
    takeDrain(game, caster, result);
    if (result.restrictions.includes("expendable-fetish")) spendFetish(game, caster, spell);
  },
});
