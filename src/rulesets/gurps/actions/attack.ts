import { type Chance, choose, done } from "../../../dice/index.js";
import { type Context, defineAction, type Measures, type Plan, type Situation } from "../../../engine/actions/index.js";
import {
  about,
  line,
  type Modifier,
  modifier,
  numeral,
  openly,
  type Sentence,
  say,
  sum,
  sumLine,
  total,
} from "../../../engine/facts/index.js";
import { amount, forOneRoll, optional, word } from "../../../engine/fields/index.js";
import { bestRoll, type Critical, criticalOf, marginOf, refuseIfHopeless, sides, skillTest } from "../dice/success.js";
import { rollModifier } from "../mechanics/caster.js";
import { armorLines, basicDamage, makeDamageDice, pastArmor, stuns } from "../mechanics/damage.js";
import { freeKarma, rollWithKarma } from "../mechanics/karma.js";
import { aimFields, rangeModifier, sizeModifier } from "../mechanics/spell/casting-modifiers.js";
import { keptRoll, type Roller, rollForSuccess, type SuccessRoll, targetLine } from "../mechanics/success-roll.js";
import { damagePool, isUnarmed, type Weapon } from "../mechanics/weapons.js";
import { fightRules } from "../reference/fight-rules.js";
import { rollRules } from "../reference/rules.js";

const allOutBonus = { skill: 4, damage: 2 };
const snapShotPenalty = -4;
const longestAim = 4;

const { range, speed, size } = aimFields;

const fields = {
  modifier: rollModifier("Any other modifier on the attack roll."),
  range,
  speed,
  size,
  aim: forOneRoll(amount({ label: "Aim", help: "The turns spent aiming a shot.", max: 60 })),
  allOut: forOneRoll(
    optional(
      word({
        label: "All-Out Attack",
        help: "In melee, +4 to skill, +2 to damage or two attacks, and no active defense until the next turn.",
        words: ["skill", "damage", "twice"],
      }),
    ),
  ),
};

export const defenseIds = ["dodge", "parry", "block", "none"] as const;

export interface Defense {
  readonly id: (typeof defenseIds)[number];
  readonly name: string;
  /** With passive defense. */
  readonly terms: readonly Modifier[];
  /** How often it can still be made in this turn, if there is a limit. */
  readonly left?: number;
}

export interface Defender extends Roller {
  /** The first is made unless the defender is asked and picks another. */
  readonly defenses: readonly [Defense, ...Defense[]];
  readonly isAsked: boolean;
  /** All-Out Defense: a defense that fails is followed by the best other one. */
  readonly defendsTwice: boolean;
  readonly dr: number;
  readonly ht: number;
  readonly hitPoints: number;
}

export interface AttackParts {
  readonly attacker: Roller;
  readonly weapon: Weapon;
  /** The level with the weapon, and then all that the attacker's state adds to it. */
  readonly skillTerms: readonly Modifier[];
  readonly defender: Defender;
}

type Attack = Situation<typeof fields, AttackParts>;
type Parties = Omit<AttackParts, "skillTerms">;

export interface Blow {
  /** The attack roll is made. */
  readonly hit: boolean;
  readonly critical: Critical;
  /** It hits, and is not defended. */
  readonly success: boolean;
  /** The defenses that were rolled, in order. */
  readonly tried: readonly Defense["id"][];
  /** The injury, past DR and by the type of damage. */
  readonly damage: number;
}

/** Of two blows it has the sum of the damage, and the `critical` and `defense` of the first. */
export interface AttackResult extends Omit<Blow, "tried"> {
  readonly target: number;
  readonly defense: Defense["id"];
  readonly blows: readonly Blow[];
  readonly stuns: boolean;
  /** It takes the target's last hit point. */
  readonly fells: boolean;
  readonly allOut: boolean;
  readonly karmaSpent: number;
  readonly defenderKarmaSpent: number;
}

