import { loosely } from "../../../dice/index.js";
import { findNamed, type Named, type Rule } from "../../../engine/basics/index.js";
import { about, say, sumLine, total } from "../../../engine/facts/index.js";
import { entryIn, keyIn } from "../../../engine/fields/index.js";
import { categories } from "../content/spells.js";
import { spiritTypes } from "../content/spirits.js";
import { drawbackReminder, totemCatalog } from "../content/totems.js";
import { harmlessEssenceLoss } from "../mechanics/spell/casting-modifiers.js";
import { mostEssenceLoss, restrictions } from "../mechanics/spell/force.js";
import { sheetRules } from "../reference/campaign-rules.js";
import { casterRules, drainRules } from "../reference/rules.js";
import { switches } from "../reference/switches.js";
import { backgroundCost, bondingCosts, giftCosts, pointCosts, skillCosts } from "./costs.js";
import { dropUnlockedSpells, type Focus, fociOf } from "./foci.js";
import { reservesOf, settleHarm } from "./harm.js";
import { settleProjection } from "./moves/astral.js";
import { type GurpsGame, type GurpsSheet, mostKarma, type Person } from "./shapes.js";
import { spellsOpenTo } from "./spellbook.js";
import { karmaOwned, lacking, magicOf, remind, tell, totemOf } from "./traits.js";

/** `cause` tells one fault from another under the same rule, and is falsy where the rule is kept. */
type Fault = readonly [cause: unknown, rule: Rule, problem: string];

const mostMagic = 6;

const packages = {
  mage: { name: "Mage", conjure: { elemental: 3, watcher: 3 } },
  shaman: { name: "Shaman", conjure: { nature: 3, watcher: 3 } },
};

function givePackage(game: GurpsGame, person: Person): void {
  const { sheet } = person;
  if ((sheet.kind !== "mage" && sheet.kind !== "shaman") || sheet.magic > 0) return;
  const taken = packages[sheet.kind];
  sheet.magic = mostMagic;
  sheet.astral ??= "projection";
  sheet.conjure = { ...taken.conjure, ...sheet.conjure };
  game.explain(about(person, sumLine(sheetRules.packageCost, `${taken.name} package`, giftCosts(sheet))));
  tell(game, person, `takes the ${taken.name} package`);
}

function spellsNamedOn(sheet: GurpsSheet): string[] {
  const aided = fociOf(sheet).flatMap((focus) => (focus.type === "spell" && focus.for) || []);
  return [...Object.keys(sheet.spells), ...Object.keys(sheet.fetishes), ...sheet.reusableFetishes, ...aided];
}

/** Refuses a name that means nothing, which no ruling of the GM's could put right, unless its pack has gone. */
function checkNames(game: GurpsGame, sheet: GurpsSheet, before?: GurpsSheet): void {
  const spells = spellsOpenTo(game, sheet);
  const settled = before ? spellsNamedOn(before).filter((name) => keyIn(before.customSpells, name) === undefined) : [];
  for (const name of spellsNamedOn(sheet)) if (!settled.includes(name)) findNamed("spell", spells, name);
  if (sheet.totem !== undefined && sheet.totem !== before?.totem)
    findNamed("totem", totemCatalog.under(game.packs), sheet.totem, "totem");
  const purposes: Partial<Record<Focus["type"], readonly Named[]>> = {
    category: categories.map((id) => ({ id })),
    spirit: spiritTypes,
  };
  for (const { type, for: made } of fociOf(sheet)) {
    const options = purposes[type];
    if (options && made !== undefined) findNamed(type, options, made);
  }
}

function faultsOf(game: GurpsGame, sheet: GurpsSheet): Fault[] {
  const { magic, totemDomain } = sheet;
  const totem = totemOf(game, sheet);
  const known = Object.entries(sheet.spells);
  const aimless = fociOf(sheet).find((focus) => ["spell", "category", "spirit"].includes(focus.type) && !focus.for);
  const doubled = known.find(([, spell]) =>
    restrictions.every(({ id, fetish }) => !fetish || spell.restrictions.includes(id)),
  );
  const faults: Fault[] = [
    [
      magic > mostMagic && magic,
      sheetRules.magicCost,
      `Magic Rating ${magic} cannot be bought. The most is ${mostMagic}, and the rest goes under initiation.`,
    ],
    [
      magic === 0 && Boolean(sheet.astral ?? totem),
      sheetRules.needsMagic,
      "A totem or an astral advantage takes Magic Rating 1 or more.",
    ],
    [sheet.kind === "shaman" && !totem, sheetRules.packages, "A shaman must have a totem, such as Bear."],
    [
      totem?.picksOne && !totem.domains.some((domain) => domain === totemDomain) && totem.id,
      casterRules.totem,
      `${totem?.name} favors one domain. Set the totem domain to one of: ${totem?.domains.join(", ")}.`,
    ],
    [
      sheet.magicResistance > 0 && sheet.magery + known.length > 0,
      sheetRules.resistantCaster,
      "Magic Resistance rules out spells and Magery.",
    ],
    [
      sheet.cyberware.length > 0 && sheet.essenceLoss === 0,
      sheetRules.cyberware,
      "Cyberware takes an Essence Loss of 1 or more.",
    ],
    [
      aimless && `${aimless.type} ${aimless.id}`,
      sheetRules.bonding,
      `The focus "${aimless?.id}" must be for one ${aimless?.type}. Say what it is for.`,
    ],
    [
      doubled && game.isOn(switches.oneFetish) && doubled[0],
      switches.oneFetish,
      `${doubled?.[0]} has two fetishes. This table allows one.`,
    ],
  ];
  return faults.filter(([cause]) => cause);
}

