import { loosely } from "../../../../dice/index.js";
import { findNamed, reject } from "../../../../engine/basics/index.js";
import { defineMove, ofKind } from "../../../../engine/campaigns/index.js";
import { capitalized, type Modifier, modifier, say } from "../../../../engine/facts/index.js";
import { entryIn, forOneRoll, freeText, optional, word } from "../../../../engine/fields/index.js";
import { type AttackResult, attack, type Defense, defenseIds, isFumbled } from "../../actions/attack.js";
import { score } from "../../mechanics/caster.js";
import type { Weapon } from "../../mechanics/weapons.js";
import { fightRules } from "../../reference/fight-rules.js";
import { activeDefensesOf, mishapWith, nameMishap, passiveDefenseOf, type ReadyDefense, weaponsOf } from "../arms.js";
import { nextTurnOf } from "../foci.js";
import { harm, reservesOf } from "../harm.js";
import { explainDr } from "../opponents.js";
import { type GurpsGame, type Person, shapes } from "../shapes.js";
import { averageAttribute } from "../speed.js";
import { drOf, lacking, neededTrait, rollerOf, shiftsOn, spendKarma, traitOf } from "../traits.js";
import { attempt, canAct } from "../turns.js";
import { skillTerms } from "./check.js";

function weaponTerms(game: GurpsGame, person: Person, weapon: Weapon, typed?: number): Modifier[] {
  const { id, skill: name, bonus = 0 } = weapon;
  const known = typed ?? entryIn(person.sheet.skills, name);
  const byDefault = known === undefined ? weapon.unskilled : undefined;
  const isDx = loosely(name) === "dx" || byDefault !== undefined;
  const skill = isDx
    ? (typed ?? traitOf(person, "dx") ?? averageAttribute) + (byDefault ?? 0)
    : (known ?? lacking(person, `${name} skill`, `skills.${name}`, `the weapon "${id}" rolls against it`));
  const source = byDefault === undefined ? name : `${name} by default`;
  return [
    ...skillTerms(game, person, { id: name.toLowerCase(), name: source, skill }),
    ...(isDx ? shiftsOn(game, person, "dx") : []),
    modifier(fightRules.attack, id, bonus),
  ];
}

interface Stance {
  readonly defenses: [ReadyDefense, ...ReadyDefense[]];
  readonly isAsked: boolean;
  readonly defendsTwice: boolean;
}

/** A player can only suggest how someone else defends. The GM's word stands. */
function stanceOf(game: GurpsGame, attacker: Person, target: Person, weapon: Weapon, wanted?: Defense["id"]): Stance {
  const player = game.playerOf(attacker);
  const decides = player !== game.playerOf(target) && (player !== undefined || wanted === undefined);
  const active = activeDefensesOf(game, target, weapon);
  const passive = passiveDefenseOf(game, target, weapon);
  const named = [...active, passive].find(({ id }) => id === wanted);
  if (wanted && !named && !decides) {
    const able = [...active, passive].map(({ id }) => id).join(", ");
    game.refuse(fightRules.defenses, `${target.name} cannot ${wanted} this attack. The defense can be: ${able}.`);
  }
  const first = named ?? active[0] ?? passive;
  const others = active.filter((one) => one !== first);
  return {
    defenses: [first, ...others],
    // One of the GM's is asked even with a single defense, or the wait would tell the players what they have.
    isAsked: decides && (others.length > 0 || !game.isOpen(target)),
    defendsTwice: ofKind("all-out-defense", game.effectsOn(target)).length > 0,
  };
}

function recordDefenses(
  game: GurpsGame,
  attacker: Person,
  target: Person,
  stance: Stance,
  { blows }: AttackResult,
): void {
  for (const made of blows.flatMap(({ tried }) => tried)) {
    const { name, uses } = stance.defenses.find(({ id }) => id === made) ?? {};
    if (!uses) continue;
    const ends = nextTurnOf(game, target, attacker);
    game.startEffect({ name: `${name} used`, on: [target.id], ends, quiet: true, data: { kind: "defended", uses } });
  }
}

