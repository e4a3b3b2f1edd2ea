import type { Prepared } from "../../../engine/actions/index.js";
import type { Asked, Variant } from "../../../engine/advice/index.js";
import { LeylineError } from "../../../engine/basics/index.js";
import { sum } from "../../../engine/facts/index.js";
import { augment, type Effect } from "../content/index.js";
import { formidable } from "../dice/index.js";
import { effectTable } from "../mechanics/casting/design.js";
import type { Casting } from "../mechanics/casting/plan.js";
import type { CheckPlan } from "../mechanics/check.js";
import { rules } from "../reference/index.js";

type AnyAsked = Pick<Asked, "input" | "prepare">;

/** An effect that could be added, with the least difficulty that its first copy and each further one can add. */
interface Candidate {
  readonly effect: Effect;
  readonly first: number;
  readonly further: number;
  readonly most: number;
  /** The copies that the input already has. */
  readonly kept: number;
  /** Candidates of one kind can be swapped for each other with no change in the odds, or in what is legal. */
  readonly kind: string;
}

/** Refusals that no other effect can mend. */
const closed = [rules.spellSkills.id, rules.adeptEffects.id, rules.powersNeedQi.id];

export function castingOf({ plan }: Prepared): Casting | undefined {
  const setup = plan.setup as Casting | CheckPlan["setup"];
  return setup && "spell" in setup ? setup : undefined;
}

/** Prices a spell whether or not it is legal as it stands, since a further effect may make it so. */
function priced(asked: AnyAsked, effects: readonly unknown[]): Casting {
  const prepared = asked.prepare({ effects, override: true });
  if (prepared instanceof LeylineError) throw prepared;
  return castingOf(prepared) as Casting;
}

/** Whether a power bears on the cast by its price alone. */
function isPlain({ id, spends, repeats, requires, excludes }: Effect, table: readonly Effect[]): boolean {
  const isNamed = table.some((other) => other.requires === id || other.excludes?.includes(id));
  return !(spends?.length || repeats || requires || excludes?.length || isNamed);
}

function candidatesFor(asked: AnyAsked, bare: Casting, { picks }: Casting): Candidate[] {
  const { spell, adept, packs } = bare;
  const table = effectTable(spell, adept ? "qi" : undefined, packs);
  return table.flatMap((effect): Candidate[] => {
    const alone = asked.prepare({ effects: [effect.id] });
    const refusal = alone instanceof LeylineError ? (alone.rule ?? alone.code) : "";
    if (closed.includes(refusal)) return [];
    const casting = priced(asked, [effect.id]);
    const further = casting.picks.find((pick) => pick.effect.id === effect.id)?.cost ?? effect.cost;
    // An implement can make the first copy cheaper than its price.
    const first = Math.min(further, casting.difficulty - bare.difficulty);
    const kept = picks.find((pick) => pick.effect.id === effect.id)?.copies ?? 0;
    const swaps = adept && spell.id === augment.id && kept === 0 && isPlain(effect, table);
    const kind = swaps ? `${first} ${further} ${refusal}` : effect.id;
    return [{ effect, first, further, kept, kind, most: effect.repeats ? formidable : 1 }];
  });
}

/** Some effects, as places among the candidates in rising order, and the least difficulty that they add. */
interface Basket {
  readonly places: readonly number[];
  readonly cost: number;
}

/** Each basket with one more effect that `room` could pay for. Those that cost less than nothing are the first candidates. */
function* grown({ places, cost }: Basket, candidates: readonly Candidate[], room: number): Generator<Basket> {
  for (let place = places.at(-1) ?? 0; place < candidates.length; place++) {
    const { first, further, most, kept } = candidates[place] as Candidate;
    const copies = kept + places.filter((other) => other === place).length;
    const price = copies === 0 ? first : further;
    if (copies < most && (cost + price <= room || price < 0)) yield { places: [...places, place], cost: cost + price };
  }
}

/**
 * An adept's powers make tens of thousands of lists. Each power is tried alone, and a longer list takes the first few of
 * each kind and stands for every other choice of as many. This is how many lists that is, or 0 if another stands for it.
 */
function listsLike({ places }: Basket, kin: readonly (readonly number[])[]): number {
  if (places.length === 1) return 1;
  let lists = 1;
  for (const place of new Set(places)) {
    const alike = kin[place] as readonly number[];
    const rank = alike.indexOf(place);
    if (rank > 0 && !places.includes(alike[rank - 1] as number)) return 0;
    lists = (lists * (alike.length - rank)) / (rank + 1);
  }
  return lists;
}

function labelOf(effects: readonly Effect[]): string {
  const copies = (effect: Effect): number => effects.filter((other) => other === effect).length;
  const names = [...new Set(effects)].map((one) => (copies(one) > 1 ? `${one.name} ×${copies(one)}` : one.name));
  return names.join(", ") || "No effects";
}

/** Every set of effects that the difficulty cap could allow, each with those that the input has, the shortest first. */
export function* effectSets(asked: AnyAsked): Generator<Variant> {
  const bare = priced(asked, []);
  const given = asked.input.effects as readonly unknown[] | undefined;
  const refusal = given && asked.prepare({});
  if (refusal instanceof LeylineError && closed.includes(refusal.rule ?? "")) throw refusal;
  const candidates = candidatesFor(asked, bare, given ? priced(asked, given) : bare).sort((a, b) => a.first - b.first);
  const own = candidates.flatMap(({ effect, kept }) => new Array<Effect>(kept).fill(effect));
  const cost = sum(candidates.map(({ first, further, kept }) => (kept === 0 ? 0 : first + further * (kept - 1))));
  const kin = candidates.map(({ kind }) => candidates.flatMap((other, place) => (other.kind === kind ? [place] : [])));
  // The list grows as it is walked.
  const baskets: Basket[] = [{ places: [], cost }];
  for (const basket of baskets) {
    const standsFor = listsLike(basket, kin);
    if (standsFor === 0) continue;
    const added = basket.places.map((place) => (candidates[place] as Candidate).effect);
    const effects = [...own, ...added].sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
    yield {
      label: labelOf(effects),
      pick: { effects: effects.map(({ id }) => id) },
      size: [effects.length],
      standsFor,
    };
    baskets.push(...grown(basket, candidates, formidable - bare.difficulty));
  }
}
