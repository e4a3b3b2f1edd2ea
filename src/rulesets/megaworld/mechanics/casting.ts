import { type Context, type Plan, renamedFlags, type Situation } from "../../../engine/actions/index.js";
import { need, reject } from "../../../engine/basics/index.js";
import {
  about,
  count,
  type Line,
  line,
  type Modifier,
  modifier,
  numeral,
  reminder,
  sumLine,
  total,
  warning,
} from "../../../engine/facts/index.js";
import type { Values } from "../../../engine/fields/index.js";
import { packLines } from "../../../engine/packs/packs.js";
import { guideTo, type Spell, type Sphere, spheres, unlistedSpell } from "../content/spells.js";
import { measures, oddsOf } from "../dice/odds.js";
import { countFaces, discardsAt, mostDice, type Throw } from "../dice/pool.js";
import { type Attempt, explainThreshold, nameSuccesses, resistanceThrow, rollSuccesses } from "../dice/successes.js";
import { diceRules, effectRules, switches, taskRules, timeRules } from "../reference/rules.js";
import type { DeclaredSpell, Effect } from "./effects.js";
import { attributeCosts, describeEffect, effectOf, spendChoice, yieldOf } from "./effects.js";
import { adjustable, type castingFields, rolls } from "./fields.js";
import { type Explained, spellTaskNumber } from "./task-number.js";

type CastingTime = { readonly actions: number } | { readonly minutes: number };

/** Whoever resists a spell, where spells are resisted. */
export interface Resister {
  /** Without this, nobody does. */
  readonly power: number | undefined;
  readonly skill: number;
  /** Who is asked to roll, for a casting that takes so long. */
  rollerFor(time: CastingTime): string;
}

/** Whom a spell is aimed at. */
export interface Aim {
  readonly resister: Resister;
  /** The first target's, if it has a sheet. */
  readonly damageResistance?: number;
}

type Casting = Situation<typeof castingFields, Aim>;

export function resisterFrom(
  flags: Values<typeof castingFields>,
  rollerFor: Resister["rollerFor"] = () => "target",
): Resister {
  return Object.assign(renamedFlags(flags, { power: "targetPower", skill: "targetSkill" }), { rollerFor });
}

/** What a spell and a ritual have in common as actions. */
export const castingAction = { rolls, choices: spendChoice, adjustable, measures };

/** What sets a spell and a ritual apart. */
interface Method {
  readonly castingTime: CastingTime;
  /** Dice beyond the caster's own. */
  readonly shares?: readonly Modifier[];
  pace(taskNumber: number): Explained;
}

export interface CastingResult extends Effect {
  readonly spell: string | null;
  readonly sphere: Sphere | null;
  readonly quotient: number;
  /** Before speed and penalties. A target resists against this. */
  readonly ownTaskNumber: number;
  /** After speed and penalties, before skill. */
  readonly taskNumber: number;
  readonly dice: number;
  readonly castingTime: CastingTime;
  /** The effect is held, as a spell kept up, until it is released. */
  readonly readied: boolean;
}

export type CastingPlan = Plan<
  CastingResult,
  typeof measures,
  Attempt & { readonly taskNumber: number; readonly castingTime: CastingTime }
>;

/** For lines that hold no numbers but the caster's. */
function explainOwn(context: Context, ...lines: readonly Line[]): void {
  context.explain(...lines.map((one) => about("caster", one)));
}

function readSpell(casting: Casting): Spell {
  if (casting.spell) return casting.spell;
  const quotient = need(casting, "quotient", "no listed spell is named");
  const { name, sphere, damaging } = casting;
  return unlistedSpell({ quotient, damaging, name, sphere });
}

function readTaskNumber(casting: Casting, context: Context, paced: Explained): number {
  const penalties = [
    modifier(timeRules.upkeepPerSpell, "kept up", casting.keepingUp),
    modifier(diceRules.wounds, "wounds", casting.wounds),
    ...context.adjustments("task-number"),
  ];
  const terms = [modifier(taskRules.taskNumber, "spell", paced.value), ...penalties];
  explainOwn(context, ...paced.lines, sumLine(timeRules.speedOrder, "Task number", terms, "task-number"));
  return total(terms);
}

function readDice(casting: Casting, context: Context, shares: readonly Modifier[]): number {
  const terms = [modifier(diceRules.dice, "Power", casting.power), ...shares, ...context.adjustments("dice")];
  const dice = total(terms);
  if (dice < 1 || dice > mostDice) reject(`That makes ${dice} dice. A casting rolls from 1 to ${mostDice}.`);
  explainOwn(context, sumLine(diceRules.dice, "Dice", terms, "dice"));
  return dice;
}

function readResistance(casting: Casting, context: Context, spellsOwn: number, resister: string): Throw | null {
  const dice = context.isOn(switches.resistedSpells) ? casting.resister.power : undefined;
  return dice === undefined ? null : resistanceThrow(context, resister, dice, spellsOwn, casting.resister.skill);
}

