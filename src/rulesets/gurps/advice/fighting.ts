import type { Spread } from "../../../engine/actions/index.js";
import {
  type AttackOption,
  type AttackOutcome,
  type AttackTrial,
  type Duel,
  type Endurance,
  type Fighting,
  noHarm,
  type RepeatedAttack,
  wholeNumbers,
  withoutDrain,
} from "../../../engine/advice/index.js";
import { once } from "../../../engine/basics/index.js";
import { capitalized, total } from "../../../engine/facts/index.js";
import { entryIn } from "../../../engine/fields/index.js";
import { activeDefensesOf, weaponsOf } from "../campaign/arms.js";
import { reservesOf, weaknessOf } from "../campaign/harm.js";
import { usualForce } from "../campaign/moves/spell.js";
import { type GurpsShapes, type GurpsView, mostKarma, type Person } from "../campaign/shapes.js";
import { attributeNow } from "../campaign/speed.js";
import { knowledgeOf, spellsOpenTo } from "../campaign/spellbook.js";
import { modifiedForce } from "../content/levels.js";
import type { Spell } from "../content/spells.js";
import { mustWait } from "../dice/kernel/drain-odds.js";
import { stuns } from "../mechanics/damage.js";
import { shockFrom, type Track } from "../mechanics/drain.js";
import type { Casting } from "../mechanics/spell/casting.js";
import type { Weapon } from "../mechanics/weapons.js";
import { afterHarm, followedBy, hardinessOf, type Wear } from "./dropping.js";

type Trial = AttackTrial<GurpsShapes>;
type Battered = Wear & { readonly stunned: boolean };
type Drained = Wear & { readonly shock: number };

/** One attack wears down one track, so that and Karma are all that change. */
function keyOf(wear: Wear, track: Track): number {
  return (Number.isFinite(wear[track]) ? wear[track] : 0) * (2 * mostKarma + 1) + wear.karma;
}

const endurancesOf = once((view: GurpsView) =>
  once((person: Person) => {
    const hardiness = hardinessOf(view, person);
    const { wear: start, ht, lives } = hardiness;
    const on = (track: Track): Endurance<Wear> => ({
      start,
      key: (wear) => keyOf(wear, track),
      after: (wear, amount) => afterHarm(hardiness, wear, track, Number(amount)),
    });
    // Stun lowers a defense, and does nothing to a roll against a spell. The roll to shake it off is one on HT.
    const blows: Endurance<Battered> = {
      start: { ...start, stunned: false },
      key: (wear) => 2 * keyOf(wear, "injury") + Number(wear.stunned),
      after: (before, amount) =>
        followedBy<Wear, Battered>(
          afterHarm(hardiness, before, "injury", Number(amount)),
          ({ fatigue, injury, karma }) => {
            const stays = before.stunned || stuns(Number(amount), ht) ? 1 - lives : 0;
            return [
              [{ fatigue, injury, karma, stunned: true }, stays],
              [{ fatigue, injury, karma, stunned: false }, 1 - stays],
            ];
          },
        ),
    };
    return { fatigue: on("fatigue"), injury: on("injury"), blows };
  }),
);

function withWeapon({ view, attacker, target, command, prepare, odds }: Trial): RepeatedAttack<Battered, Wear> {
  const known: AttackOutcome[][] = [];
  const { injury: hitPoints } = reservesOf(target);
  function attackOn({ injury, stunned }: Battered): AttackOutcome[] {
    const prepared = prepare({
      target: { injury: target.status.injury + hitPoints - injury },
      effects: stunned ? [{ on: [target.id], data: { kind: "stun" } }] : [],
    });
    return withoutDrain((odds(prepared).damage as Spread).distribution);
  }
  return {
    target: endurancesOf(view)(target).blows,
    attacker: endurancesOf(view)(attacker).fatigue,
    outcomes(wear): AttackOutcome[] {
      const index = Number(wear.stunned) + 2 * Number(command.defense === "dodge" && weaknessOf(wear) !== undefined);
      known[index] ??= attackOn(wear);
      return known[index];
    },
  };
}

