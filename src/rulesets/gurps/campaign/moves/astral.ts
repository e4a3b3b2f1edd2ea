import { day, hour, makeDuration, minute, reject } from "../../../../engine/basics/index.js";
import { type DefinedMove, defineMove } from "../../../../engine/campaigns/index.js";
import { about, reminder, say } from "../../../../engine/facts/index.js";
import { mostEssenceLoss } from "../../mechanics/spell/force.js";
import { astralRules, sheetRules } from "../../reference/campaign-rules.js";
import { casterRules } from "../../reference/rules.js";
import { type GurpsGame, type Person, shapes } from "../shapes.js";
import { mayBeSpirit } from "../spirits.js";
import { magicOf, remind, tell } from "../traits.js";
import { canAct } from "../turns.js";

type Away = "perceiving" | "projecting";

/** Seconds until projecting is fatal. */
export function astralTimeLeft({ sheet, status }: Person): number {
  return (mostEssenceLoss - sheet.essenceLoss) * hour - status.astralSeconds;
}

export function settleProjection(game: GurpsGame, person: Person): void {
  if (person.status.presence === "projecting" && astralTimeLeft(person) < 0) {
    game.knockOut(person, "dead", "has been out of the body too long, and dies");
  }
}

export function passAstralTime(game: GurpsGame, person: Person, seconds: number, tellsTimeLeft: boolean): void {
  const { status } = person;
  const spent = status.presence === "projecting" ? seconds : (-seconds * hour) / minute;
  status.astralSeconds = Math.min(day, Math.max(0, status.astralSeconds + spent));
  settleProjection(game, person);
  if (status.presence === "projecting" && tellsTimeLeft) {
    tell(game, person, `can stay out of the body for ${makeDuration(astralTimeLeft(person))} more`);
  }
}

export function checkAstralReach(game: GurpsGame, caster: Person, targets: readonly Person[]): void {
  const projects = caster.status.presence === "projecting";
  for (const target of targets) {
    const { status } = target;
    if (projects && status.presence === "physical" && !mayBeSpirit(target)) {
      const problem = `${caster.name} is projecting, and cannot reach ${target.name}, who is neither astral nor perceiving.`;
      game.refuse(astralRules.astralReach, problem);
    }
    if (status.presence === "perceiving" && (projects || caster.sheet.kind === "spirit")) {
      const danger = say`${target} is perceiving, and so is open to attack from the astral, and to use as a channel.`;
      game.explain(about(["caster", target], reminder(astralRules.astralDanger, danger)));
    }
  }
}

function enter(game: GurpsGame, mage: Person, presence: Away): void {
  const { name, sheet, status } = mage;
  const projects = presence === "projecting";
  if (status.presence === presence) reject(`${name} is ${presence} already.`);
  if (projects ? sheet.astral !== "projection" : !sheet.astral) {
    game.refuse(sheetRules.astralCost, `${name} does not have Astral ${projects ? "Projection" : "Perception"}.`);
  }
  if (magicOf(game, mage) === 0) game.refuse(casterRules.noMagic, `${name} has Magic 0. The astral takes 1 or more.`);
  const left = Math.max(0, astralTimeLeft(mage));
  if (projects && left === 0)
    game.refuse(astralRules.astralHours, `${name} has no time left to spend out of the body.`);
  status.presence = presence;
  remind(game, mage, astralRules.astralDanger, say`Astral beings can now attack ${mage}, or use them as a channel.`);
  const unwritten = "The text has no astral rules, so the GM judges what is seen and done there.";
  remind(game, mage, astralRules.astralUnwritten, unwritten);
  const doing = projects ? `leaves the body, and must be back within ${makeDuration(left)}` : "perceives the astral";
  tell(game, mage, doing);
}

function entering(
  name: string,
  summary: string,
  presence: Away,
): DefinedMove<Record<never, never>, never, never, never> {
  return defineMove(shapes, {
    name,
    summary,
    as: "The mage.",
    takesTurn: true,
    fields: {},
    examples: [{ about: `The mage starts ${presence}`, input: { as: "mage" } }],
    run(game, request): void {
      if (canAct(game, request.actor())) enter(game, request.actor(), presence);
    },
  });
}

export const astralMoves = {
  perceive: entering("Astral perception", "Look into astral space.", "perceiving"),
  project: entering("Astral projection", "Leave the body for astral space. The hours start to count.", "projecting"),
  return: defineMove(shapes, {
    name: "Back from the astral",
    summary: "Stop perceiving or projecting.",
    as: "The mage.",
    fields: {},
    examples: [
      { about: "The mage comes back", input: { as: "mage" }, after: [{ input: { action: "project", as: "mage" } }] },
    ],
    run(game, request): void {
      const mage = request.actor();
      const { name, status } = mage;
      if (status.presence === "physical") reject(`${name} is neither perceiving nor projecting.`);
      tell(game, mage, status.presence === "projecting" ? "is back in the body" : "stops perceiving the astral");
      status.presence = "physical";
    },
  }),
};
