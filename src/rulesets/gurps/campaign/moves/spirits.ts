import { consent } from "../../../../engine/actions/index.js";
import { reject } from "../../../../engine/basics/index.js";
import { defineMove, type MoveExample, type Request } from "../../../../engine/campaigns/index.js";
import { about, type Modifier } from "../../../../engine/facts/index.js";
import { type Fields, forOneRoll, toggle } from "../../../../engine/fields/index.js";
import { banish, type ContestResult, type ContestRule, control, describeMargin } from "../../actions/contests.js";
import type { SpiritType } from "../../content/spirits.js";
import { sustainingModifiers } from "../../mechanics/caster.js";
import { conjuringSkill } from "../../mechanics/conjurer.js";
import { drainRules, spiritRules } from "../../reference/rules.js";
import { focusNames, pickFocus } from "../foci.js";
import { circumstancesOf, focusName, spendAids, sustainedBy } from "../magician.js";
import { type GurpsGame, type GurpsShapes, type GurpsView, type Person, shapes } from "../shapes.js";
import { mayBeSpirit, mostServices, spiritTypeOf } from "../spirits.js";
import { lacking, rollerOf, tell } from "../traits.js";
import { attempt, canAct } from "../turns.js";
import { checkRoom, standingWith } from "./conjure.js";

const spiritMove = {
  at: "The spirit, unless there is just one that it could be.",
  as: "The spirit's master.",
  fields: {},
};

const contestMove = {
  ...spiritMove,
  as: "The conjurer.",
  takesTurn: true as const,
  fields: {
    focus: focusName,
    unopposed: forOneRoll(toggle({ label: "Unopposed", help: "The spirit's master stays out of it." })),
  },
  choices: { oppose: "At a shared table, for a master with another player than the conjurer's: oppose or pass." },
  suggest: (_: GurpsView, conjurer?: Person): { focus: string[] } => ({ focus: focusNames(conjurer) }),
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
  const isSeen = ({ shown }: Person): boolean => shown !== "hidden" || !game.playerOf(conjurer);
  return game
    .characters()
    .filter((one) => one.sheet.kind === "spirit" && game.masterOf(one) !== conjurer && isSeen(one));
}

/** The command says whether a master opposes, unless that is another person's to decide. */
function opposes(game: GurpsGame, conjurer: Person, master: Person, unopposed: boolean): boolean {
  if (game.playerOf(master) === game.playerOf(conjurer)) return !unopposed;
  // A wait for the GM would betray that the spirit has a master.
  if (!game.playerOf(master) && !unopposed) return true;
  const yes = { id: "oppose", label: "Oppose with Conjuring" };
  const no = { id: "pass", label: "Leave it to the spirit" };
  return game.ask(
    consent({ id: "oppose", by: master.id, label: "A contest for your spirit", yes, no, unlikely: unopposed }),
  );
}

function oppositionBy(game: GurpsGame, master: Person, type: SpiritType): { skill: number; modifiers: Modifier[] } {
  const standing = standingWith(master, type);
  const [, ...specialty] = conjuringSkill(standing);
  const sustaining = sustainingModifiers(drainRules.sustainedDrain, sustainedBy(game, master));
  return { skill: standing.skill, modifiers: [...specialty, ...sustaining, ...game.modifiers(master, "conjuring")] };
}

function contest<Result extends ContestResult>(
  game: GurpsGame,
  request: Request<GurpsShapes, typeof contestMove.fields>,
  spirit: Person,
  action: ContestRule<Result>,
  onSuccess: (result: Result) => void,
): void {
  const conjurer = request.actor();
  const { force = lacking(spirit, "Force", "force", "a contest goes by it"), domain } = spirit.sheet;
  const type = spiritTypeOf(spirit.sheet.spirit);
  const master = game.masterOf(spirit);
  const isOpposed =
    master?.condition === "active" && master !== conjurer && opposes(game, conjurer, master, request.input.unopposed);
  const opposition = isOpposed ? oppositionBy(game, master, type) : undefined;
  const focus = pickFocus(game, conjurer, { spirit: type }, request.input.focus);
  const result = attempt(game, conjurer, action, {
    ...standingWith(conjurer, type),
    ...circumstancesOf(game, conjurer, focus),
    spirit: rollerOf(spirit),
    roller: (isOpposed ? master : spirit).id,
    force,
    domain,
    ownerSkill: opposition?.skill,
    inEffect: {
      cast: game.modifiers(conjurer, "conjuring"),
      resist: opposition?.modifiers ?? game.modifiers(spirit, "resist"),
    },
  });
  if (!result) return;
  if (result.success) onSuccess(result);
  spendAids(game, conjurer, focus, result);
}

