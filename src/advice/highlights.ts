import { spaced } from "../engine/basics/index.js";
import type { Advice, AdviceOption } from "./advise.js";
import { isLevel, meritOf } from "./goals.js";

interface Highlight {
  readonly option: AdviceOption;
  /** What sets it apart from those before it. */
  readonly reason: string;
}

const handful = 5;

/** The least difference in a chance that is worth another option, and the least share of any other figure. */
const notable = { chance: 0.05, share: 0.2 };

/** The first of the greatest, and so among equals the best for the goal. */
function greatest(options: readonly AdviceOption[], worth: (option: AdviceOption) => number): AdviceOption | undefined {
  const most = Math.max(...options.map(worth));
  return options.find((option) => isLevel(worth(option), most));
}

/** Among those that are level on the goal, the smallest comes first even where another beats it. */
export function bestOption({ options }: Advice): AdviceOption | undefined {
  return options.find(({ unbeaten, value }) => unbeaten && isLevel(value ?? 0, options[0]?.value ?? 0)) ?? options[0];
}

/** A handful of options: the best for the goal, and then each that is notably better than those before it in some way. */
export function highlightsOf(advice: Advice): Highlight[] {
  const { options, goal, effect, cost } = advice;
  const best = bestOption(advice);
  if (!best) return [];
  const picked: Highlight[] = [
    { option: best, reason: `Best for ${goal.lowest ? "low " : ""}${goal.label.toLowerCase()}` },
  ];

  function offer(
    reason: string,
    among: readonly AdviceOption[],
    worth: (option: AdviceOption) => number,
    by: number,
  ): void {
    const option = greatest(among, worth);
    if (option && picked.every((other) => worth(option) - worth(other.option) >= by)) picked.push({ option, reason });
  }

  // Doing next to nothing is always cheap and safe, and is no advice.
  const strongest = Math.max(...options.map((option) => meritOf(effect, option.effect)));
  const useful = options.filter((option) => effect.lowest || (option.effect ?? 0) >= strongest / 2);
  const unbeaten = useful.filter((option) => option.unbeaten);
  const dearest = Math.max(...unbeaten.map(({ stakes }) => stakes.cost ?? 0));
  offer("Best without injury", options, ({ stakes }) => Number(!stakes.grave), 1);
  offer("Likeliest to drop the target", options, ({ stakes }) => stakes.takeOut ?? 0, notable.chance);
  offer("Best with nothing spent", options, ({ spends }) => Number(!spends), 1);
  offer("Likeliest to work", useful, ({ stakes }) => stakes.success ?? 0, notable.chance);
  offer("Safest for the caster", useful, ({ stakes }) => -(stakes.collapse ?? 0), notable.chance);
  if (dearest > 0)
    offer(`Saves on ${cost.toLowerCase()}`, unbeaten, ({ stakes }) => -(stakes.cost ?? 0), notable.share * dearest);
  for (const id of new Set(useful.flatMap(({ stakes }) => Object.keys(stakes.triggers ?? {}))))
    offer(`Best chance of ${spaced(id)}`, useful, ({ stakes }) => stakes.triggers?.[id] ?? 0, notable.share);
  return picked.slice(0, handful);
}
