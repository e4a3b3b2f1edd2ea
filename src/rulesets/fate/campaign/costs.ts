import { choose } from "../../../dice/index.js";
import { about, line, type Phrase, say, warning } from "../../../engine/facts/index.js";
import { askCost, type Cost, type CostChoice, describeCost, nameCost } from "../mechanics/costs.js";
import type { Price } from "../mechanics/magic.js";
import { playRules } from "../reference/campaign-rules.js";
import { drainRules } from "../reference/rules.js";
import { placeAspect, startAspect } from "./aspects.js";
import { inflict, plainName, takeHit } from "./harm.js";
import { seenBy } from "./secrets.js";
import { type FateCharacter, type FateGame, type Side, type Track, tracks } from "./shapes.js";
import { checkBoxes, freeBoxes, freeSlots, slots } from "./tracks.js";
import { isSpirit, otherSide, sideOf, skillName } from "./traits.js";

export const reinforceChoice = {
  reinforce:
    "Who gains from a cost: an id, with the skill or box if there is one, as in guard:shoot or guard:mental-1.",
};

export const skillRaise = 1;

interface Bill {
  readonly payer: FateCharacter;
  readonly opponent?: FateCharacter;
  /** The name for an aspect, boost or consequence that the cost brings. */
  readonly name?: string;
}

interface Charge extends Bill {
  readonly track: Track;
  /** The side that gains. */
  readonly side: Side;
}

interface Reinforcement {
  readonly id: string;
  readonly label: Phrase;
  apply(): void;
}

function reinforce(game: FateGame, charge: Charge, waysFor: (foe: FateCharacter) => Reinforcement[]): boolean {
  const ways = game
    .characters()
    .filter((foe) => foe.condition === "active" && sideOf(game, foe) === charge.side)
    .filter((foe) => game.takesPart(foe) || foe === charge.opponent)
    .sort((one, other) => Number(other === charge.opponent) - Number(one === charge.opponent))
    .flatMap((foe) => waysFor(foe).map((way) => ({ ...way, foe })));
  const options = ways.map(({ id, label }, value) => ({ id, label, value }));
  if (options.length === 0) return false;
  const way = ways[game.ask(choose({ id: "reinforce", by: "gm", label: "Who gains", options: () => options }))];
  if (!way) return false;
  way.apply();
  game.explain(about(way.foe, line(playRules.reinforcing, say`The cost strengthens the opposition: ${way.label}.`)));
  return true;
}

function boxesToClear(foe: FateCharacter): Reinforcement[] {
  const { id, status } = foe;
  if (isSpirit(foe))
    return status.stress > 0 ? [{ id, label: say`${foe} clears 1 stress`, apply: () => status.stress-- }] : [];
  return tracks.flatMap((track) =>
    status[track].toReversed().map((box) => ({
      id: `${id}:${track}-${box}`,
      label: say`${foe} clears ${track} box ${box}`,
      apply: () => status[track].splice(status[track].indexOf(box), 1),
    })),
  );
}

function skillsToRaise(game: FateGame, foe: FateCharacter): Reinforcement[] {
  const listed = Object.entries(foe.sheet.skills).sort(([, one], [, other]) => other - one);
  const defense = skillName(foe, isSpirit(foe) ? "will" : "athletics");
  return [...new Set([...listed.map(([skill]) => skill), defense])].map((skill) => ({
    id: `${foe.id}:${skill.toLowerCase()}`,
    label: say`${foe} gains ${skillRaise} in ${skill}`,
    apply: () =>
      game.startEffect({
        name: `Raised ${skill}`,
        on: [foe.id],
        ends: [{ at: "scene-end" }],
        note: `+${skillRaise} ${skill}`,
        data: { kind: "raised-skill", skill },
      }),
  }));
}

/** The costs that change the table. Each tells whether it could be charged. */
const charges: Partial<Record<Cost["kind"], (game: FateGame, charge: Charge) => boolean>> = {
  aspect(game, { payer, side, name }): boolean {
    placeAspect(game, { name: name ?? "Complication", on: [payer], side, invokes: 0 }, seenBy(game, payer));
    return true;
  },
  "npc-boost"(game, { side, name }): boolean {
    startAspect(game, "boost", { name: name ?? "An opening", on: [], side, invokes: 1 });
    return true;
  },
  "stress-box"(game, { payer, track }): boolean {
    const [box] = freeBoxes(game, payer, track);
    if (box === undefined) return false;
    checkBoxes(payer, track, [box]);
    game.explain(about(payer, line(playRules.costBox, say`${payer} checks ${track} box ${box}.`)));
    return true;
  },
  consequence(game, { payer, track, side, name }): boolean {
    const slot = freeSlots(game, payer, track).find((free) => ["mild", "moderate"].includes(slots[free].severity));
    if (!slot) return false;
    inflict(game, payer, { slot, track, side, name: name ?? plainName(slot, "backlash") });
    const given = say`The cost gives ${payer} a ${slots[slot].severity} consequence.`;
    game.explain(about(payer, line(playRules.costConsequence, given)));
    return true;
  },
  "clear-npc-box": (game, charge) => reinforce(game, charge, boxesToClear),
  "raise-npc-skill": (game, charge) => reinforce(game, charge, (foe) => skillsToRaise(game, foe)),
  "npc-aspect": (game, charge) =>
    reinforce(game, charge, (foe) => [
      {
        id: foe.id,
        label: say`${foe} gets an aspect`,
        apply: () => placeAspect(game, { name: charge.name ?? "Upper Hand", on: [foe], side: charge.side, invokes: 1 }),
      },
    ]),
};

/** Applies a cost to the table, and tells whether there was room for it. */
export function applyCost(game: FateGame, bill: Bill, cost: Cost, track: Track): boolean {
  const side = otherSide(sideOf(game, bill.payer));
  return charges[cost.kind]?.(game, { ...bill, side, track, name: cost.note ?? bill.name }) ?? true;
}

/** Takes the drain and then the cost. `shifts` are the payer's own, for asking again after a cost that cannot be paid. */
export function settle(game: FateGame, bill: Bill, { drain, cost }: Price, choice: CostChoice, shifts: number): void {
  const { payer } = bill;
  const track = drain?.track ?? "physical";
  const absorb = choice === "cost" ? "absorb" : "opponent-absorb";
  takeHit(game, { victim: payer, stress: drain?.amount ?? 0, track, choice: absorb }, "gm", "drain");
  if (!game.character(payer.id)) return;
  while (cost && !applyCost(game, bill, cost, track)) {
    game.explain(
      warning(drainRules.costAndDrain, `There is no room for this cost, so the GM picks again: ${nameCost(cost)}.`),
    );
    cost = game.ask(askCost(shifts, choice));
    for (const sentence of describeCost(cost, payer, "That cannot be paid. The new")) game.report(sentence);
  }
}
