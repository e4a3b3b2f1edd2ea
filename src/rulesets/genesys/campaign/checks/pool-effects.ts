import { count, type Modifier, mention, modifier, type Party, say } from "../../../../engine/facts/index.js";
import { type CheckTag, type Circumstance, mask, type SkillId, scopeOf, type Trait } from "../../content/index.js";
import type { Change, PoolModifier } from "../../dice/index.js";
import { remind } from "../../mechanics/telling.js";
import { campaignRules, rules } from "../../reference/index.js";
import {
  causeOf,
  covers,
  type GrantOf,
  grantsOf,
  type Held,
  held,
  isFog,
  ruleOf,
  seesThrough,
  sourceOf,
  spellOf,
  termOf,
} from "../effects/holdings.js";
import { knowing, projectionOf } from "../roles.js";
import type { Character, Game, View } from "../shapes.js";
import { concealmentOf, statGrants } from "../stats.js";

/** A check as active effects see it. */
export interface DeclaredCheck {
  readonly roller: Character;
  readonly tags: readonly CheckTag[];
  readonly targets?: readonly Character[];
  /** Those named after an attack's target. */
  readonly others?: readonly Character[];
  readonly circumstances?: readonly Circumstance[];
  readonly signature?: string;
  /** The skills that are pitted against each other, in a check that the first target opposes. */
  readonly contest?: { readonly skill: SkillId; readonly against: SkillId };
  /** How an Attack spell is delivered. A weapon's skill tells it. */
  readonly reach?: "melee" | "ranged";
  /** The attack is a missile slow enough to catch. */
  readonly slowMissile?: boolean;
  /** The attack is a Counterstrike. */
  readonly isReply?: boolean;
  /** What the move does to the pool, where its action has no field for it. */
  readonly modifiers?: readonly PoolModifier[];
}

/** What one effect does to a pool. */
export interface PoolEffect {
  readonly change: Change;
  readonly term: Modifier;
  /** The effect is on a target, rather than on the roller. */
  readonly isTargets?: boolean;
}

type DiceGrant = Held<GrantOf<"dice">>;

/** Every dice grant that covers the check: the roller's own, and those that its targets hold against it. */
export function diceGrantsOn(view: View, { roller, targets = [], tags: given }: DeclaredCheck): DiceGrant[] {
  const tags: readonly CheckTag[] = projectionOf(view, roller) ? [...given, "astral"] : given;
  const own = held(view, roller, "dice").filter(({ grant }) => !grant.against);
  const opposing = targets.flatMap((target) =>
    held(view, target, "dice").filter(
      ({ grant }) => grant.against && (target !== roller || grant.checks.includes("healing")),
    ),
  );
  // One spell on two of the targets counts once.
  return [...new Map([...own, ...opposing].map((one) => [one.grant, one])).values()].filter(({ grant }) =>
    covers(grant.checks, tags),
  );
}

function holds(view: View, { effect, grant: { only } }: DiceGrant, declared: DeclaredCheck): boolean {
  const { roller, targets = [], circumstances = [], signature } = declared;
  if (isFog(effect)) return !seesThrough(effect, roller) && !sourceOf(view, roller, "ignores-environment");
  switch (only) {
    case undefined:
      return true;
    case "for-this-signature":
      return effect.data?.kind === "mark" && effect.data.about === signature;
    case "with-the-caster":
      return effect.owner === roller.id;
    case "against-the-shooter":
      return targets.some(({ id }) => id === effect.owner);
    case "by-enemy-casters":
      return targets.some((target) => effect.on.includes(target.id) && view.sideOf(target) !== view.sideOf(roller));
    case "against-fear-or-intimidation":
      return circumstances.includes(only) || declared.contest?.against === "coercion";
    default:
      return circumstances.includes(only);
  }
}

export function appliedTo(view: View, declared: DeclaredCheck): DiceGrant[] {
  return diceGrantsOn(view, declared).filter((one) => holds(view, one, declared));
}

const opposites: Readonly<Partial<Record<Change, Change>>> = {
  setback: "boost",
  "upgrade-difficulty": "upgrade-ability",
  "upgrade-ability": "upgrade-difficulty",
};

/** Powers that are written for a roll by the opponent, turned around because the opponent makes none. */
function turnedAround(view: View, declared: DeclaredCheck): PoolEffect[] {
  const { roller, contest, targets: [opponent] = [] } = declared;
  if (!contest || !opponent) return [];
  const stealth = held(view, roller, "dice").filter(
    (one) => one.grant.against && one.grant.checks.includes("perception") && holds(view, one, declared),
  );
  const resolve = held(view, opponent, "dice").filter(({ grant }) => grant.only === "against-fear-or-intimidation");
  return [
    ...(contest.against === "perception" ? stealth : []),
    ...(contest.skill === "coercion" ? resolve : []),
  ].flatMap(({ effect, grant }): PoolEffect[] => {
    const change = opposites[grant.change];
    const term = modifier(campaignRules.opposedPowers, mention(effect), grant.amount);
    return change ? [{ change, term, isTargets: !effect.on.includes(roller.id) }] : [];
  });
}

