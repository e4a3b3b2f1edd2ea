import {
  about,
  count,
  type Fact,
  type Line,
  line,
  type Party,
  type Phrase,
  reminder,
  warning,
} from "../../../engine/facts/index.js";
import { nameOf, noDie, type Rank, stepped } from "../dice/ranks.js";
import { diceRules, drainRules, oppositionRules, slotRules, spellRules } from "../reference/rules.js";
import { plotPointsForTotal } from "./assigning/assignments.js";
import { type Casting, type CastingResult, firstResistance, type Resistance } from "./casting.js";
import { drainSource, finalEffect, isSteppedDown, type NamedDrain } from "./effect.js";
import { type Caster, type Opposition, stepsOnDrain } from "./outcome.js";

/** Marks lines as giving away the caster's numbers alone. */
export function toCaster(lines: Iterable<Line>): Line[] {
  return [...lines].map((one) => about("caster", one));
}

/** Starts a sentence that is about one of several targets. */
export function aboutTarget(index: number, targets: number): string {
  return targets > 1 ? `Target ${index + 1}: ` : "";
}

function* spendingLines({ assignment }: Casting): Generator<Line> {
  const onTotal = plotPointsForTotal(assignment.faces.length);
  const onSlots = assignment.plotPoints - onTotal;
  if (onTotal > 0) yield line(diceRules.plotPoints, `${count(onTotal, "plot point")} for a longer total.`);
  if (onSlots > 0) yield line(slotRules.boughtD4, `${count(onSlots, "plot point")} to fill a slot with a d4.`);
}

/** One target as the working speaks of them. */
interface Opponent {
  /** Starts each sentence. */
  readonly prefix: string;
  readonly party: string;
}

function comparison(ours: number, { total, verdict }: Resistance): string {
  if (ours === total) return `ties, and ${verdict.success ? "keeps the tie by rolling first" : "loses the tie"}.`;
  return `${verdict.success ? "beats" : "falls short of"} ${total}.`;
}

/** Both totals are public, though not the faces that make them up. */
function verdictLine({ assignment }: Casting, resistance: Resistance, isTest: boolean, opponent: Opponent): Line {
  const { faces, total } = assignment;
  const start = `${isTest ? "" : opponent.prefix}Total `;
  const end = `${total} ${comparison(total, resistance)}`;
  const rule = isTest ? oppositionRules.test : oppositionRules.reaction;
  const added = faces.length > 1 ? `${faces.join(" + ")} = ` : "";
  return about("caster", line(rule, start + added + end), about(opponent.party, start + end));
}

function* effectLines(assigned: Rank, { verdict }: Resistance, { prefix, party }: Opponent): Generator<Line> {
  const raised = nameOf(stepped(assigned, verdict.heroicSteps));
  if (verdict.heroicSteps > 0) {
    const steps = prefix + count(verdict.heroicSteps, "heroic step");
    const whole = line(diceRules.heroicSuccess, `${steps}: the ${nameOf(assigned)} becomes ${raised}.`);
    yield about("caster", whole, about(party, `${steps}.`));
  }
  if (verdict.success && isSteppedDown(assigned, verdict)) {
    const [theirs, left] = [verdict.defenderEffect, finalEffect(assigned, verdict)].map(nameOf);
    const lowers = `steps the ${raised} down to ${left}.`;
    const whole = line(oppositionRules.stepDown, `${prefix}The defender's ${theirs} ${lowers}`);
    yield about(party, whole, about("caster", `${prefix}The defense ${lowers}`));
  }
}

