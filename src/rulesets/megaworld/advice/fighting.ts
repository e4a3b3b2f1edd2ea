import type { Spread } from "../../../engine/actions/index.js";
import {
  type AttackOption,
  type AttackOutcome,
  type Duel,
  type Endurance,
  type Fighting,
  noHarm,
  type RepeatedAttack,
  type Turns,
  withoutDrain,
} from "../../../engine/advice/index.js";
import { once } from "../../../engine/basics/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { hitPointsLeft } from "../campaign/harm.js";
import type { MegaCharacter, MegaView, MegaWorldShapes } from "../campaign/shapes.js";
import { spellbookOf } from "../campaign/spellbook.js";
import { needAttribute, woundPenalty } from "../campaign/traits.js";
import { weaponsOf } from "../campaign/weapons.js";
import { speeds, usualActions } from "../mechanics/task-number.js";
import { switches } from "../reference/rules.js";

const range = "5 m";

/** The state is the damage taken in all. */
const enduranceOf = once((view: MegaView) =>
  once((character: MegaCharacter): Endurance<number> => {
    for (const attribute of ["build", "power"] as const) needAttribute(character, attribute);
    const start = character.status.damage;
    const most = start + hitPointsLeft(view, character);
    return {
      start,
      after(before, harm): Turns<number> {
        const damage = before + Number(harm);
        return [[harm !== noHarm && damage >= most ? undefined : damage, 1]];
      },
    };
  }),
);

function options({ view, attacker }: Duel<MegaWorldShapes>, favorites: readonly AttackOption[]): AttackOption[] {
  const weapons = weaponsOf(attacker).map(({ id }) => ({
    label: capitalized(id),
    command: { action: "attack", weapon: id },
  }));
  const spells = spellbookOf(view, attacker)
    .filter(({ known }) => known.yields === "damage" && attacker.sheet.spheres[known.sphere])
    .toReversed()
    .flatMap(({ id, known }) =>
      speeds.map((actions) => ({
        label: `${known.name} in ${count(actions, "action")}`,
        command: { action: "spell", spell: id, range, actions },
      })),
    );
  const own = favorites.filter(
    ({ command: { action, ready } }) => action === "attack" || (action === "spell" && !ready),
  );
  return [...own, ...weapons, ...spells];
}

export const fighting: Fighting<MegaWorldShapes> = {
  assumes: [
    "Dropped means out of hit points. A turn is one action, and a spell takes as many turns as its casting.",
    `Spells are cast at ${range} unless a favorite says otherwise, and every extra success goes on damage.`,
    "Nobody aims, fires a burst or uses an item, and driving off a spirit is left out.",
  ],
  options,
  repeat({ view, target, command, prepare, odds }): RepeatedAttack<number> | undefined {
    const isSpell = command.action === "spell";
    const harmAt = (damage: number): Spread | undefined =>
      odds(prepare({ target: { damage } })).damageTaken as Spread | undefined;
    // Wounds do not lower Defense, but they hinder a roll to resist.
    const penaltyAt = (damage: number): number =>
      isSpell && view.isOn(switches.resistedSpells)
        ? woundPenalty(view, { ...target, status: { ...target.status, damage } })
        : 0;
    const first = harmAt(target.status.damage);
    if (!first) return undefined;
    const known: AttackOutcome[][] = [];
    known[penaltyAt(target.status.damage)] = withoutDrain(first.distribution);
    return {
      target: enduranceOf(view)(target),
      turns: isSpell ? Number(command.actions ?? usualActions) : 1,
      outcomes(damage: number): AttackOutcome[] {
        const penalty = penaltyAt(damage);
        known[penalty] ??= withoutDrain((harmAt(damage) as Spread).distribution);
        return known[penalty];
      },
    };
  },
};
