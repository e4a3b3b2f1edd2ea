import { openly, say } from "../../../../engine/facts/index.js";
import type { Price, Reaction } from "../../content/index.js";
import { type RollReaction, succeeds, type Thrown } from "../../dice/index.js";
import { describePrice } from "../../mechanics/spending/cart.js";
import { type GrantOf, held } from "../effects/holdings.js";
import { revoke } from "../effects/lasting.js";
import { suffer } from "../harm.js";
import type { Character, Game } from "../shapes.js";
import { strainBar } from "../turns.js";
import { type DeclaredCheck, diceGrantsOn } from "./pool-effects.js";
import { replyWeaponsOf } from "./weapons.js";

interface HeldReaction extends RollReaction {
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
  declared: DeclaredCheck,
  holder: Character,
  grant: GrantOf<"reaction">,
) => Omit<HeldReaction, "id" | "source" | "by"> | false;

type Powers = Readonly<Partial<Record<Reaction, Shape>>>;

/** In the order that they are offered. Reflection looks at the symbols before any are spent. */
const defenses: Powers = {
  reflect: (_game, { tags }, _holder, { price }) =>
    tags.includes("magic") && {
      label: "The attack is reflected",
      automatic: true,
      answer: (thrown) => paid(thrown, price) && thrown,
    },
  "mirror-image": (game, _trial, holder, { price }) => ({
    label: "The attack strikes an image",
    answer: (thrown) => (succeeds(thrown.successes) ? withSuccesses(paid(thrown, price), 0) : undefined),
    follow: () => game.report(openly(say`The attack strikes an image of ${holder}.`)),
  }),
  counterstrike: (game, { tags, roller, isReply }, holder, { price }) =>
    (tags.includes("brawl") || tags.includes("melee")) &&
    !isReply &&
    replyWeaponsOf(game, holder, roller).length > 0 && {
      label: "Strike back",
      answer: (thrown) => paid(thrown, price),
    },
  "catch-missile": (game, { slowMissile = false }, holder, { price }) =>
    slowMissile && {
      label: "Catch the missile",
      answer: (thrown) => (succeeds(thrown.successes) ? undefined : paid(thrown, price)),
      follow: () => game.report(openly(say`${holder} catches the missile.`)),
    },
};

const boosts: Powers = {
  command: (_game, { tags }, _holder, { price, amount = 0 }) =>
    tags.includes("leadership") && {
      label: "Succeed anyway",
      answer: (thrown) => (succeeds(thrown.successes) ? undefined : withSuccesses(paid(thrown, price), amount)),
    },
  "seize-initiative": (game, { tags }, holder, { strain = 0, amount = 0 }) =>
    tags.includes("initiative") &&
    !strainBar(game, holder) && {
      label: `Add ${amount} successes for ${strain} strain`,
      answer: (thrown) => withSuccesses(thrown, thrown.successes + amount),
      follow: () => suffer(game, holder, "strain", strain),
    },
};

function offeredBy(game: Game, declared: DeclaredCheck, holder: Character, shapes: Powers): HeldReaction[] {
  const powers = held(game, holder, "reaction");
  return Object.entries(shapes).flatMap(([id, shape]) => {
    const source = powers.find(({ grant }) => grant.reaction === id);
    const response = source && shape(game, declared, holder, source.grant);
    if (!source || !response || (holder.condition !== "active" && !response.automatic)) return [];
    const cost = source.grant.price && !response.automatic ? ` (${describePrice(source.grant.price)})` : "";
    return [{ ...response, id, source, by: holder, label: `${response.label}${cost}` }];
  });
}

/** Flash of Precognition's symbols, each good for one check of its holder's choosing. */
function foresights(game: Game, declared: DeclaredCheck): HeldReaction[] {
  return diceGrantsOn(game, declared)
    .filter(({ grant }) => grant.only === "once")
    .map((source, index) => {
      const { effect, grant } = source;
      return {
        id: `precognition-${index + 1}`,
        source,
        by: game.character(effect.on[0]) ?? declared.roller,
        label: `Add a ${grant.change}`,
        scarce: true,
        answer: (thrown) => withSuccesses(thrown, thrown.successes + (grant.against ? -grant.amount : grant.amount)),
        follow: () => revoke(game, effect, grant),
      };
    });
}

export function reactionsTo(game: Game, declared: DeclaredCheck): HeldReaction[] {
  const [target] = declared.tags.includes("combat") ? (declared.targets ?? []) : [];
  return [
    ...foresights(game, declared),
    ...offeredBy(game, declared, declared.roller, boosts),
    ...(target ? offeredBy(game, declared, target, defenses) : []),
  ];
}
