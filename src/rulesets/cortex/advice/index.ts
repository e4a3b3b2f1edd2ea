import { floats } from "../../../dice/index.js";
import type { Measures, Prepared, Shares } from "../../../engine/actions/index.js";
import type {
  Advance,
  Asked,
  Candidate,
  Input,
  Participants,
  Stakes,
  Turns,
  Variant,
} from "../../../engine/advice/index.js";
import { collapseChain, defineAdvisor, expected, wholeNumbers } from "../../../engine/advice/index.js";
import { LeylineError, lookUp, remembering } from "../../../engine/basics/index.js";
import { capitalized, count } from "../../../engine/facts/index.js";
import { parseFields } from "../../../engine/fields/index.js";
import type { CortexCharacter, CortexShapes, CortexView } from "../campaign/shapes.js";
import { foreseeHarm, type Track } from "../campaign/traits/harm.js";
import { castingOdds } from "../dice/kernel/odds.js";
import { namePool } from "../dice/pool.js";
import { d12, nameOf, noDie, type RankName, rankOf } from "../dice/ranks.js";
import { policies } from "../mechanics/assigning/policies.js";
import { castingFields } from "../mechanics/fields.js";
import type { Outcome } from "../mechanics/outcome.js";
import type { RollSetup } from "../mechanics/setup.js";
import type { Spell } from "../mechanics/spell-result.js";
import { fighting } from "./fighting.js";
import { streetMage } from "./street-mage.js";

const { policy, plotPoints, pool, magic } = castingFields;
const mostSpent = plotPoints.control.kind === "integer" ? plotPoints.control.max : 0;

const stepsOf = (die: string): number => rankOf(die as RankName);

/** The input's plot points are the most to spend, so every smaller number is an option too. */
function variants({ input, participants }: Asked<CortexShapes>): Variant[] {
  const given = parseFields({ policy, plotPoints }, input);
  const inHand = participants?.actor.status.plotPoints ?? given.plotPoints;
  const most = Math.min(inHand, input.plotPoints === undefined ? mostSpent : given.plotPoints);
  return wholeNumbers(0, most).flatMap((spends) =>
    (input.policy === undefined ? policies : [given.policy]).map(({ id }, order) => ({
      label: `${capitalized(id)}${spends > 0 ? `, up to ${count(spends, "plot point")}` : ""}`,
      pick: { policy: id, plotPoints: spends },
      spends,
      size: [spends, order],
    })),
  );
}

type Setup = RollSetup & Partial<Spell>;
type Harm = Pick<CortexCharacter["status"], Track>;
type Drains = Readonly<Record<string, number>>;

/** The odds of the Drain die say nothing of its track, so the two are counted together. */
const drainAndTrack = {
  drain: { kind: "word", label: "Drain", words: [], of: ({ drain }) => `${drain.die} ${drain.track}` },
} as const satisfies Measures<Outcome>;

/** The setup of a roll that drains, which is all that there is to advise on. */
function setupOf({ plan }: Prepared): Setup | undefined {
  const setup = plan.setup as Setup | undefined;
  return setup?.caster.task.drain ? setup : undefined;
}

/** Stress and trauma join the opposition, so each state that the caster can come to has odds of its own. */
function collapseOdds(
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

function takeOutChance(effect: Shares, view: CortexView, target: CortexCharacter): number {
  return expected(
    effect,
    (die) => stepsOf(die) !== noDie && foreseeHarm(view, target, "stress", stepsOf(die)).overwhelms,
  );
}

function weigher(asked: Asked<CortexShapes>): (candidate: Candidate) => Stakes {
  const { participants, action } = asked;
  const collapseOf = participants && collapseOdds(asked, participants);
  return (candidate) => {
    const setup = setupOf(candidate.prepared);
    const { success, effect, drain } = candidate.odds as { success?: number; effect: Shares; drain: Shares };
    if (!setup) return { success };
    const [strength, cost] = [expected(effect, stepsOf), expected(drain, stepsOf)];
    const attacks = setup.aim?.purpose === "attack";
    return {
      success,
      ...(attacks && { harm: strength }),
      ...(attacks &&
        participants?.target && { takeOut: takeOutChance(effect, participants.view, participants.target) }),
      ...(action === "conjure" && { force: expected(effect, (die) => Math.min(d12, stepsOf(die))) }),
      drain: cost,
      cost,
      ...collapseOf?.(candidate),
    };
  };
}

function stepUp(label: string, path: readonly string[], die: RankName | undefined): Advance[] {
  if (die === undefined || rankOf(die) >= d12) return [];
  const to = nameOf(rankOf(die) + 1);
  return [{ label: `${label} ${die} → ${to}`, path, to }];
}

function advances({ input, participants }: Asked<CortexShapes>): Advance[] {
  if (!participants) {
    const given = parseFields({ pool, magic }, input);
    // The Magic aspect is both a die of the pool and a rating, so plain input has no one step for it.
    const others = given.pool.filter((_, index) => index !== given.pool.indexOf(given.magic));
    return [...new Set(others)].flatMap((size) =>
      stepUp("A", ["pool"], nameOf(size)).map((advance) => ({
        ...advance,
        to: namePool(given.pool.with(given.pool.lastIndexOf(size), size + 1)),
      })),
    );
  }
  const { sheet } = participants.actor;
  return [
    ...stepUp("Magic", ["magic"], sheet.magic),
    ...(["approaches", "skills", "aspects", "specializations", "assets"] as const).flatMap((set) =>
      Object.entries(sheet[set]).flatMap(([name, die]) => stepUp(name, [set, name], die)),
    ),
    ...Object.entries(sheet.signatureAssets).flatMap(([name, { die }]) =>
      stepUp(name, ["signatureAssets", name, "die"], die),
    ),
  ];
}

const chosen = ["policy", "plotPoints"];

export const advisor = defineAdvisor<CortexShapes>({
  chooses: { spell: chosen, conjure: chosen },
  costs: ["trauma", "drain", "plotPoints", "botch", "hitches"],
  terms: () => ({
    harm: "Stress (steps)",
    force: "Force (steps)",
    drain: "Drain (steps)",
    cost: "Drain (steps)",
  }),
  repeating:
    "The cast is repeated against the same opposition, which the caster's growing stress joins. Later casts spend no plot points, and hitches bring nothing that hinders.",
  variants,
  weigher,
  advances,
  streetMage,
  fighting,
});
