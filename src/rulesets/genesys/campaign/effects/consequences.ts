import { spaced } from "../../../../engine/basics/index.js";
import { capitalized, openly, say } from "../../../../engine/facts/index.js";
import { entryIn, keyIn } from "../../../../engine/fields/index.js";
import { type Happening, hasTrait, type Sourced, type Subject, type Track } from "../../content/index.js";
import { isMishap } from "../../mechanics/spending/mishaps.js";
import { remind, tell } from "../../mechanics/telling.js";
import { rules } from "../../reference/index.js";
import { isAlive, lineUp, pickFurther, pickOne } from "../asking.js";
import { injure, recover, suffer, takeHit } from "../harm.js";
import { alliesOf, isPresent } from "../roles.js";
import { type Character, type Game, wearSteps } from "../shapes.js";
import { bodiesOf } from "../stats.js";
import { buyManeuver } from "../turns.js";
import { sourceOf } from "./holdings.js";
import { mark } from "./lasting.js";
import { postureOf, postures } from "./postures.js";

/** Who and what the consequences of one roll refer to. */
export interface Parties {
  readonly actor: Character;
  readonly targets?: readonly Character[];
  /** Those near an attack's target, for Blast and Auto-fire. */
  readonly others?: readonly Character[];
  /** The name of the focus or weapon in use. */
  readonly item?: string;
  /** The signature, the events or the illusion that the roll was about. */
  readonly about?: string;
  /** The aura that bore the signature, if it was not a living one. */
  readonly trace?: string;
}

/** Names for the effects whose spend's id would tell the table little. */
const names: Readonly<Record<string, string>> = {
  "boost-next-ally": "Boost",
  "boost-ally": "Boost",
  "boost-self": "Boost",
  "upgrade-ally": "Upgrade",
  "upgrade-self": "Upgrade",
  "setback-target": "Setback",
  "upgrade-target": "Harder check",
  "boost-target": "Boost",
  "setback-self": "Setback",
  "setback-ally": "Setback",
  "harder-self": "Harder check",
  "harder-ally": "Harder check",
  "enemy-maneuver": "Free maneuver",
  fall: "Prone",
  "burn-another": "Burn",
  disable: "Disabled",
  track: "Fresh trail",
  resurrection: "Beyond resurrection",
};

export function nameOf(source: string): string {
  return entryIn(names, source) ?? capitalized(spaced(source));
}

const listOf = (one?: Character): Character[] => (one ? [one] : []);

function subjectsOf(
  game: Game,
  on: Subject,
  source: string,
  { actor, targets = [], others = [] }: Parties,
): Character[] {
  const [choice, by] = isMishap(source) ? (["victim", "gm"] as const) : (["recipient", actor.id] as const);
  const oneOf = (candidates: readonly Character[]): Character | undefined =>
    pickOne(game, choice, by, `Who gets: ${nameOf(source)}`, candidates);
  switch (on) {
    case "caster":
      return [actor];
    case "caster-and-allies":
      return [actor, ...alliesOf(game, actor)];
    case "next-ally":
      return alliesOf(game, actor);
    case "ally":
      return listOf(oneOf(alliesOf(game, actor)));
    case "other-target": {
      const foes = lineUp(game, actor, "foes", [actor, ...targets]).filter(isAlive);
      return listOf(others.length > 0 ? oneOf(others) : pickFurther(game, actor, "foes", foes, true));
    }
    case "bystanders":
      return [...others];
    default:
      return [...targets];
  }
}

function wearItem(game: Game, { actor, item }: Parties, steps: number): void {
  if (item === undefined) return;
  const { wear } = actor.status;
  const known = entryIn(wear, item);
  const before = known ? wearSteps.indexOf(known) : -1;
  const now = wearSteps[before + steps] ?? "destroyed";
  wear[keyIn(wear, item) ?? item] = now;
  tell(game, actor, `${item} ${now === "destroyed" ? "is destroyed" : `has ${now} damage`}.`);
}

function loseManeuver(game: Game, actor: Character): void {
  const benefits = postures.flatMap((posture) => postureOf(game, actor, posture) ?? []);
  const lost = pickOne(game, "lost", "gm", say`What ${actor} loses`, benefits);
  if (lost) game.endEffect(lost, say`${actor} loses it`);
  else remind(game, actor, rules.combatMishaps, say`${actor} has no aim, cover or stance, so play the loss by hand.`);
}

/** Where and when a spell falls is settled as it lands. Any other happening is the table's to play out. */
function happen(game: Game, event: Happening, parties: Parties): void {
  if (event === "free-maneuver") buyManeuver(game, parties.actor);
  if (event === "maneuver-lost") loseManeuver(game, parties.actor);
  if (event === "critical-injury") injure(game, parties.actor);
  if (event === "implement-damaged") wearItem(game, parties, 1);
  if (event === "implement-destroyed") wearItem(game, parties, wearSteps.length);
}

function affect(game: Game, one: Extract<Sourced, { track: Track }>, subject: Character, attacker: Character): void {
  const times = one.on === "bystanders" || one.on === "area" ? bodiesOf(subject) : 1;
  const cause = one.on === "bystanders" ? "the Blast" : undefined;
  if (one.kind === "hit") takeHit(game, subject, { ...one, attacker, cause, times });
  else if (one.kind === "recovery") recover(game, subject, one.track, one.amount);
  else suffer(game, subject, one.track, one.amount * times);
}

export function startLasting(
  game: Game,
  lasting: Extract<Sourced, { kind: "lasting" }>,
  on: readonly Character[],
  parties: Parties,
): void {
  const { source, grants, duration } = lasting;
  const bearers = on.filter((bearer) => {
    const ward = source === "ensnare" && sourceOf(game, bearer, "immune-to-ensnare");
    if (ward) game.report(openly(say`Ensnare has no hold on ${bearer}.`));
    return !ward;
  });
  const isSpecific = grants.some(
    (grant) =>
      (grant.kind === "dice" && grant.only === "for-this-signature") ||
      (grant.kind === "trait" && (grant.trait === "signature-known" || grant.trait === "cannot-approach")),
  );
  // What befalls the roller is not of their making.
  const befalls = isMishap(source) || (lasting.on === "target" && on.includes(parties.actor));
  const common = {
    name: nameOf(source),
    source,
    grants,
    duration,
    owner: befalls ? undefined : parties.actor,
    ...(isSpecific && { about: parties.about, trace: parties.trace }),
    ...(hasTrait(grants, "out-of-ammunition") && { about: parties.item }),
  };
  // Allies share one effect, so that the first to use it up does so for all.
  if (lasting.on === "next-ally" || lasting.on === "caster-and-allies") mark(game, { ...common, on: bearers });
  else for (const bearer of bearers) mark(game, { ...common, on: [bearer] });
}

/** Applies what a roll and its spends bring about, in order. */
export function applyAll(game: Game, consequences: readonly Sourced[], parties: Parties): void {
  for (const one of consequences) {
    if (one.kind === "event") {
      if (isPresent(game, parties.actor)) happen(game, one.event, parties);
      continue;
    }
    const subjects = subjectsOf(game, one.on, one.source, parties).filter((subject) => isPresent(game, subject));
    if (subjects.length === 0 && one.on !== "bystanders" && one.on !== "area") {
      remind(
        game,
        parties.actor,
        rules.spending,
        `${nameOf(one.source)} goes to nobody in the campaign, so play it by hand.`,
      );
    }
    if (one.kind === "lasting") startLasting(game, one, subjects, parties);
    else for (const subject of subjects) affect(game, one, subject, parties.actor);
  }
}
