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
import { type Absorption, askAbsorption } from "../campaign/absorbing.js";
import type { FateEffect, FateShapes, FateView, SlotId } from "../campaign/shapes.js";
import { checkBoxes } from "../campaign/tracks.js";
import type { Drain } from "../mechanics/magic.js";

/** The caster's boxes, and the consequences that they have taken since the first cast. */
interface CasterHarm {
  readonly physical: number[];
  readonly mental: number[];
  readonly stress: number;
  readonly slots: readonly SlotId[];
}

type Drains = readonly (readonly [drain: Drain | undefined, chance: number])[];

function drainsOf({ plan }: Prepared): Drains {
  const results = distributionOf(floats, plan.chance as Chance<{ drain?: Drain }>);
  const { outcomes, total } = transform(floats, results, ({ drain }) => (drain?.amount ? drain : undefined));
  return outcomes.map(([drain, ways]) => [drain, ways / total]);
}

function consequenceIn(slot: SlotId, { track }: Drain): FateEffect {
  const data = { kind: "consequence", slot, track, fresh: true, invokes: { players: 0, gm: 0 } } as const;
  return { id: slot, name: slot, on: [], ends: [], modifiers: [], data };
}

/** Each drain is absorbed as the table suggests, so the boxes and consequences that are left make the chain. */
export function collapseOdds(
  asked: Asked<FateShapes>,
  { view, actor }: Participants<FateShapes>,
): (candidate: Candidate) => Stakes {
  const absorptions = remembering<Absorption | undefined>();
  const chains = remembering<ReturnType<typeof collapseChain<CasterHarm>>>();

  function absorb({ slots, ...boxes }: CasterHarm, drain: Drain): Absorption | undefined {
    const victim = { ...actor, status: { ...actor.status, ...boxes } };
    const taken = slots.map((slot) => consequenceIn(slot, drain));
    const harmed: FateView = { ...view, effectsOn: (character) => [...view.effectsOn(character), ...taken] };
    const asking = askAbsorption(harmed, { victim, stress: drain.amount, track: drain.track, choice: "absorb" });
    return distributionOf(floats, asking).outcomes[0]?.[0]?.value;
  }

  function after(harm: CasterHarm, drain: Drain): CasterHarm | undefined {
    const { track, amount } = drain;
    const way = absorptions(`${track} ${amount} ${harm[track]} ${harm.stress} ${harm.slots}`, () =>
      absorb(harm, drain),
    );
    if (!way) return undefined;
    const victim = { ...actor, status: { ...actor.status, ...harm } };
    checkBoxes(victim, track, way.boxes);
    const { physical, mental, stress } = victim.status;
    return { physical, mental, stress, slots: [...harm.slots, ...way.slots].sort() };
  }

  const turnsFrom = (harm: CasterHarm, drains: Drains): Turns<CasterHarm> =>
    drains.map(([drain, chance]) => [drain ? after(harm, drain) : harm, chance]);

  return ({ pick, prepared, odds }) => {
    const unaided = { ...pick, invokes: 0 };
    const later = asked.prepare(unaided);
    if (!("drain" in odds) || later instanceof LeylineError) return {};
    const chain = chains(JSON.stringify(unaided), () => {
      const drains = drainsOf(later);
      return collapseChain((harm: CasterHarm) => turnsFrom(harm, drains));
    });
    const { physical, mental, stress } = actor.status;
    return chain(turnsFrom({ physical, mental, stress, slots: [] }, drainsOf(prepared)));
  };
}
