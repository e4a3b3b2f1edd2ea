import type { Asked, Variant } from "../../../engine/advice.js";
import { LeylineError } from "../../../engine/errors.js";
import type { Prepared } from "../../../engine/prepare.js";
import { total } from "../../../engine/working.js";
import { effectTable } from "../casting/design.js";
import type { Casting } from "../casting/plan.js";
import type { Effect } from "../content/effect.js";
import { formidable } from "../dice/faces.js";
import { rules } from "../rules.js";

type AnyAsked = Pick<Asked, "input" | "prepare">;

/** An effect that could be added, with the least difficulty that its first copy and each further one can add. */
interface Ware {
  readonly effect: Effect;
  readonly first: number;
  readonly further: number;
  readonly most: number;
}

/** Refusals that no other effect can mend. */
const closed = [rules.spellSkills.id, rules.adeptEffects.id, rules.powersNeedQi.id];

export function castingOf({ plan }: Prepared): Casting | undefined {
  return plan.setup as Casting | undefined;
}

/** The spell's own difficulty, which the cap applies to. The check's can differ, as by the target's size. */
export function difficultyOf({ working }: Prepared): number {
  return total(working.find(({ rule, modifiers }) => modifiers && rule === rules.spellDifficulty.id)?.modifiers ?? []);
}

/** Prices a spell whether or not it is legal as it stands, since a further effect may make it so. */
function priced(asked: AnyAsked, effects: readonly unknown[]): { casting: Casting; difficulty: number } {
  const prepared = asked.prepare({ effects, override: true });
  if (prepared instanceof LeylineError) throw prepared;
  return { casting: castingOf(prepared) as Casting, difficulty: difficultyOf(prepared) };
}

function waresFor(asked: AnyAsked, bare: ReturnType<typeof priced>): Ware[] {
  const { spell, adept, packs } = bare.casting;
  return effectTable(spell, adept ? "qi" : undefined, packs).flatMap((effect): Ware[] => {
    const alone = asked.prepare({ effects: [effect.id] });
    if (alone instanceof LeylineError && closed.includes(alone.rule ?? "")) return [];
    const { casting, difficulty } = priced(asked, [effect.id]);
    const further = casting.picks.find((pick) => pick.effect.id === effect.id)?.cost ?? effect.cost;
    // An implement can make the first copy cheaper than its price.
    const first = Math.min(further, difficulty - bare.difficulty);
    return [{ effect, first, further, most: effect.repeats ? formidable : 1 }];
  });
}

function costOf({ first, further }: Ware, copies: number): number {
  return copies === 0 ? 0 : first + further * (copies - 1);
}

/** Each number of copies of each ware that `room` could pay for. The wares come cheapest first. */
function* baskets([ware, ...rest]: readonly Ware[], kept: (ware: Ware) => number, room: number): Generator<Effect[]> {
  if (!ware) {
    if (room >= 0) yield [];
    return;
  }
  for (let copies = kept(ware); copies <= Math.max(ware.most, kept(ware)); copies++) {
    const left = room - costOf(ware, copies);
    if (left < 0 && ware.first >= 0) return;
    for (const others of baskets(rest, kept, left)) yield [...new Array<Effect>(copies).fill(ware.effect), ...others];
  }
}

function labelOf(effects: readonly Effect[]): string {
  const copies = (effect: Effect): number => effects.filter((other) => other === effect).length;
  const names = [...new Set(effects)].map((one) => (copies(one) > 1 ? `${one.name} ×${copies(one)}` : one.name));
  return names.join(", ") || "No effects";
}

/** Every set of effects that the difficulty cap could allow, each with those that the input already has. */
export function* effectSets(asked: AnyAsked): Generator<Variant> {
  const bare = priced(asked, []);
  const given = asked.input.effects as readonly unknown[] | undefined;
  const { picks } = given ? priced(asked, given).casting : bare.casting;
  const wares = waresFor(asked, bare).sort((a, b) => a.first - b.first);
  const kept = ({ effect }: Ware): number => picks.find((pick) => pick.effect.id === effect.id)?.copies ?? 0;
  const refusal = given && asked.prepare({});
  if (refusal instanceof LeylineError && closed.includes(refusal.rule ?? "")) throw refusal;
  // The spell as given comes first even if it is past the cap, so that a refusal can say why.
  const room = Math.max(
    formidable - bare.difficulty,
    wares.reduce((sum, one) => sum + costOf(one, kept(one)), 0),
  );
  for (const basket of baskets(wares, kept, room)) {
    const effects = basket.sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
    yield { label: labelOf(effects), pick: { effects: effects.map(({ id }) => id) }, size: [effects.length] };
  }
}