function whileProne(view: View, { roller, tags, targets: [target] = [], reach }: DeclaredCheck): PoolEffect[] {
  if (!tags.includes("combat")) return [];
  const isClose = reach ? reach === "melee" : !tags.includes("ranged");
  const effects: PoolEffect[] = [];
  if (isClose && causeOf(view, roller, "prone"))
    effects.push({ change: "setback", term: modifier(campaignRules.prone, "prone", 1) });
  if (target && causeOf(view, target, "prone")) {
    const term = modifier(campaignRules.prone, "prone target", 1);
    effects.push({ change: isClose ? "boost" : "setback", term, isTargets: true });
  }
  return effects;
}

/** All that active effects do to the pool. An attack gets its target's concealment with their other defenses. */
export function poolEffectsOn(view: View, declared: DeclaredCheck): PoolEffect[] {
  const { roller, tags, targets: [target] = [] } = declared;
  const daze = causeOf(view, roller, "disoriented");
  const isLooking = tags.includes("perception") || tags.includes("vigilance");
  const sought = target && isLooking && !tags.includes("assensing") ? concealmentOf(view, target, roller) : [];
  const hidden = tags.includes("stealth") ? concealmentOf(view, roller) : [];
  const hiding = ({ source, amount }: Modifier): Modifier => modifier(campaignRules.hiding, source, amount);
  return [
    ...appliedTo(view, declared).map((one) => ({
      change: one.grant.change,
      term: termOf(one),
      isTargets: one.grant.against,
    })),
    ...turnedAround(view, declared),
    ...whileProne(view, declared),
    ...(declared.modifiers ?? []).map(([change, term]) => ({ change, term })),
    ...(daze ? [{ change: "setback", term: modifier(campaignRules.conditions, mention(daze), 1) } as const] : []),
    ...sought.map((term): PoolEffect => ({ change: "setback", term: hiding(term), isTargets: true })),
    ...hidden.map((term): PoolEffect => ({ change: "boost", term: hiding(term) })),
  ];
}

/** For each term of a pool, the parties besides the roller whose secret its source is. */
export function keepersIn(
  view: View,
  { roller, targets = [] }: DeclaredCheck,
  poolEffects: readonly PoolEffect[],
): (term: Modifier) => readonly Party[] {
  const counterspell = sourceOf(view, roller, "counterspelled");
  const byRule: Readonly<Record<string, readonly Party[]>> = {
    [rules.backgroundDice.id]: ["gm"],
    [rules.counterspell.id]: counterspell ? [knowing(counterspell)] : [],
    [rules.defense.id]: targets,
    [rules.concealment.id]: targets,
    [rules.adversary.id]: targets,
  };
  return (term) =>
    poolEffects.some((one) => one.term === term && one.isTargets) ? targets : (byRule[term.rule] ?? []);
}

const closeCombat: readonly CheckTag[] = ["brawl", "melee"];

/** How a trait bears on some checks that are aimed at its holder, after their name. */
const notes: Readonly<Partial<Record<Trait, readonly [readonly CheckTag[], string]>>> = {
  devoted: [["social"], "would do for the caster, or their nominee, all that a dear friend would"],
  gullible: [["social"], "is easily taken in by the caster"],
  compelled: [["social"], "takes whatever the caster says for true"],
  sanctuary: [closeCombat, "is out of reach, if the attacker is an antithesis of the caster's faith"],
  holy: [["combat"], "takes 2 damage per success from an attack that names them an antithesis of the caster's faith"],
  "true-form": [["perception", "vigilance"], "cannot be told from a real beast"],
  traceless: [["tracking"], "leaves no tracks to follow"],
};

/** Tells what effects mean for a check where only the table can put a number on it. */
export function remindAtCheck(game: Game, { roller, tags, targets: [target] = [] }: DeclaredCheck): void {
  const isAmong = (kinds: readonly CheckTag[]): boolean => kinds.some((kind) => tags.includes(kind));
  if (isAmong(["perception", "vigilance"]) && !isAmong(["assensing"])) {
    for (const fog of (target ? game.effects() : game.effectsOn(roller)).filter(isFog)) {
      const senses = scopeOf(grantsOf(fog), "senses");
      if (senses > 0 && fog.on.some((id) => id === roller.id || id === target?.id))
        remind(
          game,
          [roller, knowing(fog)],
          ruleOf(game, fog),
          say`${fog} hinders ${count(senses, "sense")} besides sight.`,
        );
    }
  }
  if (!target || target === roller) return;
  for (const { grant, effect, rule } of held(game, target, "trait")) {
    const [kinds = [], words = ""] = notes[grant.trait] ?? [];
    if (isAmong(kinds)) remind(game, [roller, knowing(effect)], rule, say`${effect}: ${target} ${words}.`);
  }
  const cover =
    isAmong(closeCombat) &&
    statGrants(game, target, "concealment").find(({ effect }) => !isFog(effect) && spellOf(effect) !== mask.id);
  if (cover) {
    const words = say`${cover.effect} conceals ${target}, which in melee adds setbacks only if the GM says so.`;
    remind(game, [roller, knowing(cover.effect)], campaignRules.hiding, words);
  }
}
