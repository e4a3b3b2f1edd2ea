import { reject } from "../../../../engine/basics/index.js";
import { defineMove, type Request } from "../../../../engine/campaigns/index.js";
import { about, count, line, mention, reminder, say } from "../../../../engine/facts/index.js";
import { forOneRoll, optional } from "../../../../engine/fields/index.js";
import { resistedRelease } from "../../actions/release.js";
import { areaReminder } from "../../mechanics/effects.js";
import { itemRules } from "../../reference/campaign-rules.js";
import { diceRules, effectRules, timeRules } from "../../reference/rules.js";
import { aimOfItem, aimOfRelease } from "../aiming.js";
import { acceptChoice } from "../consent.js";
import { objectField } from "../declaration.js";
import { findItem, type Item, pick, storedIn } from "../items.js";
import type { MegaCharacter, MegaGame, MegaWorldShapes, PendingSpell, Rolled } from "../shapes.js";
import { itemName, shapes, spellName } from "../shapes.js";
import { coversArea, describeRolled, type Origin, takeHold } from "../taking-hold.js";
import { requireAim, resisterOf, sceneryField, skillToResist, willingField } from "../targets.js";
import { attributeNow, penaltiesOf } from "../traits.js";
import { checkAble, spendAction } from "../turns.js";
import { readiedBy, runningOut } from "../upkeep.js";

const letGoFields = {
  spell: optional({ ...spellName, help: "Which spell, if there are several." }),
  object: objectField,
  willing: willingField,
  scenery: sceneryField,
};

/** A spell that is held or running is gone by the next time. */
const heldSpell = forOneRoll(letGoFields.spell);

/** What is left of a spell that was rolled earlier, once it is resisted. */
function resist(
  game: MegaGame,
  title: string,
  rolled: Rolled,
  by: MegaCharacter,
  [first]: MegaCharacter[],
): Rolled | undefined {
  const { taskNumber, sphere, amount, yields } = rolled;
  if (taskNumber === undefined) {
    game.refuse(
      diceRules.resistance,
      "This stored spell has no task number to resist against. Give it one on the sheet.",
    );
    return rolled;
  }
  const { success, potency, extraTargets, damage } = game.perform(resistedRelease, {
    title,
    spell: { ...rolled, taskNumber, damage: yields === "damage" ? amount : undefined },
    resister: {
      id: by.id,
      name: mention(by),
      power: attributeNow(game, by, "power"),
      skill: skillToResist(by, sphere),
    },
    damageResistance: first?.sheet.damageResistance,
    inEffect: { resist: penaltiesOf(game, by) },
  });
  return success ? { ...rolled, potency, extraTargets, amount: damage ?? amount } : undefined;
}

/** Aims a spell that was rolled earlier, and lets it take hold. */
function letGo(
  game: MegaGame,
  request: Request<MegaWorldShapes, typeof letGoFields>,
  work: PendingSpell,
  origin: Origin,
): void {
  const { input } = request;
  const { caster } = origin;
  const { yields } = work.rolled;
  if (yields === "intellect") {
    takeHold(game, { ...work, object: input.object ?? work.object }, origin);
    return;
  }
  const named = request.targets().map(({ id }) => id);
  const ids = named.length > 0 ? named : work.targets;
  const targets = ids.flatMap((id) => game.character(id) ?? []);
  requireAim({ name: work.name, yields }, targets, input);
  if (coversArea(work.rolled)) game.explain(about(caster, areaReminder));
  const resister = resisterOf(game, { caster, targets, yields }, input);
  const rolled = resister
    ? resist(game, origin.fromItem ? useItem.name : release.name, work.rolled, resister, targets)
    : work.rolled;
  if (rolled) takeHold(game, { ...work, rolled, targets: ids }, origin);
}

const readyJet = {
  input: { action: "spell", as: "mage", spell: "flame-jet", ready: true, power: 1 },
  dice: { roll: "5" },
};

