import { findNamed, lookUp, need } from "../../../../engine/basics/index.js";
import {
  defineMove,
  findWard,
  type Aim as Meant,
  type Request,
  requireWardMeans,
  wardField,
} from "../../../../engine/campaigns/index.js";
import { inFull, say } from "../../../../engine/facts/index.js";
import { forOneRoll, freeText, optional, withDefault } from "../../../../engine/fields/index.js";
import { spell as action } from "../../actions/spell.js";
import {
  augment,
  type CheckTag,
  dispel,
  heal,
  implementCatalog,
  naming,
  rollToggle,
  type Skill,
  type Spell,
  spellCatalog,
  spells,
  tagsOf,
} from "../../content/index.js";
import { plainFoe } from "../../mechanics/casting/attack.js";
import { type SpellInput, spellFields } from "../../mechanics/casting/fields.js";
import { type Casting, planCasting } from "../../mechanics/casting/plan.js";
import { castingCost } from "../../mechanics/casting/resolve.js";
import { warn } from "../../mechanics/telling.js";
import { rules } from "../../reference/index.js";
import { openCheck, storyPointFields, traitsFor } from "../checks/rolling.js";
import { defensesOf, foeOf, openAttack } from "../checks/strike.js";
import { meldingOf, sourceOf, spellsIn } from "../effects/holdings.js";
import { wouldFall } from "../harm.js";
import { projectionOf, tierOf, traditionOf } from "../roles.js";
import { type Character, type Game, type Shapes, shapes, type View } from "../shapes.js";
import { type Aim, checkAim } from "../spells/aim.js";
import { conjurableWeapons, creaturesFor, weaponCalled } from "../spells/conjuring.js";
import { land } from "../spells/landing.js";
import { type Focus, findSpell, focusFor, repertoireOf, skillFor } from "../spells/repertoire.js";
import { ranksOf } from "../stats.js";
import { asAction, strainBar } from "../turns.js";

const hamperingArmor = 2;

const fields = {
  spell: naming(
    "Spell",
    `The magic action: ${spells.map(({ id }) => id).join(", ")}, or one on the sheet. An adept's is augment.`,
    spells.map(({ id }) => id),
  ),
  skill: optional({ ...spellFields.skill, help: "The magic skill, if not the caster's usual one." }),
  focus: naming("Focus", "A bound focus, or none. The first that fits is used otherwise.", ["none", "Ash Staff"]),
  engaged: rollToggle("Engaged", "An Attack's target is engaged with the caster."),
  creature: naming("Creature", "What Conjure calls: a spirit's stat block, or any other name.", ["Alley spirit"]),
  weapon: naming("Weapon", "The melee weapon that Conjure calls, in place of a creature.", ["Sword"]),
  about: forOneRoll(
    withDefault(
      freeText({ label: "Events", help: "What Predict asks about.", examples: ["the ambush", "the buyer"] }),
      "what comes next",
    ),
  ),
  magic: forOneRoll(naming("Magic", "A spell on a place or thing, for Dispel.", ["deception", "mask"])),
  ward: wardField("A ward, for Dispel. It loses 1 strength for each success."),
  ...storyPointFields,
};

type SpellRequest = Request<Shapes, typeof fields>;

function aimOf(game: Game, request: SpellRequest, spell: Spell): Aim {
  const { input } = request;
  const caster = request.actor();
  const ward = findWard(game, caster, input.ward);
  if (ward) {
    requireWardMeans(spell.id === dispel.id, "Dispel");
    return { caster, targets: request.targets(), magic: ward };
  }
  if (spell.on === "caster") return { caster, targets: [], about: spell.takes === "horizon" ? input.about : undefined };
  const named = request.targets();
  if (spell.on === "summon") {
    const { creature } = input;
    const targets = named.length > 0 ? [request.target()] : [];
    const isItem = creature === undefined && targets.length === 0 && input.weapon !== undefined;
    return { caster, targets, creature, ...(isItem && { weapon: weaponCalled(game, input.weapon).id }) };
  }
  if (spell.id === dispel.id && input.magic !== undefined) {
    const magic = findNamed("spell in effect", spellsIn(game), input.magic, "magic");
    return { caster, targets: named, magic };
  }
  const needsNobody = spell.on === "area" || (spell.onThings && spell.id !== dispel.id);
  const fallback = spell.hostile || spell.id === dispel.id ? undefined : caster;
  const targets = named.length > 0 || needsNobody ? named : [request.target(fallback)];
  return { caster, targets, engaged: spell.hostile === "combat" && input.engaged };
}

