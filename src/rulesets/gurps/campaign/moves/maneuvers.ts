import { findNamed, reject } from "../../../../engine/basics/index.js";
import { defineMove, type Effect, ofKind } from "../../../../engine/campaigns/index.js";
import { about, line } from "../../../../engine/facts/index.js";
import { forOneRoll, freeText, optional } from "../../../../engine/fields/index.js";
import { fightRules } from "../../reference/fight-rules.js";
import { nextTurnOf } from "../foci.js";
import { type GurpsGame, type GurpsShapes, type GurpsView, type Person, shapes } from "../shapes.js";
import { tell } from "../traits.js";
import { canAct } from "../turns.js";

function canMove(game: GurpsGame, person: Person): boolean {
  if (person.status.presence === "projecting")
    game.refuse(fightRules.emptyBody, `${person.name} is projecting, and cannot move the body.`);
  return canAct(game, person);
}

function unreadyOf(view: GurpsView, person: Person): { id: string; effect: Effect<GurpsShapes> }[] {
  return ofKind("unready", view.effectsOn(person)).map((effect) => ({ id: effect.data.weapon, effect }));
}

const ready = defineMove(shapes, {
  name: "Ready",
  summary: "Pick up a dropped weapon, or clear a jammed gun.",
  takesTurn: true,
  as: "Who readies it.",
  fields: {
    weapon: forOneRoll(
      optional(freeText({ label: "Weapon", help: "Which one, if there are several.", examples: ["pistol"] })),
    ),
  },
  examples: [
    {
      about: "The guard clears a jam",
      input: { as: "guard" },
      after: [{ input: { action: "attack", as: "guard", at: ["mage"] }, dice: { attack: "18" } }],
    },
  ],
  suggest: (view, person) => ({ weapon: person ? unreadyOf(view, person).map(({ id }) => id) : [] }),
  run(game, request): void {
    const person = request.actor();
    const unready = unreadyOf(game, person);
    const first = unready[0] ?? reject(`${person.name} has no dropped or jammed weapon.`);
    const { weapon } = request.input;
    const { id, effect } = weapon === undefined ? first : findNamed("weapon", unready, weapon, "weapon");
    if (!canMove(game, person)) return;
    game.endEffect(effect);
    game.explain(about(person, line(fightRules.criticalMiss, "Readying it takes the turn.")));
    tell(game, person, `has the ${id} ready again`);
  },
});

const allOutDefense = defineMove(shapes, {
  name: "All-Out Defense",
  summary: "Do nothing but defend. Until the next turn, a defense that fails is followed by a different one.",
  takesTurn: true,
  as: "Who defends.",
  fields: {},
  examples: [{ about: "The troll covers up", input: { as: "troll" } }],
  run(game, request): void {
    const person = request.actor();
    if (!canMove(game, person)) return;
    if (ofKind("all-out", game.effectsOn(person)).length > 0)
      game.refuse(fightRules.allOut, `${person.name} has attacked all out, and has no defense until the next turn.`);
    for (const earlier of ofKind("all-out-defense", game.effectsOn(person))) game.endEffect(earlier);
    game.startEffect({
      name: "All-Out Defense",
      on: [person.id],
      note: "two different defenses against each attack",
      ends: [...nextTurnOf(game, person, person), { at: "knockout", of: person.id }, { at: "scene-end" }],
      data: { kind: "all-out-defense" },
    });
    game.explain(about(person, line(fightRules.allOutDefense, "It helps only where a Parry or a Block is possible.")));
    tell(game, person, "defends all out until the next turn");
  },
});

export const maneuvers = { ready, "all-out-defense": allOutDefense };
