import { type Choice, choose, type Option } from "../../../dice/index.js";
import { consent } from "../../../engine/actions/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import { aboutEffect, count, inFull, mention, type Phrase, say } from "../../../engine/facts/index.js";
import { note, tell } from "../mechanics/telling.js";
import { campaignRules, switches } from "../reference/index.js";
import { causeOf, type EffectOf, held, sourceOf } from "./effects/holdings.js";
import { expiriesOf } from "./effects/lasting.js";
import { losePosture } from "./effects/postures.js";
import { reserveOf, suffer, wouldFall } from "./harm.js";
import { charactersIn, knowing, tierOf } from "./roles.js";
import type { Character, Game, View } from "./shapes.js";

type Turn = EffectOf<"turn">["data"];

export const mostManeuvers = 2;
const maneuverStrain = 2;

/** How a maneuver would be paid for, or why there can be none. */
type Payment = { readonly by: "free" | "symbols" | "action" | "strain" } | { readonly barred: Phrase };

const costs = { free: "", symbols: "", action: ", in place of the action", strain: `, for ${maneuverStrain} strain` };

export function turnOf(view: View, character: Character): Turn {
  return ofKind("turn", view.effectsOn(character))[0]?.data ?? { kind: "turn", maneuvers: 0, bought: 0, acted: false };
}

function record(game: Game, character: Character, changes: Partial<Turn>): void {
  const data = { ...turnOf(game, character), ...changes };
  const [known] = ofKind("turn", game.effectsOn(character));
  if (known) known.data = data;
  else {
    const ends = [{ at: "turn-end", of: character.id, count: 1 } as const];
    game.startEffect({ name: "This turn", on: [character.id], ends, quiet: true, data });
  }
}

export function buyManeuver(game: Game, character: Character): void {
  record(game, character, { bought: turnOf(game, character).bought + 1 });
}

/** Runs what a character does with their action, which not everyone can take and some pay for. */
export function asAction(game: Game, character: Character, act: () => void): void {
  const cause = causeOf(game, character, "staggered");
  if (cause)
    game.refuse(campaignRules.conditions, `${character.name} is staggered by ${cause.name}, and can take no action.`);
  const tolls = held(game, character, "harm").filter(({ grant }) => grant.at === "each-action");
  // An action out of turn, such as a Counterstrike, leaves the next turn whole.
  if (game.clock.turn === character.id) record(game, character, { acted: true });
  act();
  losePosture(game, character, "aim", say`${character} does something else`);
  for (const { grant, effect } of tolls) suffer(game, character, grant.track, grant.amount, mention(effect));
}

/** Why a character cannot take strain by choice, if they cannot. */
export function strainBar(view: View, character: Character): Phrase | undefined {
  if (tierOf(character) === "minion") return "minions cannot take strain by choice";
  const cause = sourceOf(view, character, "no-voluntary-strain");
  return cause && say`${cause} bars strain by choice`;
}

function paymentFor(view: View, character: Character, withAction: boolean): Payment {
  const { maneuvers, bought, acted } = turnOf(view, character);
  const cause = causeOf(view, character, "immobilized");
  if (cause) return { barred: say`${cause} immobilizes them` };
  if (maneuvers >= mostManeuvers) return { barred: `${mostManeuvers} a turn is the limit` };
  const isFree =
    maneuvers === 0
      ? !sourceOf(view, character, "no-free-maneuver")
      : sourceOf(view, character, "free-second-maneuver");
  if (isFree) return { by: "free" };
  if (bought > 0) return { by: "symbols" };
  if (withAction && !acted && !causeOf(view, character, "staggered")) return { by: "action" };
  const barred = strainBar(view, character);
  return barred ? { barred } : { by: "strain" };
}

