import type { Notes } from "../notes.js";
import type { Part } from "../part.js";

type Operation = (value: number, by: number) => number;

/** By Foundry's number for each mode, which is also the order that it applies them in. */
const modes: Readonly<Record<number, Operation>> = {
  1: (value, by) => value * by,
  2: (value, by) => value + by,
  3: Math.min,
  4: Math.max,
  5: (_, by) => by,
};

const numberKeys = /^system\.(characteristics\.\w+|soak|defense\.(melee|ranged)|wounds\.(max|threshold)|strain\.max)$/;

/**
 * Gives a reader for the actor's numbers with its active effects applied. An item's own effects are not read, because
 * Foundry has copied them to the actor.
 */
export function withEffects(
  root: Part,
  items: readonly Part[],
  notes: Notes,
): (path: string, usual?: number) => number {
  const talents = items.filter((item) => item.at("type").word() === "talent");
  const ranks = new Map(talents.map((talent) => [talent.at("_id").text(), talent.at("system.rank").number() ?? 1]));
  const changes: { key: string; by: number; order: number; operation: Operation }[] = [];
  const [applied, skipped, disabled] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const effect of root.at("effects").items()) {
    const name = effect.at("name").or(effect.at("label")).text();
    if (effect.at("disabled").isOn()) {
      disabled.add(name);
      continue;
    }
    const rank = ranks.get(effect.at("origin").text().split("Item.")[1] ?? "") ?? 1;
    for (const change of effect.at("changes").items()) {
      const [key, mode] = [change.at("key").text(), change.at("mode").number() ?? 2];
      const [operation, by] = [modes[mode], Number(change.at("value").text() || Number.NaN) * rank];
      const applies = operation && numberKeys.test(key) && Number.isFinite(by);
      if (applies) changes.push({ key, by, operation, order: change.at("priority").number() ?? mode * 10 });
      (applies ? applied : skipped).add(name);
    }
  }
  notes.converted("Effects that are worked into the numbers", [...applied]);
  notes.leftOut("Effects on dice pools, or on what a sheet does not hold", [...skipped]);
  notes.leftOut("Effects that are switched off", [...disabled]);
  changes.sort((a, b) => a.order - b.order);
  return (path, usual) => {
    const stored = root.at(`system.${path}`);
    const start = usual === undefined ? stored.neededNumber() : (stored.number() ?? usual);
    const own = changes.filter(({ key }) => key === `system.${path}`);
    return own.reduce((value, { operation, by }) => operation(value, by), start);
  };
}