const measures = {
  success: { kind: "chance", label: "Lands", of: (result) => result.success },
  hit: { kind: "chance", label: "Attack roll made", of: (result) => result.hit },
  damage: { kind: "number", label: "Injury", of: (result) => result.damage },
  stuns: { kind: "chance", label: "Stuns", of: (result) => result.stuns },
  fells: { kind: "chance", label: "Takes the last hit point", of: (result) => result.fells },
} as const satisfies Measures<AttackResult>;

function shotTerms(attack: Attack, others: readonly Modifier[]): Modifier[] {
  const { weapon, skillTerms, aim, size } = attack;
  const { accuracy = 0, snapShot = Number.NEGATIVE_INFINITY } = weapon;
  const terms = [...others, rangeModifier(attack.range, attack.speed), ...(size ? [sizeModifier(size)] : [])];
  if (aim === 0)
    return [...terms, modifier(fightRules.shots, "snap shot", total(terms) < snapShot ? snapShotPenalty : 0)];
  return [
    ...terms,
    modifier(fightRules.shots, "Accuracy", Math.min(accuracy, total(skillTerms.slice(0, 1)))),
    modifier(fightRules.shots, "further aim", Math.min(aim, longestAim) - 1),
  ];
}

function defenseRoll({ name, terms }: Defense, adjustments: readonly Modifier[], id = "defense"): SuccessRoll {
  return { id, label: name, rule: fightRules.defenses, terms: [...terms, ...adjustments] };
}

/** All that is settled before the dice. */
interface Exchange extends Parties {
  readonly roll: SuccessRoll;
  readonly onDefense: readonly Modifier[];
  readonly adds: number;
}

/** What has happened so far in an exchange. */
type Progress = Pick<AttackResult, "blows" | "karmaSpent" | "defenderKarmaSpent">;

function rollId(id: string, { blows }: Progress): string {
  return blows.length === 0 ? id : `second-${id}`;
}

type Defended = Pick<Blow, "success" | "tried"> & Pick<Progress, "defenderKarmaSpent">;

function defend({ defender, onDefense }: Exchange, sofar: Progress): Chance<Defended> {
  const { id, name, isAsked, defendsTwice } = defender;
  const made = sofar.blows.flatMap(({ tried }) => tried);
  const open = defender.defenses.filter(
    (defense) => made.filter((one) => one === defense.id).length < (defense.left ?? Number.POSITIVE_INFINITY),
  );
  const first = open[0] ?? defender.defenses[0];
  const rollFor = (defense: Defense, as = "defense"): SuccessRoll => defenseRoll(defense, onDefense, rollId(as, sofar));
  const attempt = (defense: Defense, as: string, before: Defended): Chance<Defended> =>
    rollForSuccess({ ...defender, karma: defender.karma - before.defenderKarmaSpent }, rollFor(defense, as)).map(
      ({ success, karmaSpent }) => ({
        success: !success,
        tried: [...before.tried, defense.id],
        defenderKarmaSpent: before.defenderKarmaSpent + karmaSpent,
      }),
    );
  const options = open.map((value) => ({
    id: value.id,
    label: `${value.name} at ${numeral(total(rollFor(value).terms))}`,
    value,
  }));
  const chosen = isAsked
    ? choose({ id: "active-defense", by: id, label: say`Defense (${name})`, options: () => options })
    : done(first);
  const undefended = { success: true, tried: [], defenderKarmaSpent: sofar.defenderKarmaSpent };
  return chosen
    .explain((one) => (one === defender.defenses[0] ? [] : [targetLine(defender, rollFor(one))]))
    .step((one): Chance<Defended> => {
      if (one.id === "none")
        return total(rollFor(one).terms) > 0 ? attempt(one, "defense", undefended) : done(undefended);
      const [fallback] = open.filter((other) => other !== one).sort((a, b) => total(b.terms) - total(a.terms));
      return attempt(one, "defense", undefended).step((defended) =>
        defended.success && defendsTwice && fallback
          ? done(defended, () => [targetLine(defender, { ...rollFor(fallback), rule: fightRules.allOutDefense })]).step(
              (failed) => attempt(fallback, "fallback", failed),
            )
          : done(defended),
      );
    });
}

