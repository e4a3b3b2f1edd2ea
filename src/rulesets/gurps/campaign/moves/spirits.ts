import { choose } from "../../../../dice/chance.js";
import type { Action } from "../../../../engine/actions/action.js";
import { reject } from "../../../../engine/basics/errors.js";
import { defineMove, type MoveExample, type Request } from "../../../../engine/campaigns/campaign-rules.js";
import { performGiven } from "../../../../engine/campaigns/given.js";
import { about, type Fact } from "../../../../engine/facts/facts.js";
import { count, type Modifier } from "../../../../engine/facts/working.js";
import { type Fields, forOneRoll, toggle } from "../../../../engine/fields/fields.js";
import { banish } from "../../actions/banish.js";
import { control } from "../../actions/control.js";
import type { SpiritType } from "../../content/spirits.js";
import { sustainingModifiers } from "../../mechanics/caster.js";
import { conjuringSkill } from "../../mechanics/spirits/conjurer.js";
import { type ContestResult, type contestAction, describeMargin } from "../../mechanics/spirits/contest.js";
import { drainRules, spiritRules } from "../../reference/rules.js";
import { focusNames, pickFocus } from "../foci.js";
import { circumstancesOf, focusName, onStage, spendAids, sustainedBy } from "../magician.js";
import { type GurpsGame, type GurpsShapes, type Person, shapes } from "../shapes.js";
import { isOpen, isPlayed, playerOf } from "../sides.js";
import { masterOf, mayBeSpirit, mostServices, spiritsOf, spiritTypeOf } from "../spirits.js";
import { lacking } from "../traits.js";
import { canAct, takingTurn } from "../turns.js";
import { checkRoom, standingWith } from "./conjure.js";

const contestFields = {
  focus: focusName,
  unopposed: forOneRoll(toggle({ label: "Unopposed", help: "The spirit's master stays out of it." })),
};

const contestChoices = {
  oppose: "At a shared table, for a master with another player than the conjurer's: oppose or pass.",
};

const summoned: MoveExample["after"] = [
  { input: { action: "conjure", as: "shaman" }, dice: { cast: "6", drain: "6" } },
];

/** The spirit that is named, or else the only one of `likely`. */
function spiritAt<F extends Fields>(request: Request<GurpsShapes, F>, likely: readonly Person[]): Person {
  const spirit = request.target(likely.length === 1 ? likely[0] : undefined);
  return mayBeSpirit(spirit) ? spirit : reject(`${spirit.name} is not a spirit.`, "at");
}

function othersSpirits(game: GurpsGame, conjurer: Person): Person[] {
  const isSeen = ({ shown }: Person): boolean => shown !== "hidden" || !isPlayed(game, conjurer);
  return game
    .characters()
    .filter((one) => one.sheet.kind === "spirit" && masterOf(game, one) !== conjurer && isSeen(one));
}

/** The command says whether a master opposes, unless that is another person's to decide. */
function opposes(game: GurpsGame, conjurer: Person, master: Person, unopposed: boolean): boolean {
  if (playerOf(game, master) === playerOf(game, conjurer)) return !unopposed;
  // A wait for the GM would betray that the spirit has a master.
  if (!isPlayed(game, master) && !unopposed) return true;
  const oppose = { id: "oppose", label: "Oppose with Conjuring", value: true };
  const pass = { id: "pass", label: "Leave it to the spirit", value: false };
  return game.ask(
    choose({
      id: "oppose",
      by: master.id,
      label: "A contest for your spirit",
      options: () => [oppose, pass],
      policy: { name: "as the command says", pick: () => (unopposed ? pass : oppose) },
    }),
  );
}

/** The margin of a contest tells of the conjurer's roll. */
function tellContest(spirit: Person, fate: string, margin: number, plainFate = fate): Fact {
  return about(
    "caster",
    `${spirit.name} ${fate}: ${describeMargin(margin)}.`,
    about(spirit, `${spirit.name} ${plainFate}.`),
  );
}

function oppositionBy(game: GurpsGame, master: Person, type: SpiritType): { skill: number; modifiers: Modifier[] } {
  const standing = standingWith(master, type);
  const sustained = sustainedBy(game, master);
  const [, ...specialty] = conjuringSkill(standing);
  const sustaining = sustainingModifiers(drainRules.sustainedDrain, sustained.length, sustained);
  return { skill: standing.skill, modifiers: [...specialty, ...sustaining, ...game.modifiers(master, "conjuring")] };
}

