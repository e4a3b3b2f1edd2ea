import { aboutEffect, say } from "../../../engine/facts/index.js";
import { annotate } from "./aspects.js";
import type { FateGame } from "./shapes.js";
import { type ConsequenceEffect, consequencesOf, slots } from "./tracks.js";

const spans = { mild: "scene", moderate: "session", severe: "scenario" } as const;

type Span = (typeof spans)[keyof typeof spans];

function spanOf({ data }: ConsequenceEffect): Span | undefined {
  const { severity } = slots[data.slot];
  return severity === "extreme" ? undefined : spans[severity];
}

export function isTreatable(consequence: ConsequenceEffect): boolean {
  return consequence.data.wait === undefined && spanOf(consequence) !== undefined;
}

function setWait(consequence: ConsequenceEffect, wait: number): void {
  consequence.data.wait = wait;
  consequence.ends = [{ at: "rule", when: `${wait > 1 ? "the next" : "this"} ${spanOf(consequence)} ends` }];
  annotate(consequence);
}

export function startRecovery(game: FateGame, consequence: ConsequenceEffect): void {
  // The span under way ends first, and then a full one.
  setWait(consequence, 2);
  const clears = `clears when the next ${spanOf(consequence)} ends`;
  game.report(aboutEffect(consequence, say`${consequence} is treated, and ${clears}.`));
}

export function recoverOver(game: FateGame, span: Span): void {
  for (const character of game.characters()) {
    for (const consequence of consequencesOf(game, character).filter((one) => spanOf(one) === span)) {
      const { wait } = consequence.data;
      if (wait === 1) game.endEffect(consequence, say`${character} has recovered`);
      else if (wait !== undefined) setWait(consequence, wait - 1);
    }
  }
}
