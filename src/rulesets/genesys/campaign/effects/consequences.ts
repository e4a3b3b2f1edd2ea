import { about, capitalized, openly, reminder, say } from "../../../../engine/facts/index.js";
import { entryIn, keyIn } from "../../../../engine/fields/index.js";
import type { Sourced } from "../../content/grants.js";
import { type Happening, type Subject, spaced } from "../../content/vocabulary.js";
import { isMishap } from "../../mechanics/spending/mishaps.js";
import { rules } from "../../reference/rules.js";
import { isAlive, lineUp, pickFurther, pickOne } from "../asking.js";
import { injure, recover, suffer, takeHit } from "../harm.js";
import { alliesOf, isPresent } from "../roles.js";
import { type Character, type Game, wearSteps } from "../shapes.js";
import { bodiesOf } from "../stats.js";
import { buyManeuver } from "../turns.js";
import { sourceOf } from "./holdings.js";
import { mark } from "./lasting.js";

/** Who and what the consequences of one roll refer to. */
export interface Parties {
  readonly actor: Character;
  readonly targets?: readonly Character[];
  /** Those near an attack's target, for Blast and Auto-fire. */
  readonly others?: readonly Character[];
  /** The name of the focus in use. */
  readonly focus?: string;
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
  "burn-another": "Burn",
  disable: "Disabled",
  track: "Fresh trail",
  resurrection: "Beyond resurrection",
};

export function nameOf(source: string): string {
  return entryIn(names, source) ?? capitalized(spaced(source));
}

function subjectsOf(
  game: Game,
  on: Subject,
  source: string,
  { actor, targets = [], others = [] }: Parties,
): Character[] {
  const oneOf = (candidates: readonly Character[]): Character[] => {
    const picked = pickOne(game, { id: "recipient", by: actor.id, label: `Who gets: ${nameOf(source)}` }, candidates);
    return picked ? [picked] : [];
  };
  switch (on) {
    case "caster":
      return [actor];
    case "caster-and-allies":
      return [actor, ...alliesOf(game, actor)];
    case "next-ally":
      return alliesOf(game, actor);
    case "ally":
      return oneOf(alliesOf(game, actor));
    case "other-target": {
      if (others.length > 0) return oneOf(others);
      const further = pickFurther(
        game,
        actor,
        "foes",
        lineUp(game, actor, "foes", [actor, ...targets]).filter(isAlive),
        true,
      );
      return further ? [further] : [];
    }
    case "bystanders":
      return [...others];
    default:
      return [...targets];
  }
}

function wearFocus(game: Game, { actor, focus }: Parties, steps: number): void {
  if (focus === undefined) return;
  const { wear } = actor.status;
  const known = entryIn(wear, focus);
  const before = known ? wearSteps.indexOf(known) : -1;
  const now = wearSteps[before + steps] ?? "destroyed";
  wear[keyIn(wear, focus) ?? focus] = now;
  game.report(about(actor, `${focus} ${now === "destroyed" ? "is destroyed" : `has ${now} damage`}.`));
}

/** Where and when a spell falls is settled as it lands. Any other happening is the table's to play out. */
function happen(game: Game, event: Happening, parties: Parties): void {
  if (event === "free-maneuver") buyManeuver(game, parties.actor);
  if (event === "critical-injury") injure(game, parties.actor);
  if (event === "implement-damaged") wearFocus(game, parties, 1);
  if (event === "implement-destroyed") wearFocus(game, parties, wearSteps.length);
}

function timesOn(on: Subject, victim: Character): number {
  return on === "bystanders" || on === "area" ? bodiesOf(victim) : 1;
}

function hitAll(
  game: Game,
  hit: Extract<Sourced, { kind: "hit" }>,
  victims: readonly Character[],
  parties: Parties,
): void {
  const blow = { ...hit, attacker: parties.actor, cause: hit.on === "bystanders" ? "the Blast" : undefined };
  for (const victim of victims) takeHit(game, victim, { ...blow, times: timesOn(hit.on, victim) });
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
      game.explain(
        about(
          parties.actor,
          reminder(rules.spending, `${nameOf(one.source)} goes to nobody in the campaign, so play it by hand.`),
        ),
      );
    }
    if (one.kind === "lasting") startLasting(game, one, subjects, parties);
    else if (one.kind === "hit") hitAll(game, one, subjects, parties);
    else if (one.kind === "recovery") for (const subject of subjects) recover(game, subject, one.track, one.amount);
    else for (const subject of subjects) suffer(game, subject, one.track, one.amount * timesOn(one.on, subject));
  }
}
