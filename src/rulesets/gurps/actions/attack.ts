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
        help: "In melee, +4 to skill or +2 to damage, and no active defense until the next turn.",
        words: ["skill", "damage"],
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
}

export interface Defender extends Roller {
  /** The first is made unless the defender is asked and picks another. */
  readonly defenses: readonly [Defense, ...Defense[]];
  readonly isAsked: boolean;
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

export interface AttackResult {
  readonly target: number;
  /** The attack roll is made. */
  readonly hit: boolean;
  readonly critical: Critical;
  /** It hits, and is not defended. */
  readonly success: boolean;
  readonly defense: Defense["id"];
  /** The injury, past DR and by the type of damage. */
  readonly damage: number;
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

function defenseRoll({ name, terms }: Defense, adjustments: readonly Modifier[]): SuccessRoll {
  return { id: "defense", label: name, rule: fightRules.defenses, terms: [...terms, ...adjustments] };
}

type Defended = Pick<AttackResult, "success" | "defense" | "defenderKarmaSpent">;

function defend(defender: Defender, adjustments: readonly Modifier[]): Chance<Defended> {
  const { id, name, defenses, isAsked } = defender;
  const rollFor = (defense: Defense): SuccessRoll => defenseRoll(defense, adjustments);
  const options = defenses.map((value) => ({
    id: value.id,
    label: `${value.name} at ${numeral(total(rollFor(value).terms))}`,
    value,
  }));
  const chosen = isAsked
    ? choose({ id: "active-defense", by: id, label: say`Defense (${name})`, options: () => options }).explain((one) =>
        one === defenses[0] ? [] : [targetLine(defender, rollFor(one))],
      )
    : done(defenses[0]);
  return chosen.step((one): Chance<Defended> => {
    const spec = rollFor(one);
    const defense = one.id;
    if (defense === "none" && total(spec.terms) <= 0) return done({ success: true, defense, defenderKarmaSpent: 0 });
    return rollForSuccess(defender, spec).map(({ success, karmaSpent }) => ({
      success: !success,
      defense,
      defenderKarmaSpent: karmaSpent,
    }));
  });
}

type Wound = Pick<AttackResult, "damage" | "stuns" | "fells" | "karmaSpent">;

function wound(
  { attacker, weapon, defender }: Parties,
  adds: number,
  isMaximum: boolean,
  spent: number,
): Chance<Wound> {
  const { dice, type } = weapon;
  const basic = (rolled: number): number =>
    Math.max(Number(weapon.kind === "gun"), basicDamage({ adds, type }, rolled));
  const karma = { ...freeKarma(attacker.karma - spent), spent };
  const written = makeDamageDice(dice, adds);
  const own = {
    id: "damage",
    by: attacker.id,
    label: `Damage (${written})`,
    pool: damagePool(dice),
    ideal: dice * sides,
    worth: (rolled: number) => `${basic(rolled)} damage`,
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
    .map((kept) => {
      const damage = pastArmor(type, basic(kept.rolled), defender.dr);
      const fells = defender.hitPoints > 0 && damage >= defender.hitPoints;
      return { damage, stuns: stuns(damage, defender.ht), fells, karmaSpent: kept.karma.spent };
    });
}

const avoids = { dodge: "dodges", parry: "parries", block: "blocks", none: "is saved by passive defense" };

function describe({ attacker, weapon, defender }: Parties, result: AttackResult): Sentence[] {
  const { hit, success, critical, defense } = result;
  const [who, whom] = [attacker.name, defender.name];
  if (hit && !success) {
    const plain = about(attacker.id, say`${whom} avoids the attack.`);
    return [about(defender.id, say`${whom} ${avoids[defense]}.`, plain)];
  }
  const deed = say`${who} ${hit ? "hits" : "misses"} ${whom}`;
  const mishap = isUnarmed(weapon) ? "" : weapon.kind === "gun" ? ", and the gun jams" : ", and drops the weapon";
  const how = { none: "", success: " critically, past any defense", failure: ` critically${mishap}` }[critical];
  return [about(attacker.id, say`${deed}${how}.`, about(defender.id, say`${deed}.`))];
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

  const undefended = { defense: "none", defenderKarmaSpent: 0 } as const;
  return keptRoll(attacker, spec)
    .map(({ rolled, karma }) => ({
      hit: marginOf(test, rolled) >= 0,
      critical: criticalOf(test, rolled),
      isMaximum: rolled === bestRoll,
      spent: karma.spent,
    }))
    .step(({ hit, critical, isMaximum, spent }) =>
      (hit && critical === "none" ? defend(defender, onDefense) : done<Defended>({ success: hit, ...undefended })).step(
        (defended) =>
          (defended.success
            ? wound({ attacker, weapon, defender }, adds, isMaximum, spent)
            : done<Wound>({ damage: 0, stuns: false, fells: false, karmaSpent: spent })
          ).map((wounded) => ({
            target: test.target,
            hit,
            critical,
            ...defended,
            ...wounded,
            allOut: allOut !== undefined,
          })),
      ),
    );
}

export const attack = defineAction<
  typeof fields,
  AttackResult,
  typeof measures,
  "attack" | "defense" | "damage",
  "active-defense" | "reroll-damage",
  AttackParts
>({
  summary: "Attack with a weapon, through the target's defense and DR, and with all that follows.",
  fields,
  rolls: {
    attack: "Three faces or their total.",
    defense: "The target's three faces, or their total.",
    damage: "The faces or their total, before the constant is added.",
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
      describe: (result) => describe({ attacker, weapon, defender }, result),
    };
  },
});