/** Drain that is injury is also shock on the next cast, which too much of it puts off for a turn. */
function overcasting({ view, attacker }: Trial, casting: Casting): Endurance<Drained> {
  const { start, after } = endurancesOf(view)(attacker).injury;
  return {
    start: { ...start, shock: 0 },
    after: (before, amount) =>
      after(before, amount).map(([wear, chance]) => [
        wear && { ...wear, shock: shockFrom(casting.drain, Number(amount)) },
        chance,
      ]),
  };
}

function withSpell(trial: Trial): RepeatedAttack<Wear, Wear | Drained> | undefined {
  const { view, attacker, target, prepare, odds } = trial;
  const first = prepare();
  const casting = first.plan.setup as Casting;
  if (!casting.attack) return undefined;
  function castUnder(shock: number): AttackOutcome[] {
    if (mustWait(casting, shock)) return withoutDrain({ [noHarm]: 1 });
    const data = { kind: "shock", amount: shock, fresh: false } as const;
    const prepared = shock === 0 ? first : prepare({ effects: [{ on: [attacker.id], data }] });
    const { damage, drain } = odds(prepared) as Record<"damage" | "drain", Spread>;
    return Object.entries(drain.distribution).map(([drain, chance]) => ({ drain, chance, harms: damage.distribution }));
  }
  const known: AttackOutcome[][] = [];
  return {
    target: endurancesOf(view)(target)[casting.attack.track],
    attacker: casting.drain.track === "injury" ? overcasting(trial, casting) : endurancesOf(view)(attacker).fatigue,
    outcomes(_, caster): AttackOutcome[] {
      const shock = "shock" in caster ? caster.shock : 0;
      known[shock] ??= castUnder(shock);
      return known[shock];
    },
  };
}

/** From the highest down. More Force only helps a spell, so one is worth trying only if the next would drain more. */
function forcesUpTo({ drain }: Spell, most: number): number[] {
  return wholeNumbers(1, most)
    .filter((force) => force === most || modifiedForce(drain, force + 1) > modifiedForce(drain, force))
    .reverse();
}

/** Leaves out the punch of someone who is as skilled with a weapon that does as much. */
function armsOf(view: GurpsView, person: Person): Weapon[] {
  const all = weaponsOf(view, person);
  const levelOf = ({ skill, bonus = 0 }: Weapon): number =>
    bonus + (skill === "DX" ? attributeNow(view, person, "dx") : (entryIn(person.sheet.skills, skill) ?? 0));
  const beats = (one: Weapon, other: Weapon): boolean =>
    one !== other &&
    one.dice >= other.dice &&
    one.adds >= other.adds &&
    levelOf(one) >= Math.max(levelOf(other), one.snapShot ?? 0);
  return all.filter((weapon) => weapon.id !== "punch" || !all.some((other) => beats(other, weapon)));
}

function options({ view, attacker, target }: Duel<GurpsShapes>, favorites: readonly AttackOption[]): AttackOption[] {
  const spells = spellsOpenTo(view, attacker.sheet).flatMap((spell) => {
    const known = spell.damage && knowledgeOf(attacker.sheet, spell);
    return forcesUpTo(spell, known ? usualForce(view, attacker, known) : 0).map((force) => ({
      label: `${spell.name} at Force ${force}`,
      command: { action: "spell", spell: spell.id, force },
    }));
  });
  const weapons = armsOf(view, attacker).map((weapon) => {
    const [best] = activeDefensesOf(view, target, weapon).sort((a, b) => total(b.terms) - total(a.terms));
    return { label: capitalized(weapon.id), command: { action: "attack", weapon: weapon.id, defense: best?.id } };
  });
  return [...spells, ...weapons, ...favorites.filter(({ command }) => command.action === "spell")];
}

export const fighting: Fighting<GurpsShapes> = {
  assumes: [
    "Dropped means dead, or unconscious before they can act again. With no hit points left, that takes a missed HT roll.",
    "Shots are close and unaimed, and nobody attacks all out. The target keeps to the defense that is their best at the start, and stun and wounds lower it.",
    "A spell is cast at the best Force up to the caster's Magic, and above it only as a favorite.",
    "Karma goes on missed death rolls alone. Guns do not jam, and fetishes do not run out.",
  ],
  options,
  repeat: (trial) => (trial.command.action === "attack" ? withWeapon(trial) : withSpell(trial)),
};
