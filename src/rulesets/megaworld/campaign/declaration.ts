import type { Request } from "../../../engine/campaign-rules.js";
import { reject } from "../../../engine/errors.js";
import { type Fields, forOneRoll, optional, toggle, withDefault } from "../../../engine/fields.js";
import type { Action, Context } from "../../../engine/ruleset.js";
import { about } from "../../../engine/telling.js";
import { line, type Modifier, sumLine } from "../../../engine/working.js";
import type { CastingContext, CastingResult } from "../casting.js";
import { castingFields, highestPenalty, highestPower } from "../fields.js";
import { effectRules, timeRules } from "../rules.js";
import { spheres, worksOnItem } from "../spells.js";
import { requireAim, sceneryField } from "./aim.js";
import { lends } from "./consent.js";
import { checkEnchanting } from "./items.js";
import { resisterOf, skillToResist, willingField } from "./resistance.js";
import { isOpen } from "./seating.js";
import {
  attributeField,
  itemName,
  limits,
  type MegaCharacter,
  type MegaGame,
  type MegaView,
  type MegaWorld,
  named,
  type Rolled,
  type Work,
} from "./shapes.js";
import { findSpell, type KnownSpell, spellFields } from "./spellbook.js";
import { usualAttribute } from "./taking-hold.js";
import { attributeNow, bonusesTo, needAttribute, penaltiesOf, upkeepTerms, woundPenalty } from "./traits.js";
import { spendAction } from "./turns.js";
import { beginCasting, isOverAtOnce } from "./underway.js";

export const objectField = forOneRoll(
  optional(named({ label: "Object", help: "What Animate Object wakes.", examples: ["Armchair", "Broom"] })),
);

export const castFields = {
  ...spellFields,
  attribute: withDefault({ ...attributeField, help: "What Enhance Attribute raises." }, usualAttribute),
  item: forOneRoll(optional({ ...itemName, help: "The item to prepare or charge, or to cast any other spell into." })),
  object: objectField,
  keepUp: toggle({ label: "Keep up", help: "Keeps the spell up once its paid duration is over." }),
  ready: castingFields.ready,
  willing: willingField,
  scenery: sceneryField,
};

type CastRequest = Request<MegaWorld, typeof castFields>;

/** A casting as the sheets and the command describe it, before its dice. */
export interface Declaration {
  readonly caster: MegaCharacter;
  readonly spell: KnownSpell;
  readonly purpose: Omit<Work, "name" | "rolled">;
  readonly attribute: Rolled["attribute"];
  readonly resister?: MegaCharacter;
  /** The inputs and modifiers of the casting action. */
  readonly supplied: KnownSpell["given"] & { power: number; skill: number };
  readonly modifiers: Readonly<Record<string, readonly Modifier[]>>;
}

/** Whose item the spell works on, if it works on one. */
function holderOf(request: CastRequest, { yields }: KnownSpell): MegaCharacter | undefined {
  return worksOnItem(yields) || request.input.item !== undefined ? request.target(request.actor()) : undefined;
}

function readPurpose(game: MegaGame, request: CastRequest, spell: KnownSpell): Declaration["purpose"] {
  const { yields } = spell;
  const { input } = request;
  const caster = request.actor();
  const holder = holderOf(request, spell);
  if (holder) {
    if (input.ready) reject("Work on an item cannot be held ready.", "ready");
    const item = checkEnchanting(game, holder, yields, input.item);
    return { targets: [holder.id], item, ready: false, keepUp: false };
  }
  const { ready, keepUp } = input;
  if (yields === "intellect") return { targets: [], object: input.object, ready, keepUp };
  const targets = request.targets();
  if (!ready) requireAim(spell, targets, input);
  if (yields === "banishment") for (const target of targets.filter(isSpirit)) needAttribute(target, "power");
  const affected = targets.length === 0 && yields === "enhancement" ? [caster] : targets;
  return { targets: affected.map(({ id }) => id), ready, keepUp };
}

function isSpirit({ sheet }: MegaCharacter): boolean {
  return sheet.kind === "spirit";
}

