import {
  type AttackOption,
  type Duel,
  type Endurance,
  type Fighting,
  noHarm,
  type RepeatedAttack,
  type Turns,
} from "../../../engine/advice/index.js";
import { once } from "../../../engine/basics/index.js";
import type { CortexCharacter, CortexShapes, CortexView } from "../campaign/shapes.js";
import { foreseeHarm, type Track } from "../campaign/traits/harm.js";
import { isWeapon, traitsOf } from "../campaign/traits/traits.js";
import { d4, d12, nameOf, noDie, type Rank, rankOf } from "../dice/ranks.js";
import { policies } from "../mechanics/assigning/policies.js";
import type { RollSetup } from "../mechanics/setup.js";
import type { Spell } from "../mechanics/spell-result.js";
import { contestOdds } from "./contests.js";

type Harm = Readonly<Record<Track, Rank>>;

/** A d4 of stress goes into its bearer's own pool, once. */
function fleeting({ stress }: Harm): Rank[] {
  return stress === d4 ? [d4] : [];
}

/** The larger of the rest joins the pool against its bearer. */
function lasting({ stress, trauma }: Harm): Rank[] {
  const largest = Math.max(stress === d4 ? noDie : stress, trauma);
  return largest === noDie ? [] : [Math.min(d12, largest)];
}

/** A harm is a rank, and then its track if that is not stress. */
const enduranceOf = once((view: CortexView) =>
  once(
    (character: CortexCharacter): Endurance<Harm> => ({
      start: { stress: rankOf(character.status.stress), trauma: rankOf(character.status.trauma) },
      after(before, harm): Turns<Harm> {
        const left = fleeting(before).length > 0 ? { ...before, stress: noDie } : before;
        if (harm === noHarm) return [[left, 1]];
        const [rank, aimedAt = "stress"] = harm.split(" ") as [string, Track?];
        const status = { ...character.status, stress: nameOf(left.stress), trauma: nameOf(left.trauma) };
        const { track, after, overwhelms } = foreseeHarm(view, { ...character, status }, aimedAt, Number(rank));
        return [[overwhelms ? undefined : { ...left, [track]: after }, 1]];
      },
    }),
  ),
);

const contestsIn = once((_view: CortexView) => contestOdds());

function options({ view, attacker }: Duel<CortexShapes>, favorites: readonly AttackOption[]): AttackOption[] {
  const named = favorites.filter(
    ({ command: { action, purpose = "attack" } }) => action === "spell" && purpose === "attack",
  );
  const plain = attacker.sheet.magic ? [{ label: "An attack spell", command: { action: "spell" } }] : [];
  const spells = (named.length > 0 ? named : plain).flatMap(({ label, command }) =>
    policies.map(({ id }) => ({ label: `${label}, ${id}`, command: { ...command, policy: id, plotPoints: 0 } })),
  );
  const weapons = traitsOf(view, attacker)
    .filter(isWeapon)
    .map(({ id }) => ({ label: id, command: { action: "attack", with: [id] } }));
  const usual = { label: attacker.sheet.attack.join(", ") || "An attack", command: { action: "attack" } };
  return [...favorites.filter(({ command }) => command.action === "attack"), ...weapons, usual, ...spells];
}

const unharmed = { stress: "none", trauma: "none" } as const;

export const fighting: Fighting<CortexShapes> = {
  assumes: [
    "Dropped means stressed out, or lost to trauma. Each side's stress joins the other's pool as it grows.",
    "Everyone rolls their usual traits, with each weapon or as a favorite has them. A spell is tried with each policy: careful, strongest and safest.",
    "No plot points are spent, and hitches bring nothing.",
  ],
  options,
  repeat({ view, attacker, target, prepare }): RepeatedAttack<Harm, Harm> | undefined {
    const { setup } = prepare({ attacker: unharmed, target: unharmed }).plan;
    const { caster, opposition, aim } = setup as RollSetup & Partial<Spell>;
    if (opposition.kind !== "defenders" || (aim && aim.purpose !== "attack")) return undefined;
    const [defense = []] = opposition.pools;
    return {
      target: enduranceOf(view)(target),
      attacker: enduranceOf(view)(attacker),
      outcomes: (theirs: Harm, ours: Harm) =>
        contestsIn(view)({ ...caster, pool: [...caster.pool, ...fleeting(ours), ...lasting(theirs)] }, [
          ...defense,
          ...fleeting(theirs),
          ...lasting(ours),
        ]),
    };
  },
};
