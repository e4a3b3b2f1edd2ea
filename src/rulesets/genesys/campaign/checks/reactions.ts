import { type Chance, choose, done, type Option } from "../../../../dice/chance.js";
import { about, openly } from "../../../../engine/facts/facts.js";
import { line } from "../../../../engine/facts/working.js";
import type { Price } from "../../content/grants.js";
import type { Reaction } from "../../content/vocabulary.js";
import type { Thrown } from "../../dice/pool.js";
import { succeeds } from "../../dice/symbols.js";
import { describePrice } from "../../mechanics/spending/menu.js";
import { type GrantOf, type Held, held } from "../effects/holdings.js";
import { revoke } from "../effects/lasting.js";
import { suffer } from "../harm.js";
import type { Character, Game } from "../shapes.js";
import { strainBar } from "../turns.js";
import { diceGrantsOn, type Trial } from "./pool-effects.js";
import { replyWeaponsOf } from "./weapons.js";

/** Something that a character may do about a roll before its symbols are spent. */
export interface Response {
  readonly id: string;
  readonly source: Held;
  readonly by: Character;
  readonly label: string;
  /** The roll as this would leave it, or nothing if it cannot be used on it. */
  answer(thrown: Thrown): Thrown | undefined;
  /** It needs no decision. */
  readonly automatic?: true;
  /** It is worth using only if it turns the outcome. */
  readonly scarce?: true;
  /** What the campaign records afterward. */
  follow?(): void;
}

/** The roll less the first of the price's symbols that it can pay. */
function paid(thrown: Thrown, { advantage, threat, despair }: Price = {}): Thrown | undefined {
  if (advantage && thrown.advantage >= advantage) return { ...thrown, advantage: thrown.advantage - advantage };
  if (threat && -thrown.advantage >= threat) return { ...thrown, advantage: thrown.advantage + threat };
  if (despair && thrown.despair >= despair) return { ...thrown, despair: thrown.despair - despair };
  return undefined;
}

function withSuccesses(thrown: Thrown | undefined, successes: number): Thrown | undefined {
  return thrown && { ...thrown, successes };
}

type Shape = (
  game: Game,
  trial: Trial,
  holder: Character,
  grant: GrantOf<"reaction">,
) => Omit<Response, "id" | "source" | "by"> | false;

/** In the order that they are offered. Reflection looks at the symbols before any are spent. */
const defenses: readonly (readonly [Reaction, Shape])[] = [
  [
    "reflect",
    (_game, { tags }, _holder, { price }) =>
      tags.includes("magic") && {
        label: "The attack is reflected",
        automatic: true,
        answer: (thrown) => paid(thrown, price) && thrown,
      },
  ],
  [
    "mirror-image",
    (game, _trial, { name }, { price }) => ({
      label: "The attack strikes an image",
      answer: (thrown) => (succeeds(thrown.successes) ? withSuccesses(paid(thrown, price), 0) : undefined),
      follow: () => game.report(openly(`The attack strikes an image of ${name}.`)),
    }),
  ],
  [
    "counterstrike",
    (game, { tags, roller, isReply }, holder, { price }) =>
      (tags.includes("brawl") || tags.includes("melee")) &&
      !isReply &&
      replyWeaponsOf(game, holder, roller).length > 0 && {
        label: "Strike back",
        answer: (thrown) => paid(thrown, price),
      },
  ],
  [
    "catch-missile",
    (game, { slowMissile = false }, { name }, { price }) =>
      slowMissile && {
        label: "Catch the missile",
        answer: (thrown) => (succeeds(thrown.successes) ? undefined : paid(thrown, price)),
        follow: () => game.report(openly(`${name} catches the missile.`)),
      },
  ],
];

const boosts: readonly (readonly [Reaction, Shape])[] = [
  [
    "command",
    (_game, { tags }, _holder, { price, amount = 0 }) =>
      tags.includes("leadership") && {
        label: "Succeed anyway",
        answer: (thrown) => (succeeds(thrown.successes) ? undefined : withSuccesses(paid(thrown, price), amount)),
      },
  ],
  [
    "seize-initiative",
    (game, { tags }, holder, { strain = 0, amount = 0 }) =>
      tags.includes("initiative") &&
      !strainBar(game, holder) && {
        label: `Add ${amount} successes for ${strain} strain`,
        answer: (thrown) => withSuccesses(thrown, thrown.successes + amount),
        follow: () => suffer(game, holder, "strain", strain),
      },
  ],
];

function offeredBy(game: Game, trial: Trial, holder: Character, shapes: typeof defenses): Response[] {
  const powers = held(game, holder, "reaction");
  return shapes.flatMap(([id, shape]) => {
    const source = powers.find(({ grant }) => grant.reaction === id);
    const response = source && shape(game, trial, holder, source.grant);
    if (!source || !response || (holder.condition !== "active" && !response.automatic)) return [];
    const cost = source.grant.price && !response.automatic ? ` (${describePrice(source.grant.price)})` : "";
    return [{ ...response, id, source, by: holder, label: `${response.label}${cost}` }];
  });
}

/** Flash of Precognition's symbols, each good for one check of its holder's choosing. */
function foresights(game: Game, trial: Trial): Response[] {
  return diceGrantsOn(game, trial)
    .filter(({ grant }) => grant.only === "once")
    .map((source, index) => {
      const { effect, grant } = source;
      return {
        id: `precognition-${index + 1}`,
        source,
        by: game.character(effect.on[0]) ?? trial.roller,
        label: `Add a ${grant.change}`,
        scarce: true,
        answer: (thrown) => withSuccesses(thrown, thrown.successes + (grant.against ? -grant.amount : grant.amount)),
        follow: () => revoke(game, effect, grant),
      };
    });
}

export function responsesTo(game: Game, trial: Trial): Response[] {
  const [target] = trial.tags.includes("combat") ? (trial.targets ?? []) : [];
  return [
    ...foresights(game, trial),
    ...offeredBy(game, trial, trial.roller, boosts),
    ...(target ? offeredBy(game, trial, target, defenses) : []),
  ];
}

export function respond(
  thrown: Thrown,
  { id, source, by, label, answer, automatic, scarce }: Response,
): Chance<Thrown> {
  const answered = answer(thrown);
  if (!answered) return done(thrown);
  const used = { ...answered, reactions: [...(thrown.reactions ?? []), id] };
  if (automatic) return done(used, () => [about(by, line(source.rule, `${source.effect.name}: ${label}.`))]);
  const use: Option<Thrown> = { id: "use", label, value: used };
  const pass: Option<Thrown> = { id: "pass", label: "Let the roll stand", value: thrown };
  const helps = !scarce || succeeds(used.successes) !== succeeds(thrown.successes);
  return choose({
    id: "react",
    by: by.id,
    label: `${by.name}'s ${source.effect.name}`,
    options: () => [use, pass],
    policy: { name: "use it where it helps", pick: () => (helps ? use : pass) },
  });
}
