import { reject } from "../../../../engine/basics/index.js";
import { type Phrase, say } from "../../../../engine/facts/index.js";
import { amountOf, condition, type Duration, dice, type Grant, give } from "../../content/index.js";
import { campaignRules } from "../../reference/index.js";
import { nameOf } from "../effects/consequences.js";
import { causeOf, held } from "../effects/holdings.js";
import { mark } from "../effects/lasting.js";
import { losePosture, type Posture, postureOf } from "../effects/postures.js";
import type { Character, Game } from "../shapes.js";

const mostAim = 2;

/** What only some maneuvers ask for. */
export interface Particulars {
  ally(): Character;
  isSturdy(): boolean;
}

function adopt(game: Game, actor: Character, posture: Posture, duration: Duration, ...grants: Grant[]): void {
  losePosture(game, actor, posture);
  mark(game, { name: nameOf(posture), source: posture, on: [actor], grants, duration });
}

/** The maneuvers that change later rolls. Each does its part, and gives the words that follow the actor's name. */
export const combatManeuvers = {
  aim(game: Game, actor: Character): Phrase {
    const earlier = amountOf(postureOf(game, actor, "aim")?.data.grants ?? [], () => true);
    const boosts = dice("boost", Math.min(mostAim, earlier + 1), ["combat"]);
    adopt(game, actor, "aim", { until: "next-check-in-the-encounter" }, boosts);
    return earlier > 0 ? "keeps aiming" : "aims";
  },
  cover(game: Game, actor: Character, { isSturdy }: Particulars): Phrase {
    adopt(game, actor, "cover", { until: "bearer-moves" }, give("ranged-defense", isSturdy() ? 2 : 1));
    return "takes cover";
  },
  "guarded-stance"(game: Game, actor: Character): Phrase {
    const grants = [give("melee-defense", 1), dice("setback", 1, ["combat"])];
    adopt(game, actor, "guarded-stance", { until: "next-turn-ends" }, ...grants);
    return "takes a guarded stance";
  },
  prone(game: Game, actor: Character): Phrase {
    if (causeOf(game, actor, "prone")) game.refuse(campaignRules.prone, `${actor.name} is prone already.`);
    const grants = [condition("prone")];
    mark(game, { name: "Prone", source: "prone", on: [actor], grants, duration: { until: "stands-up" } });
    return "drops prone";
  },
  stand(game: Game, actor: Character): Phrase {
    const falls = held(game, actor, "condition").filter(({ grant }) => grant.condition === "prone");
    if (falls.length === 0) game.refuse(campaignRules.maneuvers, `${actor.name} is not prone.`);
    for (const { effect } of falls) game.liftEffect(effect, actor);
    return "stands up";
  },
  assist(game: Game, actor: Character, particulars: Particulars): Phrase {
    const ally = particulars.ally();
    if (ally === actor) reject(`${actor.name} can only assist someone else.`, "at");
    if (ally.condition !== "active") reject(`${ally.name} is out of action, and cannot be assisted.`, "at");
    const duration = { until: "next-check-in-the-encounter" } as const;
    mark(game, { name: "Assist", source: "assist", owner: actor, on: [ally], grants: [dice("boost", 1)], duration });
    return say`assists ${ally}`;
  },
};
