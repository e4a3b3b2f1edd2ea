import { choose } from "../../../dice/index.js";
import { about, aboutEffect, capitalized, line, openly, reminder, say } from "../../../engine/facts/index.js";
import { withDefault, word } from "../../../engine/fields/index.js";
import { harmRules } from "../reference/campaign-rules.js";
import { drainRules } from "../reference/rules.js";
import { askAbsorption, type Hit } from "./absorbing.js";
import { addInvokes, annotate } from "./aspects.js";
import { isInRitual } from "./planes.js";
import {
  type FateCharacter,
  type FateGame,
  type FateView,
  type Side,
  type SlotId,
  type Track,
  tracks,
} from "./shapes.js";
import { type ConsequenceEffect, checkBoxes, consequencesOf, slots } from "./tracks.js";
import { isSpirit } from "./traits.js";

export const trackField = withDefault(
  word({ label: "Track", help: "The track that a hit goes on.", words: tracks }),
  "physical",
);

export const replaceChoice = { replace: "The aspect that an extreme consequence replaces." };

interface Injury {
  readonly slot: SlotId;
  readonly track: Track;
  readonly name: string;
  /** Who gets the free invoke. */
  readonly side: Side;
}

function replaceAspect(game: FateGame, victim: FateCharacter): void {
  const { id, sheet } = victim;
  const open = sheet.aspects.slice(1).toReversed();
  if (open.length === 0) return;
  const options = open.map((aspect) => ({ id: aspect, label: aspect, value: aspect }));
  const lost = game.ask(choose({ id: "replace", by: id, label: "The aspect that is lost", options: () => options }));
  sheet.aspects.splice(sheet.aspects.lastIndexOf(lost), 1);
  game.explain(
    about(id, line(harmRules.extremeConsequence, say`${victim} loses the aspect “${lost}” to an extreme consequence.`)),
  );
}

export function inflict(game: FateGame, victim: FateCharacter, { slot, track, name, side }: Injury): ConsequenceEffect {
  if (slot === "extreme") replaceAspect(game, victim);
  const consequence = game.startEffect({
    name,
    on: [victim.id],
    ends: [{ at: "rule", when: slot === "extreme" ? "a major milestone" : "it is treated and heals" }],
    data: { kind: "consequence", slot, track, fresh: true, invokes: { players: 0, gm: 0 } },
  }) as ConsequenceEffect;
  addInvokes(consequence, side, 1);
  return consequence;
}

/** What a consequence is called until somebody names it. */
export function plainName(slot: SlotId, cause: string): string {
  return `${capitalized(slots[slot].severity)} ${cause}`;
}

export const hitCauses: Readonly<Record<Track, string>> = { physical: "wound", mental: "shock" };

/** What else would follow from a character being taken out, to weigh before choosing it. */
export function lossesOf(view: FateView, character: FateCharacter): string[] {
  if (isSpirit(character)) return ["It dissipates."];
  return [
    ...view.servantsOf(character).map(({ name }) => `${name} becomes Uncontrolled.`),
    ...(isInRitual(view, character) ? ["The ritual is lost."] : []),
    ...(character.status.projecting ? ["The projection ends."] : []),
  ];
}

function takeOut(game: FateGame, { victim, stress, track }: Hit): void {
  if (isSpirit(victim)) {
    game.removeCharacter(victim, "dissipates");
    return;
  }
  game.explain(
    about(victim, line(drainRules.absorbing, say`${victim} does not absorb ${stress} ${track} stress.`)),
    about(victim, reminder(harmRules.beingTakenOut, say`The winner says what becomes of ${victim}.`)),
  );
  game.knockOut(victim, "out", "is taken out");
}

/** `name` is what its bearer chose to call it, if anything. */
export interface Inflicted {
  readonly consequence: ConsequenceEffect;
  readonly name?: string;
}

/** Has the victim absorb a hit or be taken out, and gives the consequences that it caused. */
export function takeHit(game: FateGame, hit: Hit, side: Side, cause = hitCauses[hit.track]): Inflicted[] {
  const { victim, stress, track } = hit;
  if (stress === 0) return [];
  if (victim.condition !== "active") {
    game.report(openly(say`${victim} is already out of action.`));
    return [];
  }
  const way = game.ask(askAbsorption(game, hit));
  if (!way) {
    takeOut(game, hit);
    return [];
  }
  const { boxes, slots: filled, name } = way.value;
  checkBoxes(victim, track, boxes);
  game.report(about(victim, say`${victim} absorbs ${stress} with ${way.label}.`));
  return filled.map((slot) => {
    const named = slot === filled.at(-1) ? name : undefined;
    const consequence = inflict(game, victim, { slot, track, side, name: named ?? plainName(slot, cause) });
    return { consequence, name: named };
  });
}

const spans = { mild: "scene", moderate: "session", severe: "scenario" } as const;

type Span = (typeof spans)[keyof typeof spans];

function spanOf({ data }: ConsequenceEffect): Span | undefined {
  const { severity } = slots[data.slot];
  return severity === "extreme" ? undefined : spans[severity];
}

export function isTreatable(consequence: ConsequenceEffect): boolean {
  return consequence.data.wait === undefined && spanOf(consequence) !== undefined;
}

function setWait(game: FateGame, consequence: ConsequenceEffect, wait: number): void {
  consequence.data.wait = wait;
  const when = `${wait > 1 ? "the next" : "this"} ${spanOf(consequence)} ends`;
  game.changeEffect(consequence, { ends: [{ at: "rule", when }] });
  annotate(consequence);
}

export function startRecovery(game: FateGame, consequence: ConsequenceEffect): void {
  // The span under way ends first, and then a full one.
  setWait(game, consequence, 2);
  const clears = `clears when the next ${spanOf(consequence)} ends`;
  game.report(aboutEffect(consequence, say`${consequence} is treated, and ${clears}.`));
}

export function recoverOver(game: FateGame, span: Span, characters: Iterable<FateCharacter> = game.characters()): void {
  for (const character of characters) {
    for (const consequence of consequencesOf(game, character).filter((one) => spanOf(one) === span)) {
      const { wait } = consequence.data;
      if (wait === 1) game.endEffect(consequence, say`${character} has recovered`);
      else if (wait !== undefined) setWait(game, consequence, wait - 1);
    }
  }
}