function servant(game: GurpsGame, request: Request<GurpsShapes, Record<never, never>>): Person {
  const master = request.actor();
  const spirit = spiritAt(request, game.servantsOf(master));
  if (game.masterOf(spirit) !== master)
    game.refuse(spiritRules.services, `${spirit.name} does not serve ${master.name}.`);
  return spirit;
}

const banishSpirit = defineMove(shapes, {
  name: "Banish a spirit",
  summary: "Banish a spirit, against its master if it has one.",
  action: banish,
  ...contestMove,
  examples: [{ about: "The rival turns on the shaman's spirit", input: { as: "rival" }, after: summoned }],
  run(game, request): void {
    const spirit = spiritAt(request, othersSpirits(game, request.actor()));
    if (!canAct(game, request.actor())) return;
    contest(game, request, spirit, banish, ({ margin }) => {
      // Why a spirit goes is heard where the spirit is open, and the margin has to go by the conjurer instead.
      const isHeardAlike = game.isOpen(spirit) === game.isOpen(request.actor());
      if (!isHeardAlike) game.report(about("caster", `The contest is ${describeMargin(margin)}.`));
      game.removeCharacter(spirit, isHeardAlike ? `is banished: ${describeMargin(margin)}` : "is banished");
    });
  },
});

const controlSpirit = defineMove(shapes, {
  name: "Seize a spirit",
  summary: "Seize a spirit that is uncontrolled or serves another.",
  action: control,
  ...contestMove,
  examples: [{ about: "The rival reaches for the shaman's spirit", input: { as: "rival" }, after: summoned }],
  run(game, request): void {
    const conjurer = request.actor();
    const spirit = spiritAt(request, othersSpirits(game, conjurer));
    if (game.masterOf(spirit) === conjurer) reject(`${spirit.name} serves ${conjurer.name} already.`, "at");
    checkRoom(game, conjurer, spiritTypeOf(spirit.sheet.spirit));
    if (!canAct(game, conjurer)) return;
    contest(game, request, spirit, control, ({ services }) => {
      Object.assign(spirit.status, { master: conjurer.id, services: Math.min(mostServices, services) });
    });
  },
});

const service = defineMove(shapes, {
  name: "Call in a service",
  summary: "Call in one of a spirit's services.",
  ...spiritMove,
  aim: () => ({ friendly: true }),
  examples: [{ about: "The shaman gives an order", input: { as: "shaman" }, after: summoned }],
  run(game, request): void {
    const spirit = servant(game, request);
    const { name, status } = spirit;
    if (status.services === 0) game.refuse(spiritRules.services, `${name} owes no more services.`);
    status.services = Math.max(0, status.services - 1);
    const rest = status.services > 0 ? `owes ${status.services} more` : "will leave when the scene ends";
    tell(game, spirit, `performs a service, and ${rest}`);
  },
});

const dismiss = defineMove(shapes, {
  name: "Dismiss a spirit",
  summary: "Let a spirit go, whatever it still owes.",
  ...spiritMove,
  aim: () => ({ friendly: true }),
  examples: [{ about: "The shaman lets the spirit go", input: { as: "shaman" }, after: summoned }],
  run: (game, request) => game.removeCharacter(servant(game, request), "is dismissed"),
});

export const spiritMoves = { banish: banishSpirit, control: controlSpirit, service, dismiss };
