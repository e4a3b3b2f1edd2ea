import { consent } from "../../../engine/actions/index.js";
import { ofKind } from "../../../engine/campaigns/index.js";
import {
  about,
  capitalized,
  count,
  line,
  type Modifier,
  mention,
  modifier,
  openly,
  type Phrase,
  say,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { type Grant, hasTrait, type Stat, statOf, type Track } from "../content/index.js";
import {
  type CriticalInjury,
  characteristicRoll,
  describeInjury,
  injuryAt,
  injuryBonus,
  injuryRoll,
  injuryTotal,
  lowersCharacteristic,
} from "../mechanics/injury.js";
import { countHarm, pastSoak } from "../mechanics/spending/qualities.js";
import { note, tell, warn } from "../mechanics/telling.js";
import { campaignRules, rules } from "../reference/index.js";
import { type EffectOf, ruleOf, sourceOf, spellsOn, termOf } from "./effects/holdings.js";
import { mark, until } from "./effects/lasting.js";
import { losePosture } from "./effects/postures.js";
import { hasStrainTrack, isAstrallyActive, isPresent, knowing, projectionOf, sideOf, tierOf } from "./roles.js";
import { type Character, type Game, mostHarm, type View } from "./shapes.js";
import { atLeastZero, hasSoak, howToSet, reductionOf, soakOf, statGrants, survivorsOf, thresholdOf } from "./stats.js";
import { passPoint, pointsOf } from "./story-points.js";

const tracks = ["wounds", "strain"] as const;
const woundsPerBleedingInjury = 5;

/** How far past each threshold a character is, or 0. */
type Excess = Readonly<Record<Track, number>>;

/** `ended` are the grants of a spell that has just ended, to tell how things stood while it still moved the thresholds. */
export function excessOf(view: View, character: Character, ended: readonly Grant[] = []): Excess {
  const past = (track: Track, shift: Stat): number => {
    const threshold = thresholdOf(view, character, track);
    return threshold === undefined
      ? 0
      : Math.max(0, character.status[track] - Math.max(0, threshold + statOf(ended, shift)));
  };
  return { wounds: past("wounds", "wound-threshold"), strain: past("strain", "strain-threshold") };
}

export function injuriesOf(view: View, character: Character): EffectOf<"injury">[] {
  return ofKind("injury", view.effectsOn(character));
}

export function unhealedOf(view: View, character: Character): number {
  return injuriesOf(view, character).length;
}

function gauge(view: View, character: Character, track: Track): string {
  const threshold = thresholdOf(view, character, track);
  return `now ${character.status[track]}${threshold === undefined ? "" : ` of ${threshold}`}`;
}

export function capAtThresholds(view: View, character: Character): void {
  const excess = excessOf(view, character);
  for (const track of tracks) character.status[track] -= excess[track];
}

function cheatsDeath(game: Game, character: Character): boolean {
  const foresight = sourceOf(game, character, "cheats-death");
  if (!foresight || pointsOf(game, sideOf(game, character)) === 0) return false;
  const yes = { id: "use", label: "Spend a story point and stay up" };
  const no = { id: "pass", label: "Go down" };
  if (!game.ask(consent({ id: "cheat", by: character.id, label: mention(foresight), yes, no }))) return false;
  capAtThresholds(game, character);
  tell(game, character, say`${character} foresaw this, and stays up.`);
  passPoint(game, sideOf(game, character));
  game.endEffect(foresight);
  return true;
}

export function kill(game: Game, character: Character, why: Phrase): void {
  if (character.condition === "dead" || cheatsDeath(game, character)) return;
  if (character.sheet.kind === "summon") game.removeCharacter(character, why);
  else game.knockOut(character, "dead", why);
}

export function reviveIfAble(game: Game, character: Character): void {
  const { wounds, strain } = excessOf(game, character);
  if (character.condition === "out" && wounds + strain === 0) game.revive(character, "is back in action");
}

/** Brings about what follows from a change to a character's harm or thresholds. */
export function settleHarm(game: Game, character: Character, before: Excess): void {
  const now = excessOf(game, character);
  if (character.condition === "dead") return;
  if (before.wounds + before.strain > 0) reviveIfAble(game, character);
  const passed = tracks.find((track) => now[track] > before[track]);
  if (!passed || (character.condition === "active" && cheatsDeath(game, character))) return;
  const fate = tierOf(character) === "minion" ? "has nobody left standing" : `is incapacitated by ${passed}`;
  game.knockOut(character, "out", fate);
  if (before.wounds === 0 && now.wounds > 0 && hasStrainTrack(character)) {
    note(
      game,
      character,
      campaignRules.thresholds,
      say`Passing the wound threshold gives ${character} a Critical Injury.`,
    );
    injure(game, character);
  } else if (sourceOf(game, character, "bleeding-out")) {
    const steps = ({ wounds }: Excess): number => Math.floor(wounds / woundsPerBleedingInjury);
    for (let step = steps(before); step < steps(now); step++) injure(game, character);
  }
}

function withEnervation(game: Game, character: Character, strain: number): number {
  const curses = statGrants(game, character, "strain-whenever-strained");
  for (const one of curses)
    note(game, [character, knowing(one.effect)], one.rule, say`${one.effect} adds ${termOf(one).amount} strain.`);
  return curses.reduce((sum, { grant }) => sum + grant.amount, strain);
}

/** What a character can still take and stay up, and what any strain is raised by. */
export function reserveOf(view: View, character: Character, dealt: Track): { left: number; added: number } {
  const track = hasStrainTrack(character) ? dealt : "wounds";
  const added = dealt === "strain" ? total(statGrants(view, character, "strain-whenever-strained").map(termOf)) : 0;
  return { left: (thresholdOf(view, character, track) ?? Number.POSITIVE_INFINITY) - character.status[track], added };
}

/** Whether this much strain would put a character out of action. */
export function wouldFall(view: View, character: Character, strain: number): boolean {
  const { left, added } = reserveOf(view, character, "strain");
  return strain + added > left;
}

/** Harm that is past any soak. `cause` follows "from". */
export function suffer(game: Game, character: Character, dealt: Track, rolled: number, cause?: Phrase): void {
  if (rolled <= 0 || character.condition === "dead") return;
  const amount = dealt === "strain" ? withEnervation(game, character, rolled) : rolled;
  const track = hasStrainTrack(character) ? dealt : "wounds";
  const { status } = character;
  if (track !== dealt) note(game, character, campaignRules.noStrainTrack, say`${character} takes strain as wounds.`);
  const [before, standing] = [excessOf(game, character), survivorsOf(character)];
  const threshold = thresholdOf(game, character, track);
  const most = track === "wounds" && threshold ? Math.min(mostHarm, 2 * threshold) : mostHarm;
  status[track] = Math.max(status[track], Math.min(most, status[track] + amount));
  const from = cause ? say` from ${cause}` : "";
  tell(game, character, say`${character} takes ${countHarm(amount, track)}${from}, ${gauge(game, character, track)}.`);
  if (threshold === undefined) {
    const entry = track === "wounds" ? "woundThreshold" : "strainThreshold";
    warn(
      game,
      character,
      campaignRules.thresholds,
      say`${character} has no threshold to pass. ${howToSet(character, entry)}`,
    );
  }
  const left = survivorsOf(character);
  if (tierOf(character) === "minion" && left > 0 && left < standing) {
    game.report(openly(say`${character}: ${count(standing - left, "minion")} down, ${left} left.`));
  }
  settleHarm(game, character, before);
}

/** As `suffer`, for what a hit deals. */
export function sufferHit(game: Game, victim: Character, track: Track, amount: number, cause?: Phrase): void {
  suffer(game, victim, track, amount, cause);
  if (amount > 0) losePosture(game, victim, "aim", say`${victim} is hurt`);
}

export function recover(game: Game, character: Character, track: Track, amount: number): void {
  const healed = Math.min(amount, character.status[track]);
  if (healed <= 0 || character.condition === "dead") return;
  character.status[track] -= healed;
  tell(game, character, say`${character} recovers ${countHarm(healed, track)}, ${gauge(game, character, track)}.`);
  reviveIfAble(game, character);
}

/** Records an injury, which counts toward later ones until it is healed, however soon its effect passes. */
export function applyInjury(
  game: Game,
  victim: Character,
  { id, name, says, severity, consequences }: CriticalInjury,
): void {
  if (severity === "dead") {
    kill(game, victim, "dies");
    return;
  }
  for (const form of spellsOn(game, victim).filter(({ data }) => data.spell === "shape-shift")) {
    note(game, knowing(form), ruleOf(game, form), say`A Critical Injury ends ${form}.`);
    game.endEffect(form, say`${victim} is critically injured`);
  }
  const grants: Grant[] = [];
  for (const one of consequences.filter((consequence) => consequence.kind === "lasting")) {
    const end = one.duration.until;
    if (end === "healed" || end === "next-round-ends") grants.push(...one.grants);
    else mark(game, { ...one, name: `${name}'s effect`, on: [victim] });
  }
  // The round in progress ends first, and then the next.
  const roundsToLive = hasTrait(grants, "dying") ? 1 + Number(game.clock.round > 0) : undefined;
  game.startEffect({
    name,
    on: [victim.id],
    ends: [until("it is healed")],
    note: `${capitalized(severity)} Critical Injury${grants.length > 0 ? `: ${says.replace(/( until healed)?\.$/, "")}` : ""}`,
    data: { kind: "injury", source: id, grants, roundsToLive },
  });
  for (const one of consequences) {
    if (one.kind === "harm") suffer(game, victim, one.track, one.amount, name);
    if (one.kind === "event" && one.event === "loses-story-point") passPoint(game, sideOf(game, victim));
  }
}

/** `by` rolls for it: the attacker who bought it, or else the GM. */
export function injure(game: Game, victim: Character, bonus?: readonly Modifier[], by = "gm"): void {
  if (victim.condition === "dead" || !isPresent(game, victim)) return;
  if (tierOf(victim) === "minion") {
    game.explain(openly(line(campaignRules.minions, "A Critical Injury fells one minion, with no roll.")));
    const [each, { wounds }] = [victim.sheet.woundThreshold ?? 0, victim.status];
    // With a member at their very threshold, the usual 1 more would fell a second.
    const isOnEdge = wounds > 0 && wounds % each === 0;
    suffer(game, victim, "wounds", isOnEdge ? each : each + 1, "a Critical Injury");
    return;
  }
  const face = game.roll({ ...injuryRoll, by, at: victim.id });
  const sum = game.ask(injuryTotal(face, bonus ?? injuryBonus(unhealedOf(game, victim), 0, 1), victim));
  const lowered = lowersCharacteristic(sum) ? game.roll({ ...characteristicRoll, by, at: victim.id }) : undefined;
  const injury = injuryAt(sum, lowered);
  const seen = about(by, say`${victim} suffers a Critical Injury: ${injury.name}. ${injury.says}`);
  tell(game, victim, say`${victim} suffers ${describeInjury(injury)}`, seen);
  applyInjury(game, victim, injury);
}

interface Hit {
  readonly damage: number;
  readonly track: Track;
  readonly pierce?: number;
  readonly attacker?: Character;
  readonly cause?: Phrase;
  /** How many members of a group it strikes, each with their own soak. */
  readonly times?: number;
}

/** An attacker who cannot reach the astral strikes a projecting character's body. */
export function strikesAstralForm(view: View, victim: Character, attacker?: Character): boolean {
  return Boolean(projectionOf(view, victim) && attacker && isAstrallyActive(view, attacker));
}

/** Deals damage that has yet to meet soak and any Barrier, and gives what got past them. */
export function takeHit(
  game: Game,
  victim: Character,
  { damage, track, pierce = 0, attacker, cause, times = 1 }: Hit,
): number {
  if (victim.condition === "dead" || times <= 0) return 0;
  // A refusal this late would throw the attacker's roll away.
  if (attacker && !hasSoak(victim)) {
    tell(game, victim, say`${victim} has no soak, so deal the ${damage} damage by hand. ${howToSet(victim, "soak")}`);
    return 0;
  }
  const terms = soakOf(game, victim, strikesAstralForm(game, victim, attacker));
  const [soak, reduction] = [atLeastZero(terms), reductionOf(game, victim)];
  const met = [
    modifier(rules.soak, "damage", damage),
    modifier(rules.soak, "Barrier", -reduction),
    ...terms.map((term) => ({ ...term, amount: 0 - term.amount })),
    modifier(rules.soak, "Pierce", Math.min(soak, pierce)),
  ];
  game.explain(about(victim, sumLine(rules.soak, say`Past the soak of ${victim}`, met)));
  const amount = pastSoak(damage, { soak, reduction }, pierce);
  if (amount === 0) tell(game, victim, say`Nothing${cause ? say` of ${cause}` : ""} gets past the soak of ${victim}.`);
  sufferHit(game, victim, track, amount * times, cause);
  return amount;
}