/** Nothing if the item to be worked on is not handed over. */
export function declare(game: MegaGame, request: CastRequest): Declaration | undefined {
  const caster = request.actor();
  const { input } = request;
  const spell = findSpell(game, caster, input);
  const { sphere, yields } = spell;
  const power = needAttribute(caster, "power");
  const skill = caster.sheet.spheres[sphere] ?? 0;
  if (power === 0) reject(`${caster.name} has Power 0, and so no dice to cast with.`, "as");
  const holder = holderOf(request, spell);
  if (holder && !lends(game, caster, holder, { spell: spell.name, item: input.item })) return undefined;
  spendAction(game, caster);
  const purpose = readPurpose(game, request, spell);
  const isAimedNow = purpose.item === undefined && !purpose.ready;
  const targets = isAimedNow ? purpose.targets.flatMap((id) => game.character(id) ?? []) : [];
  const resister = resisterOf(game, { caster, targets, yields }, input);
  const upkeep = upkeepTerms(game, caster);
  const powerBonuses = bonusesTo(game, caster, "power");
  const level = line(effectRules.spheres, `${caster.name} has ${skill} in the sphere of ${spheres[sphere].name}.`);
  game.explain(about(caster, level));
  if (upkeep.length > 0) game.explain(about(caster, sumLine(timeRules.upkeep, "Kept up", upkeep)));
  const numbers = {
    power,
    skill,
    keepingUp: Math.min(highestPenalty, upkeep.length),
    wounds: woundPenalty(game, caster),
    ...(purpose.item === undefined && purpose.targets.length > 0 && { targets: purpose.targets.length }),
    ...(resister && {
      targetPower: Math.min(highestPower, attributeNow(game, resister, "power")),
      targetSkill: skillToResist(resister, sphere),
    }),
  };
  return {
    caster,
    spell,
    purpose,
    attribute: yields === "enhancement" ? input.attribute : undefined,
    resister,
    supplied: { ...spell.given, ...numbers },
    modifiers: {
      "task-number": game.modifiers(caster, "task-number"),
      dice: [...powerBonuses, ...game.modifiers(caster, "dice")],
      damage: [...powerBonuses, ...game.modifiers(caster, "damage")],
      resist: resister ? penaltiesOf(game, resister) : [],
    },
  };
}

/** A casting action that knows who resists it. */
export function aimed<F extends Fields>(
  action: Action<F, CastingResult, unknown>,
  view: MegaView,
  { caster, resister }: Declaration,
): Action<F, CastingResult, unknown> {
  if (!resister) return action;
  // Resistance is rolled as a casting begins, so a player's roll would tell them of an enemy's slow spell.
  const isBlind = !isOpen(view, caster) && isOpen(view, resister);
  const roller: CastingContext["resister"] = (time) => (isBlind && !isOverAtOnce(view, time) ? "gm" : resister.id);
  const knowing = (context: Context): CastingContext => ({ ...context, resister: roller });
  return { ...action, plan: (input, context) => action.plan(input, knowing(context)) };
}

function rolledOf({ spell, attribute }: Declaration, result: CastingResult): Rolled {
  return {
    yields: spell.yields,
    sphere: spell.sphere,
    amount: Math.min(limits.number, result.damage ?? result.attributePoints ?? result.charges ?? 0),
    attribute,
    potency: result.potency,
    extraTargets: result.extraTargets,
    range: result.range.name,
    area: result.area.name,
    duration: result.duration.name,
    taskNumber: result.ownTaskNumber,
  };
}

/** Takes up a casting whose dice have been rolled. */
export function carryOut(
  game: MegaGame,
  declared: Declaration,
  result: CastingResult,
  helpers: readonly MegaCharacter[] = [],
): void {
  const { caster, spell, purpose } = declared;
  const { name } = spell;
  const work = result.successes > 0 ? { name, rolled: rolledOf(declared, result), ...purpose } : undefined;
  beginCasting(game, { name, caster, helpers, time: result.castingTime, work });
}