function recordAttack(game: GurpsGame, attacker: Person, weapon: Weapon, result: AttackResult): void {
  if (isFumbled(weapon, result.blows) && !mishapWith(game, attacker, weapon)) {
    game.startEffect({
      name: `${capitalized(weapon.id)} ${nameMishap(weapon)}`,
      on: [attacker.id],
      note: "it takes a turn to ready",
      ends: [{ at: "rule", when: "it is readied" }, { at: "scene-end" }],
      data: { kind: "unready", weapon: weapon.id },
    });
  }
  if (!result.allOut) return;
  game.startEffect({
    name: "All-Out Attack",
    on: [attacker.id],
    note: "no active defense",
    ends: [...nextTurnOf(game, attacker, attacker), { at: "scene-end" }],
    data: { kind: "all-out" },
  });
}

export const attackWithWeapon = defineMove(shapes, {
  name: "Attack",
  summary: attack.summary,
  action: attack,
  takesTurn: true,
  as: "The attacker.",
  at: "The target.",
  fields: {
    weapon: optional(
      freeText({
        label: "Weapon",
        help: "A weapon on the sheet, or punch. Without this, the first on the sheet or bare hands.",
        examples: ["pistol", "punch"],
      }),
    ),
    defense: forOneRoll(
      optional(
        word({
          label: "Defense",
          help: "The target's defense, if not Dodge. One who is unaware has none, and rolls PD alone.",
          words: defenseIds,
        }),
      ),
    ),
    skill: optional(score("Skill", "The level to roll against, in place of the sheet's.")),
  },
  examples: [
    { about: "The guard shoots at the mage", input: { as: "guard", at: ["mage"], weapon: "pistol", range: 5 } },
    { about: "The mage throws a punch, and the troll parries", input: { as: "mage", at: ["troll"], defense: "parry" } },
    { about: "The troll swings with all he has", input: { as: "troll", at: ["shaman"], allOut: "damage" } },
  ],
  suggest: (view, person) => ({ weapon: person ? weaponsOf(view, person).map(({ id }) => id) : [] }),
  run(game, request): void {
    const [attacker, target] = [request.actor(), request.target()];
    const { input } = request;
    if (attacker === target) reject(`${attacker.name} is the attacker. Name someone else.`, "at");
    if (attacker.status.presence === "projecting")
      game.refuse(fightRules.emptyBody, `${attacker.name} is projecting, and has no body to attack with.`);
    const weapons = weaponsOf(game, attacker);
    const weapon = input.weapon === undefined ? weapons[0] : findNamed("weapon", weapons, input.weapon, "weapon");
    if (mishapWith(game, attacker, weapon)) {
      const problem = `${attacker.name}'s ${weapon.id} is ${nameMishap(weapon)}. Ready it, or use another weapon.`;
      game.refuse(fightRules.criticalMiss, problem);
    }
    const ht = neededTrait(target, "ht", "the damage comes off hit points");
    const terms = weaponTerms(game, attacker, weapon, input.skill);
    const stance = stanceOf(game, attacker, target, weapon, input.defense);
    if (!canAct(game, attacker)) return;
    for (const guard of ofKind("all-out-defense", game.effectsOn(attacker))) game.endEffect(guard);
    explainDr(game, target, weapon.type);
    const result = attempt(game, attacker, attack, {
      attacker: rollerOf(attacker),
      weapon,
      skillTerms: terms,
      defender: {
        ...rollerOf(target),
        ...stance,
        dr: drOf(game, target, weapon.type),
        ht,
        hitPoints: reservesOf(target).injury,
      },
      inEffect: { attack: game.modifiers(attacker, "attack") },
    });
    if (!result) return;
    // Karma is booked before any harm, so that a death roll is not offered a point that is already gone.
    spendKarma(game, attacker, result.karmaSpent);
    spendKarma(game, target, result.defenderKarmaSpent);
    recordDefenses(game, attacker, target, stance, result);
    recordAttack(game, attacker, weapon, result);
    game.leadWith(() => {
      for (const { success, damage: amount } of result.blows) {
        if (success && target.condition !== "dead")
          harm(game, target, { amount, track: "injury" }, "blow", say`${target} takes ${amount || "no"} injury`);
      }
    });
  },
});
