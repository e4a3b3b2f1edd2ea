import { type Chance, distributionOf, floats, transform } from "../../../dice/index.js";
import type { Prepared } from "../../../engine/actions/index.js";
import {
  type Asked,
  type Candidate,
  collapseChain,
  type Participants,
  type Stakes,
  type Turns,
} from "../../../engine/advice/index.js";
import { LeylineError, remembering } from "../../../engine/basics/index.js";
import type { FateShapes } from "../campaign/shapes.js";
import type { Drain } from "../mechanics/magic.js";
import { absorbing, type Harm } from "./absorbing.js";

type Drains = readonly (readonly [drain: Drain | undefined, chance: number])[];

function drainsOf({ plan }: Prepared): Drains {
  const results = distributionOf(floats, plan.chance as Chance<{ drain?: Drain }>);
  const { outcomes, total } = transform(floats, results, ({ drain }) => (drain?.amount ? drain : undefined));
  return outcomes.map(([drain, ways]) => [drain, ways / total]);
}

/** Each drain is absorbed as the table suggests, so the boxes and consequences that are left make the chain. */
export function collapseOdds(
  asked: Asked<FateShapes>,
  { view, actor }: Participants<FateShapes>,
): (candidate: Candidate) => Stakes {
  const { start, after } = absorbing(view, actor);
  const chains = remembering<ReturnType<typeof collapseChain<Harm>>>();
  const turnsFrom = (harm: Harm, drains: Drains): Turns<Harm> =>
    drains.map(([drain, chance]) => [drain ? after(harm, drain) : harm, chance]);

  return ({ pick, prepared, odds }) => {
    const unaided = { ...pick, invokes: 0 };
    const later = asked.prepare(unaided);
    if (!("drain" in odds) || later instanceof LeylineError) return {};
    const chain = chains(JSON.stringify(unaided), () => {
      const drains = drainsOf(later);
      return collapseChain((harm: Harm) => turnsFrom(harm, drains));
    });
    return chain(turnsFrom(start, drainsOf(prepared)));
  };
}
