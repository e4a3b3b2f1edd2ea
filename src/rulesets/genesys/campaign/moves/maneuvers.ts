import { defineMove } from "../../../../engine/campaigns/index.js";
import { openly, type Phrase, say } from "../../../../engine/facts/index.js";
import { hasTrait, pick, rollToggle, type Trait, trait } from "../../content/index.js";
import { note, remind, tell } from "../../mechanics/telling.js";
import { campaignRules, switches } from "../../reference/index.js";
import { grantsOf, held, sourceOf } from "../effects/holdings.js";
import { mark, markTrait } from "../effects/lasting.js";
import { losePosture } from "../effects/postures.js";
import { charactersIn, isAloft, isOnSideOf, knowing, magicSkillOf, namesOf, projectionOf } from "../roles.js";
import { type ActiveEffect, type Character, type Game, shapes } from "../shapes.js";
import { takeManeuver } from "../turns.js";
import { combatManeuvers } from "./combat-maneuvers.js";

export const withAction = rollToggle("With the action", "An extra maneuver costs the action instead of strain.");

const movement: Readonly<Partial<Record<Trait, string>>> = {
  "difficult-terrain": "this is difficult terrain, which doubles the maneuvers needed",
  "ignores-difficult-terrain": "difficult terrain is no hindrance",
  "long-jump": "after a 3 m run, a leap can clear medium range",
  "runs-on-walls": "one move reaches any spot in short range, walls included",
  "breathes-water": "they can breathe under water",
  "swims-freely": "water is no hindrance",
  "quick-draw": "drawing a holstered weapon takes no maneuver",
  "cannot-approach": "they cannot approach what frightened them",
  traceless: "their steps leave no sound or track",
  flies: "they can fly",
};

function directed(game: Game, actor: Character, by: Trait): ActiveEffect[] {
  const spells = game.effectsOwnedBy(actor).filter((effect) => hasTrait(grantsOf(effect), by));
  if (spells.length === 0) game.refuse(campaignRules.maneuvers, `${actor.name} has no spell that allows this.`);
  return spells;
}

function leaveCover(game: Game, actor: Character): void {
  losePosture(game, actor, "cover", say`${actor} leaves it`);
}

/** Each does its part, and gives the words that follow the actor's name. */
const uses = {
  move(game: Game, actor: Character): Phrase {
    for (const { grant, effect, rule } of held(game, actor, "trait")) {
      const words = movement[grant.trait];
      if (words && !(grant.trait === "difficult-terrain" && isAloft(game, actor)))
        remind(game, [actor, knowing(effect)], rule, say`${effect}: ${words}.`);
    }
    if (projectionOf(game, actor)) {
      const band = game.isOn(switches.farIsExtreme) ? "extreme" : "long";
      remind(
        game,
        actor,
        campaignRules.whoProjects,
        `An astral move reaches ${band} range, through anything but earth and Barriers.`,
      );
    }
    leaveCover(game, actor);
    return "takes a maneuver";
  },
  ...combatManeuvers,
  "take-off"(game: Game, actor: Character): Phrase {
    const refuse = (why: string): void => game.refuse(campaignRules.flying, `${actor.name} ${why}.`);
    if (!sourceOf(game, actor, "flies")) refuse("cannot fly");
    if (isAloft(game, actor)) refuse("is in the air already");
    markTrait(game, actor, "aloft", { name: "Aloft", source: "flight" });
    leaveCover(game, actor);
    return "takes to the air";
  },
  land(game: Game, actor: Character): Phrase {
    const flight = sourceOf(game, actor, "aloft");
    if (flight) game.endEffect(flight);
    else game.refuse(campaignRules.flying, `${actor.name} is not in the air.`);
    return "lands";
  },
  direct(game: Game, actor: Character): Phrase {
    const ids = directed(game, actor, "obeys").flatMap(({ on }) => on);
    return say`directs the next turn of ${namesOf(charactersIn(game, ids)) || "a servant"}`;
  },
  "move-fog"(game: Game, actor: Character): Phrase {
    directed(game, actor, "movable");
    return "moves the fog one band. Use the Expose action for those who enter or leave it";
  },
  other: (): Phrase => "takes a maneuver",
};

export const maneuverMove = defineMove(shapes, {
  name: "Maneuver",
  summary: "Move, aim, take cover or take another maneuver, which leaves fewer for concentrating when the turn ends.",
  as: "Who takes it.",
  at: "The ally, for an assist.",
  aim: () => ({ friendly: true }),
  takesTurn: true,
  fields: {
    to: pick(
      "Use",
      "What it is for. A move leaves cover, and other is for anything not listed.",
      Object.keys(uses) as (keyof typeof uses)[],
    ),
    sturdy: rollToggle("Sturdy cover", "The cover gives ranged defense 2."),
    withAction,
  },
  examples: [
    { about: "The mage moves", input: { as: "mage" } },
    { about: "The mage takes cover", input: { as: "mage", to: "cover" } },
    { about: "The guard aims", input: { as: "guard", to: "aim" } },
    { about: "The adept fights defensively", input: { as: "adept", to: "guarded-stance" } },
    { about: "The guard hits the floor", input: { as: "guard", to: "prone" } },
    { about: "The shaman lends a hand", input: { as: "shaman", at: ["mage"], to: "assist" } },
  ],
  run(game, { actor, target, input }): void {
    const words = uses[input.to](game, actor(), { ally: target, isSturdy: () => input.sturdy });
    tell(game, actor(), say`${actor()} ${words}.`);
    takeManeuver(game, actor(), input.withAction, input.to === "aim");
  },
});

export const counterspellMove = defineMove(shapes, {
  name: "Counterspell",
  summary: "Spend a maneuver to upgrade the difficulty of enemy spells through one's next turn.",
  as: "The counterspeller.",
  at: "The enemies within medium range, if not all of them.",
  aim: () => ({ several: true }),
  takesTurn: true,
  fields: { withAction },
  examples: [{ about: "The mage wards the team", input: { as: "mage" } }],
  run(game, request): void {
    const actor = request.actor();
    if (!actor.sheet.skills[magicSkillOf(actor) ?? "arcana"]) {
      game.refuse(campaignRules.counterspellManeuver, `${actor.name} has no magic skill to counter spells with.`);
    }
    const named = request.targets();
    // To leave out the mundane would tell the players who is Awakened.
    const mayCast = (one: Character): boolean =>
      magicSkillOf(one) !== undefined || game.characters().some((onlooker) => game.isKeptFrom(onlooker, one));
    const enemies =
      named.length > 0 ? named : game.characters().filter((one) => !isOnSideOf(game, actor, one) && mayCast(one));
    note(game, actor, campaignRules.counterspellManeuver, say`It lasts through ${actor}'s next turn.`);
    const names = namesOf(enemies) || "nobody, as no enemy casts";
    const seen = openly(say`${actor} counters enemy spells.`);
    tell(game, [actor, ...enemies], say`${actor} counters the spells of ${names}.`, seen);
    const grants = [trait("counterspelled")];
    mark(game, {
      name: "Counterspell",
      source: "counterspell",
      owner: actor,
      on: enemies,
      grants,
      duration: { until: "caster-next-turn-ends" },
    });
    takeManeuver(game, actor, request.input.withAction);
  },
});