function pay(game: Game, character: Character, payment: Payment): void {
  const { maneuvers, bought, acted } = turnOf(game, character);
  const by = "by" in payment ? payment.by : "free";
  record(game, character, {
    maneuvers: maneuvers + 1,
    bought: bought - Number(by === "symbols"),
    acted: acted || by === "action",
  });
  note(
    game,
    character,
    campaignRules.maneuvers,
    say`${character} takes maneuver ${maneuvers + 1} of ${mostManeuvers}${costs[by]}.`,
  );
  if (by === "strain") suffer(game, character, "strain", maneuverStrain, "the extra maneuver");
}

export function takeManeuver(game: Game, character: Character, withAction: boolean, isAiming = false): void {
  if (!isAiming) losePosture(game, character, "aim", say`${character} does something else`);
  // One that an enemy's mishap gives is no part of a turn, and so is outside its limit.
  const owed = sourceOf(game, character, "owed-a-maneuver");
  if (owed && !causeOf(game, character, "immobilized")) {
    game.endEffect(owed, "it is used");
    return;
  }
  const { turn } = game.clock;
  if (game.clock.round > 0 && turn !== null && turn !== character.id && !causeOf(game, character, "immobilized")) {
    note(
      game,
      character,
      campaignRules.maneuverOutOfTurn,
      say`It is out of turn, and leaves ${character}'s own turn whole.`,
    );
    return;
  }
  const payment = paymentFor(game, character, withAction);
  if ("barred" in payment)
    game.refuse(campaignRules.maneuvers, `${character.name} can take no maneuver: ${inFull(payment.barred)}.`);
  pay(game, character, payment);
}

export function sustainedBy(view: View, caster: Character): EffectOf<"spell">[] {
  return ofKind("spell", view.effectsOwnedBy(caster)).filter(({ data }) => data.extended !== undefined);
}

function countdownOf({ ends, owner }: EffectOf<"spell">): { count: number } | undefined {
  return ends.flatMap((end) => (end.at === "turn-end" && end.of === owner ? [end] : []))[0];
}

function stopCountdown(game: Game, caster: Character, spell: EffectOf<"spell">): void {
  game.changeEffect(spell, { ends: expiriesOf(game, { until: "concentration-lapses" }, caster, caster) });
}

/** Each spell that the caster brings into a turn lapses with it, unless a maneuver keeps it. */
export function startCountdowns(game: Game, caster: Character): void {
  for (const spell of sustainedBy(game, caster).filter((one) => !countdownOf(one)))
    game.changeEffect(spell, { ends: [{ at: "turn-end", of: caster.id, count: 1 }, ...spell.ends] });
}

/** The spells that end with the caster's present turn, short of a Concentrate maneuver. */
export function lapsingOf(view: View, caster: Character): EffectOf<"spell">[] {
  return sustainedBy(view, caster).filter((spell) => countdownOf(spell)?.count === 1);
}

/** Stasis limits how often its spell can be extended. */
function isSpent({ data }: EffectOf<"spell">, extended = data.extended ?? 0): boolean {
  return data.grants.some(
    (grant) => grant.kind === "scope" && grant.scope === "extensions" && grant.amount <= extended,
  );
}

/** The detail of the choice to keep or drop a spell. */
export interface Upkeep {
  /** The maneuvers that the caster has taken this turn. */
  readonly taken: number;
  /** The spells that are still to be settled, this one included. */
  readonly lapsing: readonly string[];
  /** What keeping it takes, in words. */
  readonly cost: string;
  /** Whether paying to keep it would put the caster out of action. */
  readonly fells: boolean;
}

