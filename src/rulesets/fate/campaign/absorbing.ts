import { AnswerError, type Chance, choose, done, type Option } from "../../../dice/index.js";
import { lookUp, remembering, spaced } from "../../../engine/basics/index.js";
import { count, say } from "../../../engine/facts/index.js";
import { longestName } from "../mechanics/fields.js";
import type { FateCharacter, FateView, SlotId, Track } from "./shapes.js";
import { countsPoints, freeBoxes, freeSlots, slots } from "./tracks.js";
import { isSpirit } from "./traits.js";

export interface Absorption {
  readonly boxes: readonly number[];
  readonly slots: readonly SlotId[];
  /** What the player calls the worst of the consequences. */
  readonly name?: string;
}

export interface Hit {
  readonly victim: FateCharacter;
  readonly stress: number;
  readonly track: Track;
  readonly choice: keyof typeof absorbChoices;
}

export const absorbChoices = {
  absorb: 'How drain or stress is absorbed, such as box-2, box-1+mild or out. "mild:Nosebleed" names the consequence.',
  "opponent-absorb": "The same for a target or an opponent. Give one for each, in order.",
};

export type Way = Option<Absorption>;

export interface AbsorbDetail {
  readonly track: Track;
  /** Every legal way, whether it is offered or not. */
  readonly ways: readonly Way[];
}

function weightOf(filled: readonly SlotId[]): number {
  return filled.reduce((sum, slot) => sum + slots[slot].absorbs, 0);
}

function subsetsOf([first, ...rest]: readonly SlotId[]): SlotId[][] {
  return first ? subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]) : [[]];
}

interface SlotSet {
  readonly filled: SlotId[];
  readonly weight: number;
  readonly ids: string;
  readonly labels: string;
}

const knownSets = remembering<SlotSet[]>();

/** Each set of these consequences, from the lightest up. Weighing a scene asks for the same few thousands of times. */
function setsOf(free: readonly SlotId[]): SlotSet[] {
  return knownSets(free.join(), () =>
    subsetsOf(free)
      .sort((one, other) => weightOf(one) - weightOf(other) || weightOf(one.slice(-1)) - weightOf(other.slice(-1)))
      .map((filled) => ({
        filled,
        weight: weightOf(filled),
        ids: filled.join("+"),
        labels: filled.map((slot) => `the ${spaced(slot)} consequence`).join(" and "),
      })),
  );
}

/** Each way to put `stress` on the boxes, from the cheapest up. */
function boxesFor(view: FateView, { victim, track }: Hit, free: readonly number[], stress: number): Way[] {
  const way = (id: string, label: string, boxes: number[], worth: number): Way[] =>
    worth < stress ? [] : [{ id, label, value: { boxes, slots: [] } }];
  if (stress <= 0) return way("", "", [], 0);
  if (!countsPoints(view, victim)) return free.flatMap((box) => way(`box-${box}`, `${track} box ${box}`, [box], box));
  const boxes = free.slice(0, stress);
  const label = isSpirit(victim) ? `${stress} stress` : count(stress, `${track} box`, `${track} boxes`);
  return way(`stress-${stress}`, label, boxes, boxes.length);
}

/** For each set of consequences, from the lightest up, every way to absorb the rest. */
function waysToAbsorb(view: FateView, hit: Hit): Way[][] {
  const free = freeBoxes(view, hit.victim, hit.track);
  return setsOf(freeSlots(view, hit.victim, hit.track)).map(({ filled, weight, ids, labels }) =>
    boxesFor(view, hit, free, hit.stress - weight).map(({ id, label, value }) => ({
      id: id && ids ? `${id}+${ids}` : id || ids,
      label: label && labels ? `${label} and ${labels}` : label || labels,
      value: { boxes: value.boxes, slots: filled },
    })),
  );
}

/** Lighter consequences for no more boxes. The heavier way is then not offered, though it can still be typed. */
function isLighter(one: Absorption, other: Absorption): boolean {
  const highestBox = ({ boxes }: Absorption): number => boxes.at(-1) ?? 0;
  const costsAnAspect = one.slots.includes("extreme") && !other.slots.includes("extreme");
  return !costsAnAspect && weightOf(one.slots) < weightOf(other.slots) && highestBox(one) <= highestBox(other);
}

function readWay(ways: readonly Way[], typed: string): Option<Way> | undefined {
  const [id = "", ...rest] = typed.split(":");
  const name = rest.join(":").trim();
  const way = lookUp(ways, id.trim());
  if (!way || !name) return way && { ...way, value: way };
  if (way.value.slots.length === 0) throw new AnswerError(`${way.id} takes no consequence to name.`);
  if (name.length > longestName) throw new AnswerError(`A consequence's name has at most ${longestName} characters.`);
  return { id: `${way.id}:${name}`, label: way.label, value: { ...way, value: { ...way.value, name } } };
}

/** How a hit is absorbed, with its label. Nothing if the victim is taken out. */
export function askAbsorption(view: FateView, hit: Hit): Chance<Way | null> {
  const ways = waysToAbsorb(view, hit);
  const cheapest = ways.flatMap((alike) => alike.slice(0, 1));
  const offered = cheapest.filter((way) => !cheapest.some((other) => isLighter(other.value, way.value)));
  const [first] = offered;
  if (!first || (offered.length === 1 && first.value.slots.length === 0)) return done(first ?? null);
  const out = { id: "out", label: "Be taken out", value: null };
  const options = offered.map((way) => ({ id: way.id, label: way.label, value: way }));
  const bearable = options.find(({ value: way }) => !way.value.slots.includes("extreme"));
  return choose<Way | null>({
    id: hit.choice,
    by: hit.victim.id,
    label: say`${hit.victim} absorbs ${hit.stress} ${hit.track} stress with`,
    options: () => [...options, out],
    policy: { name: "least lasting harm", pick: () => bearable ?? out },
    byHand: (typed) => readWay(ways.flat(), typed),
    detail: (): AbsorbDetail => ({ track: hit.track, ways: ways.flat() }),
  });
}
