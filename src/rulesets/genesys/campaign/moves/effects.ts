import { findNamed, reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, modifier, openly, say } from "../../../../engine/facts/index.js";
import { freeText } from "../../../../engine/fields/index.js";
import { check } from "../../actions/check.js";
import { hasTrait, nameSkill, rollAmount, rollToggle, type SkillId, scopeOf, shapeShift } from "../../content/index.js";
import { average, easy, formidable, hard, nameDifficulty } from "../../dice/index.js";
import { note, tell } from "../../mechanics/telling.js";
import { campaignRules } from "../../reference/index.js";
import { type Opposition, skillCheck, storyPointFields } from "../checks/rolling.js";
import { type EffectOf, grantsOf, isFog, ruleOf, spellsIn } from "../effects/holdings.js";
import { knowing, namesOf } from "../roles.js";
import { type ActiveEffect, type Character, shapes, type View } from "../shapes.js";
import { dispelTerror, expose } from "../spells/exposure.js";
import { asAction } from "../turns.js";

const effect = freeText({
  label: "Effect",
  help: "One of the effects in play.",
  examples: ["burn", "deception", "mask"],
});

const succeeding = { check: "s" };
const fog = { action: "spell", as: "mage", spell: "deception", effects: ["poisonous"] };

const idsOf = (effects: readonly ActiveEffect[]): string[] => effects.map(({ id }) => id);

function isIllusion(spell: ActiveEffect): boolean {
  const grants = grantsOf(spell);
  return scopeOf(grants, "detection-difficulty") > 0 || hasTrait(grants, "illusory");
}

/** Whether the observer's player cannot know if a spell is an illusion. */
function isInDoubt(view: View, spell: ActiveEffect, observer: Character): boolean {
  const caster = view.character(spell.owner);
  return view.isOpen(observer) && !(caster && view.isOpen(caster));
}

function hazardsIn(view: View): EffectOf<"spell">[] {
  return spellsIn(view).filter((one) => isFog(one) || one.data.grants.some(({ kind }) => kind === "hazard"));
}

function escapeFrom(view: View, bond: ActiveEffect, isOnSoftGround: () => boolean): [SkillId, Opposition] | undefined {
  const source = bond.data && "source" in bond.data ? bond.data.source : undefined;
  const master = view.character(bond.owner);
  if (source === "burn" || source === "burn-another") return ["coordination", isOnSoftGround() ? easy : average];
  if (source === "ensnare") return ["athletics", hard];
  if (source === shapeShift.id) return ["discipline", average];
  if (!master || !hasTrait(grantsOf(bond), "may-break-free")) return undefined;
  return ["discipline", { opponent: master, skill: "discipline" }];
}

export const shakeOffMove = defineMove(shapes, {
  name: "Shake off",
  summary: "Use an action on the check that ends Burn, Ensnare, Dominate or Shape-Shift.",
  action: check,
  as: "Who is under it.",
  takesTurn: true,
  fields: {
    effect,
    softGround: rollToggle("Soft ground", "Rolling out a Burn is Easy here."),
    againstNature: rollAmount(
      "Against nature",
      "The boosts that the GM gives a victim of Dominate whose orders went against their nature.",
      formidable,
    ),
    ...storyPointFields,
  },
  examples: [
    {
      about: "The shaman changes back",
      input: { as: "shaman", effect: "shape-shift" },
      after: [{ input: { action: "spell", as: "shaman", spell: "shape-shift" }, dice: succeeding }],
    },
  ],
  suggest: (view, actor) => ({
    effect: idsOf(actor ? view.effectsOn(actor).filter((bond) => escapeFrom(view, bond, () => false)) : []),
  }),
  run(game, { actor, input }): void {
    const roller = actor();
    const bond = findNamed(`effect on ${roller.name}`, game.effectsOn(roller), input.effect, "effect");
    const [skill, opposition] =
      escapeFrom(game, bond, () => input.softGround) ??
      reject(`No check ends ${bond.name}. The GM can still end it.`, "effect");
    const outrage = hasTrait(grantsOf(bond), "may-break-free") ? input.againstNature : 0;
    asAction(game, roller, () => {
      const modifiers = [["boost", modifier(ruleOf(game, bond), "orders against their nature", outrage)]] as const;
      const title = about(roller, say`${nameSkill(skill)} against ${bond}`);
      const { success } = skillCheck(game, { roller, skill, opposition, title, modifiers }, input);
      if (success) game.liftEffect(bond, roller, "it is shaken off");
      else tell(game, knowing(bond), say`${bond} holds.`);
    });
  },
});

