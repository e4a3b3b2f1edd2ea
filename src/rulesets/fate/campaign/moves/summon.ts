import { findNamed, hour, need, reject } from "../../../../engine/basics/index.js";
import { defineMove } from "../../../../engine/campaigns/index.js";
import { about, line, warning } from "../../../../engine/facts/index.js";
import { forOneRoll, freeText, optional, repeatable, type Values } from "../../../../engine/fields/index.js";
import { summon as action, type SummonResult, typeCalled, watcherForce } from "../../actions/summon.js";
import { isSkillName, type SpiritType, spiritCatalog } from "../../content/spirit-types.js";
import { traitsOf } from "../../content/spirits.js";
import { optionalText } from "../../mechanics/fields.js";
import { aboutActor } from "../../mechanics/sides.js";
import { playRules } from "../../reference/campaign-rules.js";
import { spiritRules } from "../../reference/rules.js";
import { isInRitual, requireMagician } from "../planes.js";
import { attemptFields, pay, roll, rolledMove } from "../rolling.js";
import { type FateCharacter, type FateGame, mostAspects, type PendingSpirit, shapes } from "../shapes.js";
import { arrive } from "../spirits.js";
import { suggestStunts } from "../suggestions.js";
import { magicOf, sameName, traditionOf } from "../traits.js";

const fields = {
  force: optional(action.fields.force),
  element: action.fields.element,
  domain: forOneRoll(
    optionalText("Domain", "Where a shaman's spirit is from, if the scene has no domain.", ["the docks"]),
  ),
  watcher: action.fields.watcher,
  spirit: optionalText("Spirit type", action.fields.spirit.help, ["Watcher", "Nature Spirit", "Air Elemental"]),
  name: optionalText("Name", "What the table calls the spirit.", ["Ember"]),
  skill: optionalText("Skill", "The free-form skill that gets its points. An edit can spread them.", ["Scorching"]),
  spiritAspects: repeatable(
    freeText({ label: "Spirit's aspect", help: "An aspect besides its nature.", examples: ["Quick to Anger"] }),
    { flag: "spirit-aspect", max: mostAspects - 1 },
  ),
  styleAspect: optionalText("Aspect for style", "The aspect that success with style would add.", ["Tireless"]),
  ...attemptFields,
};

type Input = Values<typeof fields>;

function readDomain(game: FateGame, input: Input): string {
  const here = game.scene.domain;
  if (here === undefined) return input.domain ?? "an unnamed place";
  if (input.domain !== undefined && !sameName(here, input.domain)) {
    const from = `The scene is in ${here}, so the spirit comes from there, not from ${input.domain}.`;
    game.explain(aboutActor(warning(spiritRules.shamanSummons, from)));
  }
  return here;
}

function callingOf(input: Input, type: SpiritType, { spirit }: SummonResult): PendingSpirit {
  const { force, services, freeInvokes } = spirit;
  const room = traitsOf(force).aspects - 1 - input.spiritAspects.length;
  return {
    ...(spirit.kind === "nature" && { domain: spirit.domain ?? undefined }),
    ...(spirit.kind === "elemental" && { element: type.element }),
    name: input.name ?? type.name,
    skill: input.skill ?? type.skill,
    force,
    services,
    aspects: [type.name, ...input.spiritAspects, ...(type.aspects ?? []).slice(0, Math.max(0, room))],
    styleAspect: freeInvokes > 0 ? (input.styleAspect ?? "Eager to Serve") : undefined,
  };
}

function readType(game: FateGame, input: Input, tradition: "mage" | "shaman"): SpiritType {
  if (input.spirit !== undefined)
    return findNamed("spirit type", spiritCatalog.under(game.packs), input.spirit, "spirit");
  const { watcher } = input;
  const element = watcher || tradition === "shaman" ? undefined : input.element;
  const type = typeCalled({ watcher, tradition, element, spirit: undefined }, game.packs);
  return need({ element: type }, "element", "a mage's spirit is an elemental, or else a watcher");
}

function beginRitual(game: FateGame, summoner: FateCharacter, spirit: PendingSpirit, hours: number): void {
  const holds = summoner.condition === "active";
  game.explain(about(summoner, line(playRules.ritualRoll, "The spirit comes once the GM has let the hours pass.")));
  game.startEffect({
    name: "Summoning ritual",
    // Without an owner, the spirit comes Uncontrolled.
    owner: holds ? summoner.id : undefined,
    on: [],
    ends: [
      { at: "time", seconds: game.clock.seconds + hours * hour },
      ...(holds ? [{ at: "knockout", of: summoner.id } as const] : []),
    ],
    note: `Calls ${spirit.name} at Force ${spirit.force}${holds ? "" : ", Uncontrolled"}`,
    data: { kind: "ritual", spirit },
  });
}

export const summon = defineMove(shapes, {
  name: "Summon",
  summary: "Summon a spirit. It joins the campaign at once, or when its ritual's hours have passed.",
  action,
  as: "The summoner.",
  ...rolledMove,
  fields,
  suggest: (view, actor) => ({
    ...suggestStunts(view, actor),
    spirit: spiritCatalog.under(view.packs).map(({ name }) => name),
  }),
  examples: [
    { about: "A spirit of this place", input: { as: "shaman", force: 4 } },
    { about: "Begin the ritual for an elemental", input: { as: "mage", force: 3, element: "fire", name: "Ember" } },
  ],
  run(game, request): void {
    const { input } = request;
    const actor = request.actor();
    requireMagician(game, actor, "summon");
    if (isInRitual(game, actor)) {
      game.refuse(playRules.ritualRoll, `${actor.name} is in the middle of a ritual. Let the time pass, or end it.`);
    }
    const { skill } = input;
    const tradition = traditionOf(actor) ?? "mage";
    const type = readType(game, input, tradition);
    const force =
      input.force ?? (type.kind === "watcher" ? watcherForce : need(input, "force", "the summoner names the Force"));
    const room = traitsOf(force).aspects - 1;
    if (input.spiritAspects.length > room) {
      game.refuse(spiritRules.spiritTraits, `A Force ${force} spirit has room for ${room} besides its first aspect.`);
    }
    if (skill !== undefined && !isSkillName(skill)) reject("Use a word or two.", "skill");
    const nature = { spirit: type, ...(type.kind === "nature" && { domain: readDomain(game, input) }) };

    const attempt = { input, actor, targets: [], skill: "Conjuring", intent: "overcome" } as const;
    const result = roll(game, attempt, action, { ...magicOf(actor), tradition, force, ...nature });
    pay(game, attempt, result);
    const spirit = callingOf(input, type, result);
    if (result.ritualHours > 0) beginRitual(game, actor, spirit, result.ritualHours);
    else game.leadWith(() => arrive(game, spirit, actor));
  },
});