type Wound = Pick<AttackResult, "damage" | "karmaSpent">;

function wound(
  { attacker, weapon, defender, adds }: Exchange,
  id: string,
  isMaximum: boolean,
  spent: number,
): Chance<Wound> {
  const { dice, type } = weapon;
  const basic = (rolled: number): number =>
    Math.max(Number(weapon.kind === "gun"), basicDamage({ adds, type }, rolled));
  const karma = { ...freeKarma(attacker.karma - spent), spent };
  const written = makeDamageDice(dice, adds);
  const own = {
    id,
    by: attacker.id,
    label: `Damage (${written})`,
    pool: damagePool(dice),
    ideal: dice * sides,
    worth: (rolled: number) => `${basic(rolled)} damage`,
    ask: () => ({ id: "reroll-damage" }),
  };
  return (isMaximum ? done({ rolled: own.ideal, karma }) : rollWithKarma(own, karma))
    .explain(({ rolled }) => {
      const [rule, how] = isMaximum ? [fightRules.criticalHit, " at its maximum"] : [fightRules.attack, ""];
      const does = `does ${basic(rolled)} ${type} damage.`;
      return [
        about(attacker.id, line(rule, `${written}${how} ${does}`), about(defender.id, `The hit ${does}`)),
        ...armorLines("", type, basic(rolled), defender.dr, defender.id),
      ];
    })
    .map((kept) => ({ damage: pastArmor(type, basic(kept.rolled), defender.dr), karmaSpent: kept.karma.spent }));
}

function strike(exchange: Exchange, sofar: Progress): Chance<Progress> {
  const { attacker, roll } = exchange;
  const test = skillTest(total(roll.terms));
  return keptRoll({ ...attacker, karma: attacker.karma - sofar.karmaSpent }, { ...roll, id: rollId(roll.id, sofar) })
    .map(({ rolled, karma }) => ({
      hit: marginOf(test, rolled) >= 0,
      critical: criticalOf(test, rolled),
      isMaximum: rolled === bestRoll,
      spent: sofar.karmaSpent + karma.spent,
    }))
    .step(({ hit, critical, isMaximum, spent }) => {
      const undefended = { success: hit, tried: [], defenderKarmaSpent: sofar.defenderKarmaSpent };
      const defended = hit && critical === "none" ? defend(exchange, sofar) : done<Defended>(undefended);
      return defended.step(({ success, tried, defenderKarmaSpent }) =>
        (success
          ? wound(exchange, rollId("damage", sofar), isMaximum, spent)
          : done<Wound>({ damage: 0, karmaSpent: spent })
        ).map(({ damage, karmaSpent }) => ({
          blows: [...sofar.blows, { hit, critical, success, tried, damage }],
          karmaSpent,
          defenderKarmaSpent,
        })),
      );
    });
}

/** Whether a critical miss among these blows has dropped or jammed the weapon. */
export function isFumbled(weapon: Weapon, blows: readonly Blow[]): boolean {
  return !isUnarmed(weapon) && blows.some(({ critical }) => critical === "failure");
}

const avoids = { dodge: "dodges", parry: "parries", block: "blocks", none: "is saved by passive defense" };

function describe({ attacker, weapon, defender }: Parties, blow: Blow): Sentence {
  const { hit, success, critical, tried } = blow;
  const [who, whom] = [attacker.name, defender.name];
  if (hit && !success) {
    const plain = about(attacker.id, say`${whom} avoids the attack.`);
    return about(defender.id, say`${whom} ${avoids[tried.at(-1) ?? "none"]}.`, plain);
  }
  const deed = say`${who} ${hit ? "hits" : "misses"} ${whom}`;
  const mishap = isUnarmed(weapon) ? "" : weapon.kind === "gun" ? ", and the gun jams" : ", and drops the weapon";
  const how = { none: "", success: " critically, past any defense", failure: ` critically${mishap}` }[critical];
  return about(attacker.id, say`${deed}${how}.`, about(defender.id, say`${deed}.`));
}