function explainPlateau({ threshold, discards, resistance }: Attempt, steep: boolean): Line[] {
  if (discards > 0)
    return [about("caster", warning(switches.steepDifficulty, `This roll discards ${nameSuccesses(discards)}.`))];
  if (steep || countFaces(threshold).hits > 0) return [];
  const leaves = (what: string): Line =>
    warning(diceRules.sixes, `A 6 always succeeds, so a higher task number no longer changes ${what}.`);
  const ownRoll = leaves("the caster's roll");
  const whole = resistance && countFaces(resistance.threshold).hits > 0 ? ownRoll : leaves("anything");
  return [about(["caster", "target"], whole, about("caster", ownRoll))];
}

function readWantedTargets(casting: Casting, context: Context, { name, buys }: Spell): number | undefined {
  const { targets } = casting;
  if (casting.area.row.step > 0) return 0;
  if (targets === undefined) return undefined;
  const more = targets - 1;
  if (more > 0 && !buys.includes("target")) {
    context.refuse(effectRules.targets, `${name} reaches one target, not ${targets}. Give it an area.`);
  }
  return more;
}

function readDeclared(casting: Casting, context: Context, spell: Spell): DeclaredSpell {
  const { buys, yields } = spell;
  const buysSteps = buys.some((purchase) => purchase !== "target") && context.isOn(switches.extrasBuySteps);
  const costly = (yields === "enhancement" || yields === "intellect") && context.isOn(switches.costlyAttributes);
  const damage =
    yields === "damage" ? [modifier(effectRules.damage, "Power", casting.power), ...context.adjustments("damage")] : [];
  if (yields === "damage")
    explainOwn(context, line(effectRules.damage, "Damage is Power, plus 1 for each success after the first."));
  return {
    rows: { range: casting.range.row, area: casting.area.row, duration: casting.duration.row },
    buys: buys.filter((purchase) => purchase === "target" || buysSteps),
    wantedTargets: readWantedTargets(casting, context, spell),
    yields,
    judged: spell.potency,
    damage,
    damageResistance: casting.damageResistance,
    attributeCost: costly ? attributeCosts.costly : attributeCosts.usual,
  };
}

const heldReady = [
  reminder(timeRules.readied, "The spell counts as kept up until it is used."),
  reminder(timeRules.release, "Releasing it takes one action."),
].map((one) => about("caster", one));

export function planCasting(casting: Casting, context: Context, method: Method): CastingPlan {
  const { castingTime, shares = [], pace } = method;
  const spell = readSpell(casting);
  if (spell.isUnnamed) explainOwn(context, reminder(taskRules.quotient, guideTo(spell.quotient)));
  context.explain(...packLines(spell));
  const { quotient, sphere } = spell;
  if (casting.skill === 0) {
    const where = sphere ? spheres[sphere].name : "the sphere";
    context.refuse(diceRules.unskilled, `A caster with skill 0 cannot cast. It takes at least 1 in ${where}.`);
  }
  const extents = { range: casting.range, area: casting.area, duration: casting.duration };
  const own = spellTaskNumber(extents, quotient, context.isOn(switches.literalFormula));
  explainOwn(context, ...own.lines);
  const taskNumber = readTaskNumber(casting, context, pace(own.value));
  const dice = readDice(casting, context, shares);
  const resister = casting.resister.rollerFor(castingTime);
  const threshold = taskNumber - casting.skill;
  explainOwn(context, explainThreshold(taskNumber, casting.skill));
  const steep = context.isOn(switches.steepDifficulty);
  const resistance = readResistance(casting, context, own.value, resister);
  const attempt = { dice, threshold, discards: steep ? discardsAt(threshold) : 0, resistance };
  context.explain(...explainPlateau(attempt, steep));
  const declared = readDeclared(casting, context, spell);
  const { ready } = casting;

  const damageOf = (successes: number): number => yieldOf(declared, successes).damage ?? 0;
  const facts = { spell: spell.id, sphere, quotient, ownTaskNumber: own.value, taskNumber, dice, castingTime };
  const time =
    "actions" in castingTime
      ? `in ${count(castingTime.actions, "action")}`
      : `as a ritual of ${castingTime.minutes} minutes`;
  return {
    title: about("caster", `${spell.name} at task number ${numeral(taskNumber)}, ${time}`),
    setup: { ...attempt, taskNumber, castingTime },
    chance: rollSuccesses(attempt, resister)
      .step((successes) => effectOf(declared, successes))
      .map((effect): CastingResult => ({ ...facts, ...effect, readied: ready && effect.successes > 0 }))
      .explain(({ readied }) => (readied ? heldReady : [])),
    describe: (result) =>
      [
        ...describeEffect(declared, result),
        ...(result.readied ? ["It is held ready, and takes effect when released."] : []),
      ].map((text) =>
        about("caster", text, attempt.resistance && result.successes === 0 ? about(resister, text) : undefined),
      ),
    kernel: (math) =>
      oddsOf(math, attempt, declared.yields === "damage" ? damageOf : undefined, declared.damageResistance),
  };
}