function wantsToKeep(game: Game, caster: Character, spell: EffectOf<"spell">, by: keyof typeof costs): boolean {
  const keep: Option<boolean> = { id: "keep", label: `Keep it with a maneuver${costs[by]}`, value: true };
  const drop: Option<boolean> = { id: "drop", label: "Drop it", value: false };

  // A caster who could not then pay for one more spell is better off letting go.
  const isAffordable = by !== "strain" || reserveOf(game, caster, "strain").left >= 2 * maneuverStrain;
  const isOfUse = charactersIn(game, spell.on).every((one) => one.condition === "active" || !game.takesPart(one));
  const choice: Choice<boolean> = {
    id: "concentrate",
    by: caster.id,
    label: say`${spell} is about to lapse`,
    options: () => [keep, drop],
    policy: { name: "keep it while there is strain to spare", pick: () => (isAffordable ? keep : drop) },
    isObvious: by === "free" && game.clock.round > 0 && lapsingOf(game, caster).length === 1 && isOfUse,
    detail: (): Upkeep => ({
      taken: turnOf(game, caster).maneuvers,
      lapsing: lapsingOf(game, caster).flatMap(({ name, shown }) =>
        shown === "hidden" && game.isOpen(caster) ? [] : name,
      ),
      cost: `A maneuver${costs[by]}`,
      fells: by === "strain" && wouldFall(game, caster, maneuverStrain),
    }),
  };
  return game.ask(choose(choice));
}

function keepOrDrop(game: Game, caster: Character, spell: EffectOf<"spell">, isPaid: boolean): boolean {
  const payment: Payment = isPaid ? { by: "free" } : paymentFor(game, caster, true);
  if (isSpent(spell))
    game.endEffect(spell, `it cannot be extended more than ${count(spell.data.extended ?? 0, "time")}`);
  else if ("barred" in payment) {
    const ended = say`${spell} ends: ${caster} has no maneuver for it`;
    tell(game, [caster, knowing(spell)], say`${ended}, as ${payment.barred}.`, aboutEffect(spell, say`${ended}.`));
    game.endEffect(spell);
  } else if (!wantsToKeep(game, caster, spell, payment.by)) game.endEffect(spell, say`${caster} lets it go`);
  else {
    stopCountdown(game, caster, spell);
    spell.data.extended = (spell.data.extended ?? 0) + 1;
    tell(game, knowing(spell), say`${caster} concentrates on ${spell}.`);
    if (!isPaid) pay(game, caster, payment);
    return true;
  }
  return false;
}

/** Settles concentration, unless no turn follows, and then forgets what the turn has used. */
export function closeTurn(game: Game, caster: Character, isLast = false): void {
  let isPaid = false;
  for (const spell of isLast ? [] : lapsingOf(game, caster)) {
    // Paying for one spell can knock the caster out and end the rest.
    if (!game.isRunning(spell)) continue;
    if (keepOrDrop(game, caster, spell, isPaid)) isPaid = game.isOn(switches.sharedConcentration);
  }
  for (const spell of isLast ? sustainedBy(game, caster) : []) stopCountdown(game, caster, spell);
  for (const turn of ofKind("turn", game.effectsOn(caster))) game.endEffect(turn);
}

/** Settles concentration over a stretch of time in which no turns are taken. */
export function concentrateThrough(game: Game, caster: Character, isResting: boolean): void {
  const yes = { id: "keep", label: "Keep concentrating" };
  const no = { id: "drop", label: "Drop it" };
  const most = game.isOn(switches.sharedConcentration) ? Number.POSITIVE_INFINITY : mostManeuvers;
  let kept = 0;
  for (const spell of sustainedBy(game, caster)) {
    if (!game.isRunning(spell)) continue;
    const label = say`${spell} lapses unless ${caster} keeps concentrating`;
    if (isResting) game.endEffect(spell, say`${caster} rests`);
    else if (isSpent(spell, Number.POSITIVE_INFINITY)) game.endEffect(spell, "it cannot be extended that long");
    else if (kept >= most || causeOf(game, caster, "immobilized"))
      game.endEffect(spell, say`${caster} has no maneuver for it`);
    else if (game.ask(consent({ id: "concentrate", by: caster.id, label, yes, no }))) {
      kept++;
      tell(game, knowing(spell), say`${caster} concentrates on ${spell}.`);
    } else game.endEffect(spell, say`${caster} lets it go`);
  }
}

export function stopConcentrating(game: Game): void {
  for (const spell of game.characters().flatMap((caster) => sustainedBy(game, caster)))
    game.endEffect(spell, "the scene is over");
}
