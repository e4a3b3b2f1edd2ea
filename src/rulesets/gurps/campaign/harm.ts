import { ofKind } from "../../../engine/campaigns/index.js";
import {
  about,
  count,
  type Fact,
  type Modifier,
  modifier,
  numeral,
  type Phrase,
  say,
  sum,
} from "../../../engine/facts/index.js";
import { drawbackReminder } from "../content/totems.js";
import { deathRollsBetween, isPastHope, stuns } from "../mechanics/damage.js";
import type { Track } from "../mechanics/drain.js";
import type { SuccessRoll } from "../mechanics/success-roll.js";
import { harmRules } from "../reference/campaign-rules.js";
import { effectRules } from "../reference/rules.js";
import { type GurpsGame, type GurpsView, mostHarm, type Person } from "./shapes.js";
import { neededTrait, succeeds, tell, totemOf, traitOf, traitTerms, willLevels } from "./traits.js";

/** The points left on each track. One that the sheet has no number for never runs out. */
export type Reserves = Readonly<Record<Track, number>>;

const slowedAt = 3;
export const stunPenalty = -4;

/** Each track's trait, its name, and the entries of a status that count what is lost and the rest toward it. */
const pools = {
  fatigue: { trait: "st", name: "fatigue", lost: "fatigueLost", toward: "restSeconds" },
  injury: { trait: "ht", name: "hit points", lost: "injury", toward: "healingSeconds" },
} as const;

/** Refuses harm to a track that the sheet has no number for. */
export function checkTrack(person: Person, track: Track): void {
  neededTrait(person, pools[track].trait, `the damage comes off ${pools[track].name}`);
}

export function reservesOf(person: Person): Reserves {
  const { fatigueLost, injury } = person.status;
  return {
    fatigue: Math.max(0, (traitOf(person, "st") ?? Number.POSITIVE_INFINITY) - fatigueLost),
    injury: (traitOf(person, "ht") ?? Number.POSITIVE_INFINITY) - injury,
  };
}

function isSpent({ fatigue, injury }: Reserves): boolean {
  return fatigue <= 0 || injury <= 0;
}

/** What low reserves mean for someone who is still conscious. */
export function weaknessOf({ fatigue, injury }: Reserves): string | undefined {
  if (injury <= 0) return "must roll HT each turn to stay conscious";
  if (fatigue <= 1) return "too weak to stand";
  return Math.min(fatigue, injury) <= slowedAt ? "at half Move" : undefined;
}

function describeLeft(person: Person, track: Track): string {
  const full = traitOf(person, pools[track].trait);
  return full === undefined ? "" : `${numeral(reservesOf(person)[track])} of ${full} ${pools[track].name}`;
}

export function healthTerms(view: GurpsView, person: Person): Modifier[] {
  return traitTerms(view, person, "ht", "wounds call for HT rolls");
}

export function makesHtRoll(game: GurpsGame, person: Person, roll: Omit<SuccessRoll, "terms">): boolean {
  return succeeds(game, person, { ...roll, terms: healthTerms(game, person) });
}

/** The shock that counts now, or with `fresh` the shock that waits for the next turn. */
export function shockOn(view: GurpsView, person: Person, fresh = false): number {
  return sum(ofKind("shock", view.effectsOn(person)).map(({ data }) => (data.fresh === fresh ? data.amount : 0)));
}

export function isStunned(view: GurpsView, person: Person): boolean {
  return ofKind("stun", view.effectsOn(person)).length > 0;
}

function survives(game: GurpsGame, person: Person, from: number, to: number): boolean {
  const ht = traitOf(person, "ht");
  if (ht === undefined || to >= from) return true;
  if (isPastHope(ht, to)) return false;
  return deathRollsBetween(ht, from, to).every((threshold) => {
    const label = `Death roll at ${numeral(threshold)}`;
    return makesHtRoll(game, person, { id: "death", label, rule: harmRules.death, vital: true });
  });
}