export const release = defineMove(shapes, {
  name: "Release a spell",
  summary: "Lets a readied spell go, in one action.",
  as: "Who holds it.",
  at: "Each target, or everyone in the area.",
  takesTurn: true,
  fields: { ...letGoFields, spell: heldSpell },
  action: resistedRelease,
  choices: acceptChoice,
  examples: [{ about: "The flame is let go", input: { as: "mage", at: ["guard"] }, after: [readyJet] }],
  aim: aimOfRelease,
  suggest: (view, caster) => ({ spell: caster ? readiedBy(view, caster).map(({ id }) => id) : [] }),
  run(game, request): void {
    const caster = request.actor();
    const held = readiedBy(game, caster);
    const { effect, work } = pick("spell", held, request.input.spell) ?? reject(`${caster.name} holds no spell ready.`);
    spendAction(game, caster);
    game.endEffect(effect);
    game.explain(about(caster, line(timeRules.release, "It was rolled when it was cast, and its penalty now ends.")));
    game.report(about(caster, say`${caster} releases ${work.name}: ${describeRolled(work.rolled)}.`));
    letGo(game, request, work, { caster });
  },
});

function drawOn(game: MegaGame, user: MegaCharacter, name: string, item: Item): void {
  if (item.unfinished) game.refuse(effectRules.enchanting, `${name} is unfinished. It needs Charge Object first.`);
  if (item.source !== "charges") {
    const source = item.source === "mana" ? "channeled mana" : "a bound spirit";
    const cost = reminder(itemRules.itemSources, `${name} runs on ${source}, so the GM says what this use costs.`);
    game.explain(about(user, cost));
    return;
  }
  if (item.charges === 0) game.refuse(effectRules.charges, `${name} has no charges left. Charge Object refills it.`);
  item.charges = Math.max(0, item.charges - 1);
  game.report(about(user, `${name} has ${count(item.charges, "charge")} left.`));
}

export const useItem = defineMove(shapes, {
  name: "Use an item",
  summary: "Casts a spell from an enchanted item, for one action and one charge.",
  as: "Who holds the item.",
  at: "Each target, or everyone in the area.",
  takesTurn: true,
  fields: { item: optional({ ...itemName, help: "Which item, if there are several." }), ...letGoFields },
  action: resistedRelease,
  choices: acceptChoice,
  examples: [{ about: "The wand spits fire", input: { as: "mage", at: ["guard"] } }],
  aim: aimOfItem,
  suggest(_, user): Record<string, string[]> {
    const items = user?.sheet.items ?? {};
    return {
      item: Object.keys(items),
      spell: [...new Set(Object.values(items).flatMap(({ spells }) => Object.keys(spells)))],
    };
  },
  run(game, request): void {
    const user = request.actor();
    const { id, item } = findItem(user, request.input.item);
    const { name, rolled } =
      pick("spell", storedIn(game, item), request.input.spell) ?? reject(`${id} holds no spell.`);
    spendAction(game, user);
    game.explain(about(user, line(itemRules.storedSpells, "The item repeats the result that was cast into it.")));
    game.report(about(user, `${id} casts ${name}: ${describeRolled(rolled)}.`));
    drawOn(game, user, id, item);
    const targets = rolled.yields === "enhancement" ? [user.id] : [];
    letGo(game, request, { name, rolled, targets, ready: false, keepUp: false }, { caster: user, fromItem: true });
  },
});

export const keepUp = defineMove(shapes, {
  name: "Keep a spell up",
  summary: "Marks a running spell to be kept up once its paid duration is over.",
  as: "Its caster.",
  fields: { spell: heldSpell },
  examples: [
    {
      about: "The mage means to stay strong",
      input: { as: "mage" },
      after: [{ input: { action: "spell", as: "mage", spell: "enhance-attribute", duration: "1 turn" } }],
    },
  ],
  suggest: (view, caster) => ({ spell: caster ? runningOut(view, caster).map(({ id }) => id) : [] }),
  run(game, request): void {
    const caster = request.actor();
    checkAble(game, caster);
    const running = runningOut(game, caster);
    const effect =
      pick("spell", running, request.input.spell) ?? reject(`${caster.name} has no spell that is about to run out.`);
    if (effect.data?.kind === "spell") effect.data.upkeep = "promised";
    game.explain(about(caster, line(timeRules.paidDuration, "There is no penalty until then.")));
    game.report(about(caster, say`${caster} will keep ${effect} up once its paid duration is over.`));
  },
});
