import { floats } from "../../../dice/index.js";
import type { Measures, Prepared } from "../../../engine/actions/index.js";
import {
  type Asked,
  type Candidate,
  collapseChain,
  type Input,
  type Participants,
  type Stakes,
  type Turns,
} from "../../../engine/advice/index.js";
import { LeylineError, lookUp, remembering } from "../../../engine/basics/index.js";
import type { CortexCharacter, CortexShapes } from "../campaign/shapes.js";
import { foreseeHarm, type Track } from "../campaign/traits/harm.js";
import { castingOdds } from "../dice/kernel/odds.js";
import { nameOf, noDie, type RankName, rankOf } from "../dice/ranks.js";
import type { Outcome } from "../mechanics/outcome.js";
import type { RollSetup } from "../mechanics/setup.js";
import type { Spell } from "../mechanics/spell-result.js";

type Setup = RollSetup & Partial<Spell>;
type Harm = Pick<CortexCharacter["status"], Track>;
type Drains = Readonly<Record<string, number>>;

/** The odds of the Drain die say nothing of its track, so the two are counted together. */
const drainAndTrack = {
  drain: { kind: "word", label: "Drain", words: [], of: ({ drain }) => `${drain.die} ${drain.track}` },
} as const satisfies Measures<Outcome>;

/** The setup of a roll that drains, which is all that there is to advise on. */
export function setupOf({ plan }: Prepared): Setup | undefined {
  const setup = plan.setup as Setup | undefined;
  return setup?.caster.task.drain ? setup : undefined;
}

/** Stress and trauma join the opposition, so each state that the caster can come to has odds of its own. */
export function collapseOdds(
  asked: Asked<CortexShapes>,
  { view, actor }: Participants<CortexShapes>,
): (candidate: Candidate) => Stakes {
  const drainsBySetup = remembering<Drains>();
  const chains = remembering<ReturnType<typeof collapseChain<Harm>>>();
  const leftOut = [asked.input.without ?? []].flat().map((id) => ({ id: String(id) }));

  const drainsOf = ({ caster, opposition }: Setup): Drains =>
    drainsBySetup(
      JSON.stringify([caster, opposition]),
      () => castingOdds(floats, caster, opposition, drainAndTrack).drain.distribution,
    );

  function turnsFrom(before: Harm, setup: Setup): Turns<Harm> {
    // A d4 of stress is rolled once, and is then gone.
    const harm: Harm = before.stress === "d4" && !lookUp(leftOut, "stress") ? { ...before, stress: "none" } : before;
    const caster = { ...actor, status: { ...actor.status, ...harm } };
    return Object.entries(drainsOf(setup)).map(([drain, chance]) => {
      const [die, aimedAt] = drain.split(" ") as [RankName, Track];
      if (rankOf(die) === noDie) return [harm, chance];
      const { track, after, overwhelms } = foreseeHarm(view, caster, aimedAt, rankOf(die));
      return [overwhelms ? undefined : { ...harm, [track]: nameOf(after) }, chance];
    });
  }

  /** A cast that leans on the present harm, as healing it does, may be refused in another state, and keeps its odds. */
  function chainFor(later: Input, first: Setup): ReturnType<typeof collapseChain<Harm>> {
    return collapseChain((harm: Harm) => {
      const prepared = asked.prepare(later, harm);
      return turnsFrom(harm, (prepared instanceof LeylineError ? undefined : setupOf(prepared)) ?? first);
    });
  }

  return ({ pick, prepared }) => {
    const setup = setupOf(prepared);
    if (!setup) return {};
    const later = { ...pick, plotPoints: 0 };
    const { stress, trauma } = actor.status;
    return chains(JSON.stringify(later), () => chainFor(later, setup))(turnsFrom({ stress, trauma }, setup));
  };
}