/** Brings about whatever follows from a change in a character's reserves, in either direction. */
export function settleHarm(game: GurpsGame, person: Person, before: Reserves): void {
  const { status } = person;
  if (status.treated !== undefined) status.treated = Math.min(status.treated, status.injury);
  if (person.condition === "dead") return;
  const now = reservesOf(person);
  const weakness = weaknessOf(now);
  if (person.sheet.kind === "spirit" && isSpent(now)) game.removeCharacter(person, "is disrupted");
  else if (!survives(game, person, before.injury, now.injury)) game.knockOut(person, "dead", "dies");
  else if (now.fatigue === 0 && before.fatigue > 0) game.knockOut(person, "out", "collapses");
  else if (isSpent(before) && !isSpent(now)) game.revive(person, "wakes");
  if (person.condition === "active" && weakness && weakness !== weaknessOf(before))
    tell(game, person, now.injury > 0 ? `is ${weakness}` : weakness);
}

function sufferShock(game: GurpsGame, person: Person, amount: number): void {
  const { id, sheet } = person;
  const totem = totemOf(game, sheet);
  if (totem?.sufferedOn === "injury") game.explain(about(person, drawbackReminder(totem)));
  if (sheet.highPainThreshold) return;
  const fresh = game.clock.turn === id;
  game.startEffect({
    name: "Shock",
    on: [id],
    note: `${numeral(-amount)} to IQ, DX and skills`,
    ends: [game.endOfNextTurn(person), { at: "knockout", of: id }],
    quiet: true,
    data: { kind: "shock", amount, fresh },
  });
  tell(game, person, `is at ${numeral(-shockOn(game, person, fresh))} from shock next turn`);
}

function sufferStun(game: GurpsGame, person: Person): void {
  const { id } = person;
  const stands = makesHtRoll(game, person, { id: "knockdown", label: "Staying up", rule: effectRules.stunned });
  tell(game, person, `is stunned${stands ? "" : ", and falls"}`);
  if (isStunned(game, person)) return;
  game.startEffect({
    name: "Stun",
    on: [id],
    note: "cannot act",
    ends: [{ at: "rule", when: "a HT roll is made" }, { at: "scene-end" }, { at: "knockout", of: id }],
    quiet: true,
    data: { kind: "stun" },
  });
}

/** `sentence` says what happened, and is finished with what is left: here, or by itself if it has other secrets. */
export function harm(
  game: GurpsGame,
  person: Person,
  { amount, track }: { readonly amount: number; readonly track: Track },
  cause: "blow" | "drain" | "treatment",
  sentence: Phrase | ((leaving: string) => Fact),
): void {
  const { status } = person;
  const before = reservesOf(person);
  const { lost } = pools[track];
  status[lost] = Math.min(mostHarm, status[lost] + (track === "fatigue" ? Math.min(amount, before.fatigue) : amount));
  const left = describeLeft(person, track);
  const leaving = amount > 0 && left ? `, leaving ${left}` : "";
  game.report(typeof sentence === "function" ? sentence(leaving) : about(person, say`${sentence}${leaving}.`));
  settleHarm(game, person, before);
  if (track === "fatigue" || amount === 0 || person.condition !== "active") return;
  sufferShock(game, person, amount);
  if (cause === "blow" && stuns(amount, traitOf(person, "ht") ?? Number.POSITIVE_INFINITY)) sufferStun(game, person);
}

export function recover(game: GurpsGame, person: Person, track: Track, points: number, otherwise?: Fact): void {
  const { status } = person;
  const { lost, toward } = pools[track];
  const regained = Math.min(points, status[lost]);
  if (regained === 0) return;
  const before = reservesOf(person);
  status[lost] -= regained;
  if (status[lost] === 0) status[toward] = 0;
  const left = describeLeft(person, track);
  const what = track === "fatigue" ? `${regained} fatigue` : count(regained, "hit point");
  tell(game, person, `regains ${what}${left && `, and has ${left}`}`, otherwise);
  settleHarm(game, person, before);
}

export function consciousnessTerms(view: GurpsView, person: Person): Modifier[] {
  const levels = willLevels(person.sheet);
  return [
    ...healthTerms(view, person),
    modifier(harmRules.consciousness, levels < 0 ? "Weak Will" : "Strong Will", levels),
  ];
}