function contest<Result extends ContestResult>(
  game: GurpsGame,
  request: Request<GurpsShapes, typeof contestFields>,
  spirit: Person,
  action: Action<typeof contestAction.fields, Result, unknown>,
  settle: (result: Result) => void,
): void {
  const conjurer = request.actor();
  const { force = lacking(spirit, "Force", "force", "a contest goes by it"), domain } = spirit.sheet;
  const type = spiritTypeOf(spirit.sheet.spirit);
  const master = masterOf(game, spirit);
  const isOpposed =
    master?.condition === "active" && master !== conjurer && opposes(game, conjurer, master, request.input.unopposed);
  const opposition = isOpposed ? oppositionBy(game, master, type) : undefined;
  const roller = (isOpposed ? master : spirit).id;
  const focus = pickFocus(game, conjurer, { spirit: type }, request.input.focus);
  const circumstances = circumstancesOf(game, conjurer, focus);
  const result = performGiven(
    game,
    onStage(action, { sustained: sustainedBy(game, conjurer), contest: { spirit: spirit.id, roller } }),
    { ...standingWith(conjurer, type), ...circumstances, force, domain, ownerSkill: opposition?.skill },
    { cast: game.modifiers(conjurer, "conjuring"), resist: opposition?.modifiers ?? game.modifiers(spirit, "resist") },
  );
  settle(result);
  spendAids(game, conjurer, focus, result);
}

function servant(game: GurpsGame, request: Request<GurpsShapes, Record<never, never>>): Person {
  const master = request.actor();
  const spirit = spiritAt(request, spiritsOf(game, master));
  if (masterOf(game, spirit) !== master)
    game.refuse(spiritRules.services, `${spirit.name} does not serve ${master.name}.`);
  return spirit;
}

const banishSpirit = defineMove(shapes, {
  name: "Banish a spirit",
  summary: "Banish a spirit, against its master if it has one.",
  action: banish,
  as: "The conjurer.",
  at: "The spirit, unless there is just one that it could be.",
  fields: contestFields,
  choices: contestChoices,
  suggest: (_, conjurer) => ({ focus: focusNames(conjurer) }),
  examples: [{ about: "The rival turns on the shaman's spirit", input: { as: "rival" }, after: summoned }],
  run(game, request): void {
    const spirit = spiritAt(request, othersSpirits(game, request.actor()));
    if (!canAct(game, request.actor())) return;
    contest(game, request, spirit, banish, ({ success, margin }) => {
      // Why a spirit goes is heard where the spirit is open, and the margin has to go by the conjurer instead.
      const isHeardAlike = isOpen(game, spirit) === isOpen(game, request.actor());
      if (!success) game.report(tellContest(spirit, "stays", margin));
      else if (!isHeardAlike) game.report(about("caster", `The contest is ${describeMargin(margin)}.`));
      if (success)
        game.removeCharacter(spirit, isHeardAlike ? `is banished: ${describeMargin(margin)}` : "is banished");
    });
  },
});

const controlSpirit = defineMove(shapes, {
  name: "Seize a spirit",
  summary: "Seize a spirit that is uncontrolled or serves another.",
  action: control,
  as: "The conjurer.",
  at: "The spirit, unless there is just one that it could be.",
  fields: contestFields,
  choices: contestChoices,
  suggest: (_, conjurer) => ({ focus: focusNames(conjurer) }),
  examples: [{ about: "The rival reaches for the shaman's spirit", input: { as: "rival" }, after: summoned }],
  run(game, request): void {
    const conjurer = request.actor();
    const spirit = spiritAt(request, othersSpirits(game, conjurer));
    if (masterOf(game, spirit) === conjurer) reject(`${spirit.name} serves ${conjurer.name} already.`, "at");
    checkRoom(game, conjurer, spiritTypeOf(spirit.sheet.spirit));
    if (!canAct(game, conjurer)) return;
    contest(game, request, spirit, control, ({ success, margin, services }) => {
      if (success) Object.assign(spirit.status, { master: conjurer.id, services: Math.min(mostServices, services) });
      const fate = success ? `is seized, and owes ${conjurer.name} ${count(services, "service")}` : "is not seized";
      game.report(tellContest(spirit, fate, margin, success ? "is seized" : fate));
    });
  },
});

const service = defineMove(shapes, {
  name: "Call in a service",
  summary: "Call in one of a spirit's services.",
  as: "The spirit's master.",
  at: "The spirit, unless there is just one that it could be.",
  fields: {},
  examples: [{ about: "The shaman gives an order", input: { as: "shaman" }, after: summoned }],
  run(game, request): void {
    const { id, name, status } = servant(game, request);
    if (status.services === 0) game.refuse(spiritRules.services, `${name} owes no more services.`);
    status.services = Math.max(0, status.services - 1);
    const rest = status.services > 0 ? `owes ${status.services} more` : "will leave when the scene ends";
    game.report(about(id, `${name} performs a service, and ${rest}.`));
  },
});

const dismiss = defineMove(shapes, {
  name: "Dismiss a spirit",
  summary: "Let a spirit go, whatever it still owes.",
  as: "The spirit's master.",
  at: "The spirit, unless there is just one that it could be.",
  fields: {},
  examples: [{ about: "The shaman lets the spirit go", input: { as: "shaman" }, after: summoned }],
  run: (game, request) => game.removeCharacter(servant(game, request), "is dismissed"),
});

export const spiritMoves = { banish: takingTurn(banishSpirit), control: takingTurn(controlSpirit), service, dismiss };
