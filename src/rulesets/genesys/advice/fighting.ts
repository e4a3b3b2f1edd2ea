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
} from "../../../engine/advice/index.js";
import { once, remembering } from "../../../engine/basics/index.js";
import { capitalized } from "../../../engine/facts/index.js";
import { usableWeaponsOf } from "../campaign/checks/weapons.js";
import { reserveOf } from "../campaign/harm.js";
import { tierOf } from "../campaign/roles.js";
import type { Character, Shapes, View } from "../campaign/shapes.js";
import { findSpell, repertoireOf } from "../campaign/spells/repertoire.js";
import { lacking, survivorsOf } from "../campaign/stats.js";
import type { Effect } from "../content/index.js";
import { castingCost } from "../mechanics/casting/resolve.js";
import { castingOf } from "./effects.js";

/** The state is what has been taken since the start. */
const endurancesOf = once((view: View) =>
  once((character: Character) => {
    const on = (track: "wounds" | "strain"): Endurance<number> => {
      const { left, added } = reserveOf(view, character, track);
      return {
        start: 0,
        after(before, harm): Turns<number> {
          if (harm === noHarm) return [[before, 1]];
          if (!Number.isFinite(left))
            lacking(character, "threshold", track === "wounds" ? "woundThreshold" : "strainThreshold");
          const taken = before + Number(harm) + added;
          return [[taken > left ? undefined : taken, 1]];
        },
      };
    };
    return { wounds: on("wounds"), strain: on("strain") };
  }),
);

/** Whether an effect changes the harm of a hit with nothing spent on it. */
function bearsOnHarm({ grants = [] }: Effect): boolean {
  return grants.some(
    (grant) =>
      (grant.kind === "stat" && grant.stat === "damage") ||
      (grant.kind === "quality" && (grant.quality === "pierce" || grant.quality === "stun-damage")),
  );
}

/** No more than this fit under the cap on difficulty, short of effects that cost nothing. */
const mostEffects = 3;

function setsOf([first, ...rest]: readonly Effect[], most: number): Effect[][] {
  if (!first || most === 0) return [[]];
  return [...setsOf(rest, most), ...setsOf(rest, most - 1).map((set) => [first, ...set])];
}

function spellsOf(view: View, caster: Character): AttackOption[] {
  const attacks = repertoireOf(view, caster).known.filter(({ hostile }) => hostile === "combat");
  return attacks.flatMap(({ id, name }) =>
    setsOf(findSpell(view, caster, id).effects.filter(bearsOnHarm), mostEffects).map((effects) => ({
      label: [`${name} spell`, ...effects.map((effect) => effect.name)].join(", "),
      command: { action: "spell", spell: id, effects: effects.map((effect) => effect.id) },
    })),
  );
}

function options({ view, attacker }: Duel<Shapes>, favorites: readonly AttackOption[]): AttackOption[] {
  const weapons = usableWeaponsOf(view, attacker).map(({ id }) => ({
    label: capitalized(id),
    command: { action: "attack", weapon: id },
  }));
  const own = favorites.filter(({ command }) => command.action === "attack" || command.action === "spell");
  return [...own, ...weapons, ...spellsOf(view, attacker)];
}

export const fighting: Fighting<Shapes> = {
  assumes: [
    "Dropped means past a threshold, or for minions that the whole group is down.",
    "Shots and spells are at short range, and blows are engaged. Nobody takes a maneuver or spends a story point.",
    "Advantage, threat, triumph and despair buy nothing, so there is no Critical Injury, Burn or Blast, and no strain is recovered. Poison is left out.",
  ],
  options,
  repeat({ view, attacker, target, command, prepare, odds }): RepeatedAttack<number, number> | undefined {
    const first = prepare();
    const isSpell = command.action === "spell";
    if (isSpell && !castingOf(first)?.attack) return undefined;
    const opening = odds(first);
    const bySurvivors = remembering<AttackOutcome[]>();
    // A group of minions takes the strain of casting as wounds, and loses ranks with each that falls.
    const outcomesAfter = (strain: number): AttackOutcome[] => {
      const status = { ...attacker.status, wounds: attacker.status.wounds + strain };
      return bySurvivors(String(tierOf(attacker) === "minion" && survivorsOf({ ...attacker, status })), () => {
        const { wounds, strainDealt = wounds } = strain === 0 ? opening : odds(prepare({ attacker: status }));
        return [{ drain: String(isSpell ? castingCost : 0), chance: 1, harms: (strainDealt as Spread).distribution }];
      });
    };
    return {
      target: endurancesOf(view)(target)[opening.strainDealt ? "strain" : "wounds"],
      attacker: endurancesOf(view)(attacker).strain,
      outcomes: (_, strain: number) => outcomesAfter(strain),
    };
  },
};