function* drainLines(caster: Caster, casting: Casting, { drain, botch }: CastingResult): Generator<Line> {
  const { drainDie } = casting.assignment;
  const source = nameOf(drainSource(casting.assignment, stepsOnDrain(caster, firstResistance(casting).verdict)));
  if (botch) yield line(drainRules.drainOnFailure, `A botch still drains a ${source}.`);
  if (drainDie !== noDie) {
    const lowered = `A ${nameOf(drainDie)} lowers the ${source} of Drain by ${count(drainDie, "step")}`;
    yield line(drainRules.drainDie, `${lowered}, to ${drain.die}.`);
  }
  if (drain.die === "none") return;
  if (drain.track === "stress") {
    yield line(drainRules.drainTrack, `The ${source} is within Magic ${nameOf(caster.magic)}: stress.`);
    return;
  }
  yield warning(drainRules.drainTrack, `The ${source} exceeds Magic ${nameOf(caster.magic)}, so Drain is trauma.`);
  const stacking = "It stacks with any trauma already taken. Past d12, the character is lost.";
  if (!caster.participants.inCampaign) yield reminder(drainRules.drainTrauma, stacking);
}

function* hitchLines({ hitches, botch, complication, opportunities }: CastingResult): Generator<Line> {
  if (complication) {
    const { die } = complication;
    const offered = botch
      ? `The GM gets a ${die} complication for nothing.`
      : `${count(hitches, "hitch", "hitches")}: the GM may pay a plot point for a ${die} complication.`;
    const suited = "That could be a side effect, or an Aura here that fades a step an hour.";
    yield reminder(botch ? diceRules.botch : diceRules.hitch, offered);
    yield reminder(spellRules.spellComplications, suited);
  }
  if (opportunities > 0) {
    const rolled = count(opportunities, "opportunity", "opportunities");
    const offer = `a plot point shrinks a complication or grows an asset by ${count(opportunities, "step")}`;
    yield reminder(oppositionRules.opportunity, `${rolled}: ${offer}.`);
  }
}

/** The working from the assignment to the Drain. */
export function castingLines(caster: Caster, opposition: Opposition, casting: Casting, result: CastingResult): Line[] {
  const { assignment, against } = casting;
  const isTest = opposition.kind !== "defenders";
  const effects = [assignment.primary, ...assignment.others];
  const verdicts = against.flatMap((resistance, index) => {
    const opponent = {
      prefix: aboutTarget(index, against.length),
      party: caster.participants.defenders[index] ?? "target",
    };
    const compared = isTest && index > 0 ? [] : [verdictLine(casting, resistance, isTest, opponent)];
    return [...compared, ...effectLines(effects[index] as Rank, resistance, opponent)];
  });

  return [
    ...toCaster(spendingLines(casting)),
    ...(result.botch ? toCaster([line(diceRules.botch, "Every die is a 1.")]) : verdicts),
    ...(caster.task.drain ? toCaster(drainLines(caster, casting, result)) : []),
    ...(caster.participants.inCampaign ? [] : hitchLines(result)),
  ];
}

/** Marks what a roll came to, which is told if either side of it is open. */
export function toEitherSide(sentence: Phrase, target: Party = "target"): Fact {
  return about("caster", sentence, about(target, sentence));
}

type Totals = Pick<CastingResult, "success" | "botch" | "total" | "opposition">;

export function describeRoll({ success, botch, total, opposition }: Totals): string {
  return botch ? "Botch." : `${success ? "Success" : "Failure"}, ${total} against ${opposition}.`;
}

/** The roll and its effect die, for a campaign that goes on to say what the effect does. */
export function describeEffect(result: Totals & Pick<CastingResult, "effect">): string {
  const effect = result.effect === "none" ? "Nothing is left of the effect." : `The effect is ${result.effect}.`;
  return result.success ? `${describeRoll(result)} ${effect}` : describeRoll(result);
}

export function describeDrain({ die, track }: NamedDrain): string {
  return die === "none" ? "No Drain." : `Drain: ${die} ${track}.`;
}

export function describeCosts({ drain, plotPoints }: CastingResult): string[] {
  return [describeDrain(drain), ...(plotPoints > 0 ? [`The caster spends ${count(plotPoints, "plot point")}.`] : [])];
}
