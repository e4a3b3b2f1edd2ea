import { loosely } from "../../../dice/index.js";
import { lookUp, type Rule, reject } from "../../../engine/basics/index.js";
import { reminder, sum, warning } from "../../../engine/facts/index.js";
import { entryIn } from "../../../engine/fields/index.js";
import { guideTo, spells, sphereIds, spheres } from "../content/spells.js";
import { attributeCosts } from "../mechanics/effects.js";
import { sheetRules } from "../reference/campaign-rules.js";
import { taskRules } from "../reference/rules.js";
import { dropIfSpent, hitPointsLeft, wakeIfAble } from "./harm.js";
import { attributeIds, attributes, type MegaCharacter, type MegaGame, type MegaSheet } from "./shapes.js";
import { remindOfSphere } from "./spellbook.js";

const budgets = [15, 20, 25, 30, 40];
const usualBudget = 20;
const attributeLimits = { least: 1, usual: 5, most: 8 };
const skillLimits = { unspecialized: 3, starting: 4, most: 5 };
const specializationCost = 2;

type Fault = [rule: Rule, problem: string];

function levelsOf(sheet: MegaSheet): [name: string, level: number][] {
  const magic = sphereIds.map((id): [string, number] => [spheres[id].name, sheet.spheres[id] ?? 0]);
  return [...magic, ...Object.entries(sheet.skills)];
}

export function costsOf(sheet: MegaSheet): { attributePoints: number; budget: number; spent: number } {
  const { budget = usualBudget, specializations } = sheet;
  const attributePoints = sum(attributeIds.map((id) => sheet[id] ?? 0));
  const levels = sum(levelsOf(sheet).map(([, level]) => level));
  const beyondBudget = Math.max(0, attributePoints - budget) * attributeCosts.costly;
  return { attributePoints, budget, spent: levels + specializations.length * specializationCost + beyondBudget };
}

function* attributeFaults(sheet: MegaSheet): Generator<Fault> {
  const { least, most } = attributeLimits;
  for (const id of attributeIds) {
    const value = sheet[id];
    if (value !== undefined && value >= least && value <= most) continue;
    yield [sheetRules.attributes, `${attributes[id]} is ${value ?? "missing"}. A hero has ${least} to ${most}.`];
  }
}

function* skillFaults(sheet: MegaSheet, isNew: boolean): Generator<Fault> {
  const most = isNew ? skillLimits.starting : skillLimits.most;
  for (const [name, level] of levelsOf(sheet)) {
    if (level > most) {
      const problem = `${name} ${level} is too high. The most${isNew ? " for a new hero" : ""} is ${most}.`;
      yield [sheetRules.skillLevels, problem];
    }
    if (level > skillLimits.unspecialized && !sheet.specializations.some((one) => loosely(one) === loosely(name))) {
      const problem = `${name} ${level} needs a specialization. Add ${name} to the specializations.`;
      yield [sheetRules.specialization, problem];
    }
  }
}

function* costFaults(sheet: MegaSheet): Generator<Fault> {
  const { attributePoints, budget, spent } = costsOf(sheet);
  if (!budgets.includes(budget)) {
    yield [sheetRules.budget, `A budget of ${budget} is not one of: ${budgets.join(", ")}.`];
  }
  if (sheet.points === undefined && attributePoints > budget) {
    const problem = `The attributes add up to ${attributePoints}, over the budget of ${budget}. Set points to pay for more.`;
    yield [sheetRules.budget, problem];
  }
  if (sheet.points !== undefined && spent > sheet.points) {
    const problem = `That costs ${spent} character points of ${sheet.points}. Raise the points by ${spent - sheet.points} to pay for it.`;
    yield [sheetRules.pointsEarned, problem];
  }
}

function faultsOf(sheet: MegaSheet, isNew: boolean): Fault[] {
  return sheet.kind === "hero" ? [...attributeFaults(sheet), ...skillFaults(sheet, isNew), ...costFaults(sheet)] : [];
}

function checkCosts(game: MegaGame, sheet: MegaSheet, before?: MegaSheet): void {
  // What the GM allowed once is not refused again.
  const allowed = before ? faultsOf(before, false).map(([, problem]) => problem) : [];
  for (const [rule, problem] of faultsOf(sheet, !before)) if (!allowed.includes(problem)) game.refuse(rule, problem);
  for (const id of sheet.kind === "hero" ? attributeIds : []) {
    const value = sheet[id] ?? 0;
    if (value > attributeLimits.usual && value !== before?.[id]) {
      game.explain(warning(sheetRules.attributes, `${attributes[id]} ${value} is beyond a normal human.`));
    }
  }
}

function checkSpells(game: MegaGame, sheet: MegaSheet, before?: MegaSheet): void {
  for (const [name, { quotient, sphere }] of Object.entries(sheet.spells)) {
    if (lookUp(spells, name)) reject(`${name} is a listed spell. Give a custom one another name.`, "spells");
    const earlier = before && entryIn(before.spells, name);
    if (earlier?.quotient !== quotient) game.explain(reminder(taskRules.quotient, `${name}: ${guideTo(quotient)}`));
    if (earlier?.sphere !== sphere) game.explain(remindOfSphere(sphere));
  }
}

export function review(game: MegaGame, character: MegaCharacter, before?: MegaCharacter): void {
  checkCosts(game, character.sheet, before?.sheet);
  checkSpells(game, character.sheet, before?.sheet);
  if (!before) return;
  const had = hitPointsLeft(game, before);
  if (hitPointsLeft(game, character) < had) dropIfSpent(game, character);
  else if (had <= 0) wakeIfAble(game, character);
}
