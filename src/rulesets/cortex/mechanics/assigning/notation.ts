import { AnswerError, quote } from "../../../../dice/index.js";
import { count } from "../../../../engine/facts/index.js";
import { diceInTotal, type Hand, highestFaces } from "../../dice/pool.js";
import { nameOf, noDie, type Rank, sizeNamed } from "../../dice/ranks.js";
import type { Assignment, Slots, Task } from "./assignments.js";
import { plotPointsForTotal, priceOf, splitsOf, withTotal } from "./assignments.js";
import { firstBy } from "./policies.js";

function furtherSlot({ extra }: Task): string {
  return extra ? "slot" : "services";
}

/** Writes an assignment as `parseAssignment` reads it, such as "total=5+4,effect=d10,drain=d8". */
export function makeAssignment({ faces, primary, others, servicesDie, drainDie }: Assignment, task: Task): string {
  const services = servicesDie === noDie ? "" : `,${furtherSlot(task)}=${nameOf(servicesDie)}`;
  const drain = drainDie === noDie ? "" : `,drain=${nameOf(drainDie)}`;
  return `total=${faces.join("+")},effect=${[primary, ...others].map(nameOf).join("+")}${services}${drain}`;
}

function refuse(problem: string): never {
  throw new AnswerError(problem);
}

function parseParts(typed: string, task: Task): Map<string, string[]> {
  const names = ["total", "effect", ...(task.services ? [furtherSlot(task)] : []), ...(task.drain ? ["drain"] : [])];
  const parts = new Map<string, string[]>();
  const tidy = typed.toLowerCase().replace(/ ?([=:+]) ?/g, "$1");
  for (const part of tidy.split(/[\s,;]+/).filter(Boolean)) {
    const [, name = "", value = ""] = /^([a-z]+)[=:](.+)$/.exec(part) ?? [];
    if (!names.includes(name) || parts.has(name)) {
      refuse(
        `${quote(part)} is not allowed. Give ${names.join(", ")} once at most, as in "total=5+4,effect=d8,drain=d6".`,
      );
    }
    parts.set(name, value.split("+"));
  }
  return parts;
}

function parseSize(typed: string): Rank {
  return sizeNamed(typed) ?? refuse(`${quote(typed)} is not a die for a slot. Give its size, from d4 to d12.`);
}

function parseSlots(parts: ReadonlyMap<string, readonly string[]>, task: Task): Slots {
  const [primary, ...others] = (parts.get("effect") ?? []).map(parseSize);
  if (primary === undefined || others.length + 1 !== task.targets) {
    const example = new Array(task.targets).fill("d8").join("+");
    refuse(`Give ${count(task.targets, "effect die", "effect dice")}, as in "effect=${example}".`);
  }
  const single = (name: string): Rank => {
    const [die = "none", ...more] = parts.get(name) ?? [];
    if (more.length > 0) refuse(`The ${name} slot takes one die at most, not ${more.length + 1}.`);
    return die === "none" ? noDie : parseSize(die);
  };
  return { primary, others, servicesDie: single(furtherSlot(task)), drainDie: single("drain") };
}

/** Reads any legal assignment. Without `total`, that is the highest one that the slots leave. */
export function parseAssignment(typed: string, { usable }: Hand, task: Task): Assignment {
  const parts = parseParts(typed, task);
  const slots = parseSlots(parts, task);
  const faces = parts.get("total")?.toSorted((a, b) => Number(b) - Number(a));
  const fewest = Math.min(usable.length, diceInTotal);
  const shown = `The usable dice are ${usable.map(({ size, face }) => `${face} on ${nameOf(size)}`).join(", ")}.`;

  const length = faces?.length ?? fewest;
  const splits = splitsOf(usable, length, (a, b) => a.size === b.size && a.face === b.face).filter(
    ({ taken }) => !faces || String(highestFaces(taken, length)) === String(faces),
  );
  if (length < fewest || splits.length === 0) {
    refuse(
      `${quote(parts.get("total")?.join("+"))} is no total. Add up ${fewest} or more faces, as in "5+4". ${shown}`,
    );
  }

  const legal = splits.flatMap(({ taken, left }) => {
    const spares = left.map(({ size }) => size);
    const price = priceOf(spares, slots);
    return price === undefined ? [] : [withTotal({ ...slots, plotPoints: plotPointsForTotal(length) + price }, taken)];
  });
  if (legal.length === 0) {
    refuse(
      `${quote(typed)} needs a die that is not spare. Each die has one use, ` +
        `and a d4 stands in only when no die is left over. ${shown}`,
    );
  }
  return firstBy(legal, ({ plotPoints, total }) => [plotPoints, -total]);
}
