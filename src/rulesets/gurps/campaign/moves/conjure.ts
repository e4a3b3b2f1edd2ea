import { findNamed, hour, reject } from "../../../../engine/basics/index.js";
import { defineMove, ofKind } from "../../../../engine/campaigns/index.js";
import { about, count } from "../../../../engine/facts/index.js";
import { freeText, optional } from "../../../../engine/fields/index.js";
import { conjure } from "../../actions/conjure.js";
import type { Ritual, SpiritType } from "../../content/spirits.js";
import { domains } from "../../content/totems.js";
import type { Conjurer } from "../../mechanics/conjurer.js";
import { playRules } from "../../reference/campaign-rules.js";
import { spiritRules } from "../../reference/rules.js";
import { focusNames, pickFocus } from "../foci.js";
import { circumstancesOf, drainReserves, focusName, spendAids, takeDrain } from "../magician.js";
import { type GurpsGame, type Person, shapes } from "../shapes.js";
import { type Arrival, bringSpirit, formsFor, spiritTypeOf, typeOfForm } from "../spirits.js";
import { bestSpecialty, lacking, remind } from "../traits.js";
import { attempt, canAct } from "../turns.js";

type Standing = Pick<Conjurer, "skill" | "outsideSpecialty" | "charisma" | "foreignType" | "totemDomain">;

/** How well placed a conjurer is to deal with one type of spirit. */
export function standingWith(conjurer: Person, { id }: SpiritType): Standing {
  const { sheet } = conjurer;
  const { skill, specialty } =
    bestSpecialty(sheet.conjuring, id) ??
    lacking(conjurer, "Conjuring skill", `conjuring.${id}`, "every dealing with a spirit rolls against it");
  return {
    skill,
    outsideSpecialty: specialty !== id,
    foreignType: sheet.conjure[id] === undefined,
    charisma: sheet.charisma > 0,
    totemDomain: sheet.totemDomain,
  };
}

export function usualSpirit({ sheet }: Person): SpiritType {
  const [best] = Object.entries(sheet.conjuring).sort(([, a], [, b]) => b - a);
  return spiritTypeOf(best?.[0]);
}

export function conjureLevel({ sheet }: Person, { id }: SpiritType): number {
  return sheet.conjure[id] ?? Math.max(0, ...Object.values(sheet.conjure));
}

/** Refuses one more spirit of a type than its master can hold. */
export function checkRoom(game: GurpsGame, master: Person, type: SpiritType): void {
  const held = game.servantsOf(master).filter(({ sheet, status }) => sheet.spirit === type.id && status.services > 0);
  if (type.id === "nature" && held.length > 0) {
    game.refuse(spiritRules.spiritLimits, `${master.name} holds a nature spirit already. Dismiss it first.`);
  }
  if (type.id === "elemental" && held.length > 0 && held.length >= conjureLevel(master, type)) {
    game.refuse(
      playRules.elementalLimit,
      `${master.name} holds ${count(held.length, "elemental")}, as many as their Conjure allows.`,
    );
  }
}

function startRitual(
  game: GurpsGame,
  conjurer: Person,
  { hours }: Ritual,
  { type, force, services, form }: Arrival,
): void {
  const what = `a Force ${force} ${spiritTypeOf(type).name}, owing ${count(services, "service")}`;
  game.startEffect({
    name: "Summoning ritual",
    owner: conjurer.id,
    on: [conjurer.id],
    note: `brings ${what}`,
    ends: [
      { at: "time", seconds: game.clock.seconds + hours * hour },
      { at: "knockout", of: conjurer.id },
    ],
    data: { kind: "ritual", spirit: type, force, services, form },
  });
  game.report(about(conjurer, `In ${count(hours, "hour")} the ritual will bring ${what}.`));
}

export const conjureSpirit = defineMove(shapes, {
  name: "Conjure a spirit",
  summary: "Summon a spirit, which joins the campaign as a character.",
  action: conjure,
  takesTurn: true,
  as: "The conjurer.",
  fields: {
    spirit: optional({
      ...conjure.fields.spirit,
      help: "The type of spirit. Without this, the conjurer's best specialty.",
    }),
    form: optional(
      freeText({
        label: "Form",
        help: "A spirit's stat block, which gives it its attacks and armor. Its attributes follow from its Force.",
        examples: ["Fire elemental", "Alley spirit"],
      }),
    ),
    force: optional({ ...conjure.fields.force, help: "The spirit's Force. Without this, the level of Conjure." }),
    domain: { ...conjure.fields.domain, help: "A nature spirit's domain. Without this, the scene's." },
    focus: focusName,
  },
  examples: [
    { about: "The shaman calls a spirit of the place", input: { as: "shaman" } },
    { about: "A small watcher", input: { as: "mage", spirit: "watcher", force: 1 } },
    { about: "The ritual for an elemental", input: { as: "mage", spirit: "elemental", force: 3 } },
    { about: "A spirit that can fight from afar", input: { as: "shaman", form: "Alley spirit" } },
  ],
  suggest: (view, conjurer) => ({
    focus: focusNames(conjurer),
    form: formsFor(view, conjurer).map(({ name }) => name),
  }),
  run(game, request): void {
    const conjurer = request.actor();
    const { input } = request;
    const form =
      input.form === undefined ? undefined : findNamed("spirit", formsFor(game, conjurer), input.form, "form");
    const type = input.spirit ?? (form ? typeOfForm(form) : usualSpirit(conjurer));
    if (form && typeOfForm(form).id !== type.id) reject(`${form.name} is no ${type.name}.`, "form");
    const here = game.scene.domain;
    const domain =
      type.id === "nature" ? (domains.find((one) => one === form?.sheet.domain) ?? input.domain ?? here) : undefined;
    if (type.id === "nature" && here && domain !== here)
      game.refuse(spiritRules.spiritLimits, `The domain here is ${here}, so no ${domain} spirit can come.`);
    if (ofKind("ritual", game.effectsOwnedBy(conjurer)).length > 0)
      game.refuse(playRules.ritual, `${conjurer.name} is in the middle of a ritual.`);
    checkRoom(game, conjurer, type);
    if (!canAct(game, conjurer)) return;
    const focus = pickFocus(game, conjurer, { spirit: type }, input.focus);
    const level = conjureLevel(conjurer, type);

    const result = attempt(game, conjurer, conjure, {
      ...standingWith(conjurer, type),
      ...circumstancesOf(game, conjurer, focus),
      ...drainReserves(game, conjurer),
      spirit: type,
      force: input.force ?? Math.max(1, level),
      conjure: level,
      domain,
      typeSkill: conjurer.sheet.typeSkills[type.id],
      inEffect: { cast: game.modifiers(conjurer, "conjuring"), drain: game.modifiers(conjurer, "drain") },
    });
    if (!result) return;
    const { ritual } = result;
    const spirit = result.spirit && { ...result.spirit, form: form?.id };
    if (ritual) remind(game, conjurer, spiritRules.spiritLimits, `The materials cost ${ritual.nuyen} nuyen.`);
    spendAids(game, conjurer, focus, result);
    takeDrain(game, conjurer, result);
    const master = conjurer.condition === "active" ? conjurer : undefined;
    if (spirit && ritual && master) startRitual(game, master, ritual, spirit);
    else if (spirit) game.leadWith(() => bringSpirit(game, master, spirit));
  },
});