function checkFitness(game: Game, caster: Character): void {
  const burnout = sourceOf(game, caster, "cannot-cast");
  if (burnout) game.refuse(rules.graveMishaps, `${caster.name} can cast no more in this encounter.`);
  const barred = tierOf(caster) !== "minion" && strainBar(game, caster);
  if (barred) game.refuse(rules.strainCost, `${caster.name} cannot pay for a spell, as ${inFull(barred)}.`);
  if (caster.condition === "active" && wouldFall(game, caster, castingCost))
    warn(
      game,
      caster,
      rules.strainCost,
      say`Paying for this cast will put ${caster} out of action, unless they recover first.`,
    );
}

function casterInput(game: Game, caster: Character, skill: Skill, focus?: Focus): Partial<SpellInput> {
  const { talents, armor } = caster.sheet;
  return {
    skill,
    ...traitsFor(game, caster, skill),
    knowledge: ranksOf(caster, "knowledge-magic"),
    discipline: ranksOf(caster, "discipline"),
    mystic: traditionOf(caster) === "mystic-adept",
    totemAffinity: talents.includes("totem-affinity"),
    casterType: tierOf(caster),
    background: game.scene.background,
    hampered: armor >= hamperingArmor && !projectionOf(game, caster) && !meldingOf(game, caster),
    counterspelled: sourceOf(game, caster, "counterspelled") !== undefined,
    ...(focus && {
      implement: findNamed("implement", implementCatalog.under(game.packs), focus.type, "implement"),
      implementEffects: focus.effects,
      implementDamage: focus.wear === "destroyed" ? undefined : focus.wear,
    }),
  };
}

/** A fog without Range is around the caster, and a disguise is on them unless someone else is named. */
function fallsOnCaster({ spell, range, picks }: Casting, input: SpellInput, { caster, targets }: Aim): boolean {
  if (spell.on === "area") return range === "engaged" && !targets.includes(caster);
  return (
    targets.length === 0 && spell.takes === "disguise" && (picks.some(({ effect }) => effect.touches) || input.disguise)
  );
}

function cast(game: Game, request: SpellRequest): void {
  const { input } = request;
  const caster = request.actor();
  const usual = traditionOf(caster) === "adept" ? augment.id : undefined;
  const spell = findSpell(game, caster, input.spell ?? usual ?? need(input, "spell", "a caster knows several"));
  const aim = aimOf(game, request, spell);
  const onOthers = aim.targets.some((target) => target !== caster);
  const skill = skillFor(game, caster, spell, onOthers, input.skill);
  checkFitness(game, caster);
  const focus = focusFor(game, caster, skill, input.focus);
  const victim = spell.hostile === "combat" ? aim.targets[0] : undefined;
  const reach: "melee" | "ranged" = aim.engaged ? "melee" : "ranged";
  if (victim) openAttack(game, caster, victim, reach);
  const kinds: CheckTag[] = victim ? ["combat", "sight-based"] : spell.id === heal.id ? ["healing"] : [];
  const targets = victim ? [victim] : spell.on === "target" ? aim.targets : [];

  const supplied = {
    spell,
    ...casterInput(game, caster, skill, focus),
    ...(victim && defensesOf(game, caster, victim, reach)),
    ...(aim.targets.length > 0 && { disguise: true }),
    ...(spell.on === "summon" && { animal: aim.creature !== undefined || aim.targets.length > 0 }),
  };
  const foe = victim ? foeOf(game, caster, victim) : plainFoe;
  const others = victim && aim.targets.slice(1);
  const declared = { roller: caster, tags: [...tagsOf(skill), ...kinds], targets, others, reach };
  const { roller, upgrades, settle } = openCheck(game, declared, input);
  const flags = game.flags(spellFields, { ...supplied, ...upgrades });
  const casting = planCasting(flags, { roller, foe, inCampaign: true }, game);
  const fullAim = fallsOnCaster(casting, flags, aim) ? { ...aim, targets: [...aim.targets, caster] } : aim;
  checkAim(game, fullAim, casting);
  const result = settle(game.perform(action, { casting }));
  land(game, { aim: fullAim, casting, result, focus: focus?.name });
}