export const seeThroughMove = defineMove(shapes, {
  name: "See through illusion",
  summary: "Check whether an observer knows an illusion for what it is.",
  action: check,
  as: "The observer.",
  fields: {
    effect,
    suspicious: rollToggle("Suspicious", "The observer suspects a trick, and rolls Perception."),
    ...storyPointFields,
  },
  examples: [
    {
      about: "The guard looks twice",
      input: { as: "guard", effect: "deception" },
      after: [{ input: { ...fog, effects: ["illusion"] }, dice: succeeding }],
    },
  ],
  suggest: (view, observer) => ({
    effect: idsOf(
      spellsIn(view).filter((one) => isIllusion(one) || (observer && isFog(one) && isInDoubt(view, one, observer))),
    ),
  }),
  run(game, { actor, input }): void {
    const roller = actor();
    const illusion = findNamed("spell in effect", spellsIn(game), input.effect, "effect");
    const { grants, successes, exposed = [] } = illusion.data;
    const set = scopeOf(grants, "detection-difficulty");
    // A refusal would tell the players what is real without a roll.
    if (!isIllusion(illusion) && !isInDoubt(game, illusion, roller))
      reject(`${illusion.name} is no illusion.`, "effect");
    const difficulty = Math.min(formidable, set || successes);
    const rule = set ? ruleOf(game, illusion) : campaignRules.seeingThrough;
    note(game, [roller, illusion.owner ?? "gm"], rule, `Seeing through it is ${nameDifficulty(difficulty)}.`);
    const skill = input.suspicious ? "perception" : "vigilance";
    // Of an illusion that they do not know of, the players see a plain check.
    const parties = [roller, knowing(illusion)];
    const plain = about(roller, nameSkill(skill), openly("Check"));
    const title = about(parties, say`${nameSkill(skill)} against ${illusion}`, plain);
    const rolled = skillCheck(game, { roller, skill, opposition: difficulty, title }, input);
    const success = rolled.success && isIllusion(illusion);
    if (success) tell(game, roller, say`${roller} knows it for an illusion.`);
    else tell(game, parties, say`${roller} takes it for real.`);
    // Terror has no hold on one who knows better.
    if (success && !exposed.includes(roller.id)) illusion.data.exposed = [...exposed, roller.id];
    if (success) dispelTerror(game, illusion, [roller], "it was only an illusion");
  },
});

export const exposeMove = defineMove(shapes, {
  name: "Expose",
  summary: "Put characters into a fog or out of it, or before an illusion with Terror.",
  at: "Who enters, leaves or sees it.",
  aim: () => ({ several: true }),
  fields: { effect, leave: rollToggle("Leave", "They come out of the fog.") },
  examples: [
    {
      about: "The guard walks into the fog",
      input: { at: ["guard"], effect: "deception" },
      after: [{ input: fog, dice: succeeding }],
    },
  ],
  suggest: (view) => ({ effect: idsOf(hazardsIn(view)) }),
  run(game, request): void {
    const spell = findNamed("fog or frightening illusion", hazardsIn(game), request.input.effect, "effect");
    const [first = request.target(), ...others] = request.targets();
    const victims = [first, ...others];
    const [ids, names] = [victims.map(({ id }) => id), namesOf(victims)];
    const isLeaving = isFog(spell) && request.input.leave;
    if (isFog(spell))
      game.changeEffect(spell, { on: [...spell.on.filter((id) => !ids.includes(id)), ...(isLeaving ? [] : ids)] });
    tell(game, knowing(spell), say`${isLeaving ? "Out of" : isFog(spell) ? "Inside" : "Facing"} ${spell}: ${names}.`);
    if (!isLeaving) expose(game, spell, victims);
  },
});