/** What the GM once allowed is not refused again. */
function checkLimits(game: GurpsGame, person: Person, before?: GurpsSheet): void {
  const { sheet } = person;
  const old = before ? faultsOf(game, before) : [];
  for (const [cause, rule, problem] of faultsOf(game, sheet))
    if (!old.some((fault) => fault[0] === cause && fault[1] === rule)) game.refuse(rule, problem);
  const gained = (["astral", "totem"] as const).some((key) => sheet[key] !== undefined && sheet[key] !== before?.[key]);
  if (gained && sheet.magic > 0 && magicOf(game, person) === 0) {
    game.refuse(
      sheetRules.needsMagic,
      "Essence Loss leaves no Magic, and a totem or an astral advantage takes 1 or more.",
    );
  }
  for (const [name, spell] of Object.entries(sheet.spells)) {
    const learned = before && entryIn(before.spells, name)?.restrictions;
    if (learned && String(learned.toSorted()) !== String(spell.restrictions.toSorted())) {
      game.refuse(
        sheetRules.fixedRestrictions,
        `The restrictions of ${name} were fixed when it was learned. Remove it and learn it anew.`,
      );
    }
  }
}

function checkPoints(game: GurpsGame, person: Person, before?: GurpsSheet): void {
  const { name, sheet } = person;
  const { budget, age } = sheet;
  const inSkills = total(skillCosts(sheet));
  if (!before && age !== undefined && inSkills > 2 * age) {
    game.refuse(sheetRules.ageLimit, `${name} has ${inSkills} points in skills. At ${age}, the most is ${2 * age}.`);
  }
  if (budget === undefined) return;
  const costs = pointCosts(game, sheet);
  const spent = total(costs);
  if (sheet.iq === undefined) lacking(person, "IQ", "iq", "a budget prices skills and spells from it");
  const wasOver = before?.budget === undefined ? 0 : total(pointCosts(game, before)) - before.budget;
  if (spent - budget > Math.max(0, wasOver)) {
    game.refuse(
      sheetRules.budget,
      `${name} comes to ${spent} points, which is ${spent - budget} over the budget of ${budget}.`,
    );
  }
  if (before?.budget === budget && budget + wasOver === spent) return;
  game.explain(about(person, sumLine(sheetRules.budget, "Points", costs)));
  tell(game, person, `has spent ${spent} of ${budget} points`);
}

function bondFoci(game: GurpsGame, person: Person, before?: GurpsSheet): void {
  for (const focus of fociOf(person.sheet)) {
    const old = before && entryIn(before.foci, focus.id);
    const isSame = old?.type === focus.type && loosely(old.for ?? "") === loosely(focus.for ?? "");
    const cost = bondingCosts[focus.type] * (focus.rating - (isSame ? old.rating : 0));
    if (cost <= 0) continue;
    const owned = karmaOwned(person);
    if (cost > owned)
      game.refuse(sheetRules.bonding, `Bonding "${focus.id}" takes ${cost} Karma, and ${person.name} has ${owned}.`);
    const paid = Math.min(cost, owned);
    person.status.karmaBonded = Math.min(2 * mostKarma, person.status.karmaBonded + paid);
    tell(game, person, `bonds "${focus.id}" for ${paid} Karma, which leaves ${owned - paid}`);
  }
}

function remindOfStandardMagic(game: GurpsGame, person: Person, before?: GurpsSheet): void {
  const { sheet } = person;
  const points = backgroundCost(sheet);
  const background = say`${person} needs a ${points}-point Unusual Background, which any point total includes.`;
  const magery = "With Magery, the GM may allow standard GURPS spells, mostly at high mana.";
  if (points > (before ? backgroundCost(before) : 0)) remind(game, person, sheetRules.unusualBackground, background);
  if (sheet.magery > 0 && !before?.magery) remind(game, person, sheetRules.ordinaryMagic, magery);
}

/** Said as the sheet is made, since otherwise the first that a player hears of it is a refused cast. */
function remindOfAttributes(game: GurpsGame, person: Person): void {
  const { kind, st, ht, iq, will } = person.sheet;
  if (kind !== "mage" && kind !== "shaman") return;
  const lacking = Object.entries({ ST: st, IQ: iq ?? will, HT: ht }).flatMap(([name, score]) =>
    score === undefined ? name : [],
  );
  if (lacking.length === 0) return;
  const words = say`${person} has no ${lacking.join(" or ")} yet, which drain is worked out from. An average person has 10.`;
  remind(game, person, drainRules.drain, words);
}

function settleEssence(game: GurpsGame, person: Person, before = 0): void {
  const { sheet } = person;
  const totem = totemOf(game, sheet);
  if (sheet.essenceLoss <= before) return;
  if (totem?.sufferedOn === "essence-loss") game.explain(about(person, drawbackReminder(totem)));
  if (sheet.essenceLoss > mostEssenceLoss) game.knockOut(person, "dead", "dies of Essence Loss");
  else if (sheet.essenceLoss > harmlessEssenceLoss) {
    const caution = say`So much Essence Loss may hinder magic cast by ${person} or on them.`;
    remind(game, person, casterRules.lowEssence, caution);
  }
}

export function review(game: GurpsGame, person: Person, before?: Person): void {
  const { sheet } = person;
  if (sheet.kind !== before?.sheet.kind) givePackage(game, person);
  checkNames(game, sheet, before?.sheet);
  checkLimits(game, person, before?.sheet);
  checkPoints(game, person, before?.sheet);
  bondFoci(game, person, before?.sheet);
  remindOfStandardMagic(game, person, before?.sheet);
  settleEssence(game, person, before?.sheet.essenceLoss);
  if (!before) {
    remindOfAttributes(game, person);
    return;
  }
  settleHarm(game, person, reservesOf(before));
  settleProjection(game, person);
  dropUnlockedSpells(game, person);
}
