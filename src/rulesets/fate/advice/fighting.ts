import { byPolicy, type Chance, floats, type Pool, tallies } from "../../../dice/index.js";
import {
  type AttackOption,
  byCount,
  byDrain,
  type Duel,
  type Endurance,
  type Fighting,
  type Harms,
  noHarm,
  type RepeatedAttack,
  type Turns,
} from "../../../engine/advice/index.js";
import { once } from "../../../engine/basics/index.js";
import { capitalized, sum } from "../../../engine/facts/index.js";
import { entryIn, parseFields } from "../../../engine/fields/index.js";
import type { SpellResult } from "../actions/spell.js";
import { trackField } from "../campaign/harm.js";
import type { FateCharacter, FateShapes, FateView, Track } from "../campaign/shapes.js";
import { isSpirit, traditionOf } from "../campaign/traits.js";
import { weaponsOf } from "../campaign/weapons.js";
import type { Drain } from "../mechanics/magic.js";
import { absorbing, type Harm } from "./absorbing.js";

const trackFields = { track: trackField };

const talliesOf = once((pool: Pool<unknown, unknown>) => tallies(floats, pool));

/** Two rolls fall only 81 ways, and following each is several times quicker than merging them as `distributionOf` does. */
function walk<T>({ form }: Chance<T>, chance: number, found: (value: T, chance: number) => void): void {
  if (form.kind === "done") found(form.value, chance);
  else if (form.kind === "choose") found(byPolicy(form.choice).value, chance);
  else if (form.kind === "step") walk(form.first, chance, (value, share) => walk(form.next(value), share, found));
  else {
    const { outcomes, total } = talliesOf(form.roll.pool);
    for (const [tally, ways] of outcomes) found(tally as T, (chance * ways) / total);
  }
}

function makeHit(hit: Drain | undefined): string {
  return hit?.amount ? `${hit.track} ${hit.amount}` : noHarm;
}

/** The chance of each hit, given that there is one. */
function givenAny(all: readonly (readonly [hit: string, chance: number])[]): Harms {
  const hits = all.filter(([hit]) => hit !== noHarm);
  const any = sum(hits.map(([, chance]) => chance));
  const harms: Record<string, number> = {};
  for (const [hit, chance] of hits) harms[hit] = (harms[hit] ?? 0) + chance / any;
  return harms;
}

const enduranceOf = once((view: FateView) =>
  once((character: FateCharacter): Endurance<Harm> => {
    const { start, after } = absorbing(view, character);
    return {
      start,
      key: ({ physical, mental, stress, slots }) => `${physical}/${mental}/${stress}/${slots}`,
      after(harm, hit): Turns<Harm> {
        const [track, amount] = hit.split(" ") as [Track, string];
        return [[hit === noHarm ? harm : after(harm, { track, amount: Number(amount) }), 1]];
      },
    };
  }),
);

function options({ attacker, target }: Duel<FateShapes>, favorites: readonly AttackOption[]): AttackOption[] {
  const strike = (label: string, input: object): AttackOption => ({ label, command: { action: "strike", ...input } });
  const spell = (track: Track): AttackOption => ({
    label: `A ${track} spell`,
    command: { action: "spell", intent: "attack", track },
  });
  const has = (skill: string): boolean => entryIn(attacker.sheet.skills, skill) !== undefined;
  const own = favorites.filter(({ command }) => command.action === "strike" || command.action === "spell");
  if (isSpirit(attacker)) return [strike("Its own powers", {}), ...own];
  const weapons = weaponsOf(attacker);
  // A melee weapon only adds to a blow, and a gun beats an untrained one, unless a spirit resists them.
  const isArmed = weapons.some(({ skill }) => skill === "fight") || (has("shoot") && !has("fight"));
  const isFavorite = ({ command }: AttackOption): boolean =>
    own.some(
      ({ command: { attackElement: _, track = "physical", action, intent, ...rest } }) =>
        action === "spell" && intent === "attack" && track === command.track && Object.keys(rest).length === 0,
    );
  return [
    ...own,
    ...weapons.map(({ id }) => strike(capitalized(id), { weapon: id })),
    ...(traditionOf(attacker) ? [spell("physical"), spell("mental")].filter((one) => !isFavorite(one)) : []),
    ...(has("shoot") && weapons.length === 0 ? [strike("A firearm", { with: "firearm" })] : []),
    ...(has("provoke") ? [strike("Provoke", { skill: "Provoke", track: "mental" })] : []),
    ...(isArmed && !isSpirit(target) ? [] : [strike("Bare hands", { with: "unarmed" })]),
  ];
}

export const fighting: Fighting<FateShapes> = {
  assumes: [
    "Dropped means taken out. Hits and drain are absorbed with the least lasting harm, short of an extreme consequence, and nobody concedes.",
    "Nothing is invoked, not even a boost or a consequence, and costs take no boxes.",
    "A magician counters a spell when their Sorcery is as good as their defense. Only the drain of that can then hurt them.",
    "Spirits have materialized, and have their orders.",
  ],
  readied: (character) => ({ fatePoints: 0, ...(isSpirit(character) && { materialized: true, independent: true }) }),
  options,
  repeat({ view, attacker, target, command, prepare }): RepeatedAttack | undefined {
    const { track } = parseFields(trackFields, command);
    const results: [Partial<SpellResult>, number][] = [];
    walk(prepare().plan.chance as Chance<Partial<SpellResult>>, 1, (result, chance) => results.push([result, chance]));
    if (results.some(([{ stress }]) => stress === undefined)) return undefined;
    const rolls = results.map(([{ stress = 0, opponent, drain }, chance]) => ({
      hit: makeHit(opponent?.drain ?? { track, amount: stress }),
      drain: makeHit(drain),
      chance,
    }));
    // Two tracks make too many states. But a spell that drains always lands the least hit, and one that is countered
    // drains one side alone, so neither side's fate hangs on the size of the other's drain.
    const isCountered = results.some(([{ opponent }]) => opponent);
    const counted = (character: FateCharacter, side: "hit" | "drain"): Endurance<number> =>
      byCount(enduranceOf(view)(character), givenAny(rolls.map((roll) => [roll[side], roll.chance])));
    const any = (harm: string): string => (harm === noHarm ? harm : "any");
    const rolled = byDrain(rolls.map(({ hit, drain, chance }) => [isCountered ? any(hit) : hit, any(drain), chance]));
    return {
      target: isCountered ? counted(target, "hit") : enduranceOf(view)(target),
      attacker: counted(attacker, "drain"),
      outcomes: () => rolled,
    };
  },
};