/** Whom a spell is for, going by a command that may not be legal yet. */
function meantFor(view: View, typed: Readonly<Record<string, unknown>>, caster?: Character): Meant {
  const { known, others } = caster ? repertoireOf(view, caster) : { known: [], others: [] };
  const spell = lookUp([...known, ...others], String(typed.spell ?? augment.id));
  if (!spell) return {};
  const grants = [typed.effects ?? []].flat().flatMap((name) => lookUp(spell.effects, String(name))?.grants ?? []);
  const spreads = grants.some(
    (grant) =>
      (grant.kind === "scope" && grant.scope === "targets") || (grant.kind === "quality" && grant.quality === "blast"),
  );
  return {
    friendly: spell.on === "target" && !spell.hostile && spell.id !== dispel.id,
    several: spell.on === "area" || (spell.on === "target" && (spreads || typed.autoFire === true)),
  };
}

export const spellMove = defineMove(shapes, {
  name: "Spell",
  summary: "Cast a spell or call up an adept's powers, and apply all that follows.",
  action,
  as: "The caster.",
  at: "The targets. After an Attack's first come those that Blast or Auto-fire can catch. For a fog, those inside, and for Conjure a sheet to copy.",
  takesTurn: true,
  fields,
  examples: [
    { about: "A bolt at the guard", input: { as: "mage", at: ["guard"], spell: "attack" } },
    {
      about: "A fireball that burns the guard and catches the gangers",
      input: { as: "mage", at: ["guard", "gangers"], spell: "attack", effects: ["blast", "fire"] },
      dice: { check: "ssaaaa" },
      choices: { spend: ["blast", "burn"] },
    },
    { about: "A Barrier on oneself", input: { as: "mage", spell: "barrier", effects: ["reflection"] } },
    { about: "A Curse that turns dice", input: { as: "wage-mage", at: ["mage"], spell: "curse", effects: ["doom"] } },
    {
      about: "A choking fog",
      input: { as: "shaman", at: ["guard"], spell: "deception", effects: ["range", "burn", "hinder"] },
    },
    {
      about: "A blade out of thin air",
      input: { as: "mage", spell: "conjure", weapon: "Sword" },
    },
    {
      about: "A spirit ally",
      input: { as: "shaman", spell: "conjure", effects: ["summon-ally"], creature: "Alley spirit" },
    },
    { about: "An adept's powers", input: { as: "adept", effects: ["mystic-armor", "attribute-boost"] } },
  ],
  suggest: (view, caster) => ({
    spell: (caster ? repertoireOf(view, caster).known : spellCatalog.under(view.packs)).map(({ id }) => id),
    focus: [...Object.keys(caster?.sheet.foci ?? {}), "none"],
    magic: spellsIn(view).map(({ id }) => id),
    creature: creaturesFor(view, caster).map(({ name }) => name),
    weapon: conjurableWeapons(view).map(({ name }) => name),
  }),
  aim: meantFor,
  run: (game, request) => asAction(game, request.actor(), () => cast(game, request)),
});
