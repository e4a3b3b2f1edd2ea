import { reject } from "../../../engine/basics/index.js";
import type { Request, Supplied } from "../../../engine/campaigns/index.js";
import { findWard, requireWardMeans, wardField } from "../../../engine/campaigns/index.js";
import { about, line, say, sumLine } from "../../../engine/facts/index.js";
import { forOneRoll, optional, toggle, withDefault } from "../../../engine/fields/index.js";
import { type Sphere, spheres, worksOnItem } from "../content/spells.js";
import { type Aim, type CastingResult, type Resister, resisterFrom } from "../mechanics/casting.js";
import { castingFields } from "../mechanics/fields.js";
import { effectRules, timeRules } from "../reference/rules.js";
import { beginCasting, isOverAtOnce } from "./casting-time.js";
import { lends } from "./consent.js";
import { checkEnchanting } from "./items.js";
import type { MegaCharacter, MegaGame, MegaWorldShapes, PendingSpell, Rolled } from "./shapes.js";
import { attributeField, itemName, limits, named } from "./shapes.js";
import { findSpell, type KnownSpell, spellFields } from "./spellbook.js";
import { usualAttribute } from "./taking-hold.js";
import { requireAim, resisterOf, sceneryField, skillToResist, willingField } from "./targets.js";
import { attributeNow, bonusesTo, burdensOf, needAttribute, penaltiesOf, upkeepTerms, woundPenalty } from "./traits.js";
import { spendAction } from "./turns.js";

export const objectField = forOneRoll(
  optional(
    named({
      label: "Object",
      help: "What Animate Object wakes: a stat block, or anything else by name.",
      examples: ["Armchair", "Dancing sword"],
    }),
  ),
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
  ward: wardField("A ward, for Dispel Spirit. It loses 1 strength for each point of potency."),
};

type CastRequest = Request<MegaWorldShapes, typeof castFields>;

/** A casting as the sheets and the command describe it, before its dice. */
export interface Declaration {
  readonly caster: MegaCharacter;
  readonly spell: KnownSpell;
  readonly purpose: Omit<PendingSpell, "name" | "rolled">;
  readonly attribute: Rolled["attribute"];
  readonly situation: Supplied<typeof castingFields, Aim>;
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
  const ward = findWard(game, caster, input.ward);
  if (ward) {
    requireWardMeans(yields === "banishment", "Dispel Spirit");
    return { targets: [], ward: ward.id, ready, keepUp };
  }
  if (yields === "intellect") return { targets: [], object: input.object, ready, keepUp };
  const targets = request.targets();
  if (!ready) requireAim(spell, targets, input);
  if (yields === "banishment")
    for (const target of targets.filter(({ sheet }) => sheet.kind === "spirit")) needAttribute(target, "power");
  const affected = targets.length === 0 && yields === "enhancement" ? [caster] : targets;
  return { targets: affected.map(({ id }) => id), ready, keepUp };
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
  const level = line(effectRules.spheres, say`${caster} has ${skill} in the sphere of ${spheres[sphere].name}.`);
  game.explain(about(caster, level));
  if (upkeep.length > 0) game.explain(about(caster, sumLine(timeRules.upkeep, "Kept up", upkeep)));
  return {
    caster,
    spell,
    purpose,
    attribute: yields === "enhancement" ? input.attribute : undefined,
    situation: {
      spell,
      power,
      skill,
      keepingUp: upkeep.length,
      wounds: woundPenalty(game, caster),
      ...(purpose.item === undefined && purpose.targets.length > 0 && { targets: purpose.targets.length }),
      resister: resistanceOf(game, caster, resister, sphere),
      damageResistance: targets[0]?.sheet.damageResistance,
      inEffect: {
        "task-number": burdensOf(game, caster),
        dice: [...powerBonuses, ...game.modifiers(caster, "dice")],
        damage: [...powerBonuses, ...game.modifiers(caster, "damage")],
        resist: resister && penaltiesOf(game, resister),
      },
    },
  };
}

function resistanceOf(
  game: MegaGame,
  caster: MegaCharacter,
  resister: MegaCharacter | undefined,
  sphere: Sphere,
): Resister {
  if (!resister) return resisterFrom(game.flags(castingFields, {}));
  const numbers = { targetPower: attributeNow(game, resister, "power"), targetSkill: skillToResist(resister, sphere) };
  // Resistance is rolled as a casting begins, so a player's roll would tell them of an enemy's slow spell.
  const isBlind = game.isKeptFrom(resister, caster);
  return resisterFrom(game.flags(castingFields, numbers), (time) =>
    isBlind && !isOverAtOnce(game, time) ? "gm" : resister.id,
  );
}

/** Takes up a casting whose dice have been rolled. */
export function carryOut(
  game: MegaGame,
  declared: Declaration,
  result: CastingResult,
  helpers: readonly MegaCharacter[] = [],
): void {
  const { caster, spell, purpose, attribute } = declared;
  const { name, yields, sphere } = spell;
  const rolled: Rolled = {
    yields,
    sphere,
    amount: Math.min(limits.number, result.damage ?? result.attributePoints ?? result.charges ?? 0),
    attribute,
    potency: result.potency,
    extraTargets: result.extraTargets,
    range: result.range.name,
    area: result.area.name,
    duration: result.duration.name,
    taskNumber: result.ownTaskNumber,
  };
  const work = result.successes > 0 ? { name, rolled, ...purpose } : undefined;
  beginCasting(game, { name, caster, helpers, time: result.castingTime, work });
}