function planAttack(attack: Attack, context: Context): Chance<AttackResult> {
  const { attacker, weapon, defender } = attack;
  const isMelee = weapon.kind === "melee";
  const allOut = isMelee ? attack.allOut : undefined;
  const bonusTo = (what: keyof typeof allOutBonus): Modifier =>
    modifier(fightRules.allOut, "All-Out Attack", allOut === what ? allOutBonus[what] : 0);
  const usual = [
    ...attack.skillTerms,
    bonusTo("skill"),
    modifier(rollRules.situation, "modifier", attack.modifier),
    ...context.adjustments("attack"),
  ];
  const spec = {
    id: "attack",
    label: "Attack",
    rule: fightRules.attack,
    terms: isMelee ? usual : shotTerms(attack, usual),
  };
  const test = skillTest(total(spec.terms));
  refuseIfHopeless("attack", test.target, context);
  const onDefense = context.adjustments("defense");
  const extra = [bonusTo("damage"), ...context.adjustments("damage")];
  const adds = weapon.adds + total(extra);
  context.explain(
    targetLine(attacker, spec, "attack"),
    targetLine(defender, defenseRoll(defender.defenses[0], onDefense), "defense"),
  );
  if (extra.some(({ amount }) => amount !== 0)) {
    const terms = [modifier(fightRules.attack, weapon.id, weapon.adds), ...extra];
    context.explain(about(attacker.id, sumLine(fightRules.attack, "Added to the damage dice", terms, "damage")));
  }

  const exchange = { attacker, weapon, defender, roll: spec, onDefense, adds };
  return strike(exchange, { blows: [], karmaSpent: 0, defenderKarmaSpent: 0 })
    .step((sofar) => (allOut === "twice" && !isFumbled(weapon, sofar.blows) ? strike(exchange, sofar) : done(sofar)))
    .map((progress): AttackResult => {
      const { blows } = progress;
      const damage = sum(blows.map((blow) => blow.damage));
      return {
        target: test.target,
        hit: blows.some(({ hit }) => hit),
        critical: blows[0]?.critical ?? "none",
        success: blows.some(({ success }) => success),
        defense: blows[0]?.tried.at(-1) ?? "none",
        damage,
        stuns: blows.some((blow) => stuns(blow.damage, defender.ht)),
        fells: defender.hitPoints > 0 && damage >= defender.hitPoints,
        allOut: allOut !== undefined,
        ...progress,
      };
    });
}

export const attack = defineAction<
  typeof fields,
  AttackResult,
  typeof measures,
  `${"" | "second-"}${"attack" | "defense" | "fallback" | "damage"}`,
  "active-defense" | "reroll-damage",
  AttackParts
>({
  summary: "Attack with a weapon, through the target's defense and DR, and with all that follows.",
  fields,
  rolls: {
    attack: "Three faces or their total.",
    defense: "The target's three faces, or their total.",
    fallback: "The further defense of a target in All-Out Defense.",
    damage: "The faces or their total, before the constant is added.",
    "second-attack": "The second of two attacks.",
    "second-defense": "The defense against it.",
    "second-fallback": "The further defense against it.",
    "second-damage": "Its damage.",
  },
  choices: {
    "active-defense": "At a shared table, for a target of another player than the attacker's: dodge, parry or block.",
    "reroll-damage": "After the damage roll of an attacker with Karma: keep or karma.",
  },
  adjustable: { attack: "the attack's target", defense: "the defense's target", damage: "the damage dice" },
  measures,
  examples: [],
  plan(situation, context): Plan<AttackResult, typeof measures> {
    const { attacker, weapon, defender } = situation;
    return {
      title: about(attacker.id, `Attack with ${weapon.id}`, openly("Attack")),
      chance: planAttack(situation, context),
      describe: ({ blows }) => blows.map((blow) => describe({ attacker, weapon, defender }, blow)),
    };
  },
});
