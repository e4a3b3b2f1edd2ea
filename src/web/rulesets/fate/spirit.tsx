import type { ReactNode } from "react";
import { signed, textOf } from "../../../api/engine.js";
import type { CommandOf } from "../../../api/table.js";
import {
  type Fate,
  opposingElements,
  ritualOf,
  type Spirit,
  type SpiritTraits,
  type SpiritType,
  traitsOf,
} from "../../../rulesets/fate/index.js";
import { useCommands } from "../../table/context.js";
import { TrackButton } from "../../table/track-button.js";
import { Pips } from "../../ui/gauges.js";
import { Standing, StressTracks } from "./stress-tracks.js";

interface StatsProps {
  readonly traits: SpiritTraits;
  /** The services that are still owed. */
  readonly services: number;
  /** The spirit, once it is at the table. */
  readonly id?: string;
  readonly others: readonly (readonly [label: string, value: string | number])[];
}

/** The head of a spirit's card: its Force in a seal, its services as pips, and its ratings. */
function SpiritStats({ traits, services, id, others }: StatsProps): ReactNode {
  return (
    <div className="fate-spirit">
      <p className="fate-seal">
        <small>Force</small> <b>{traits.force}</b>
      </p>
      <dl className="fate-facts">
        <div>
          <dt>Services</dt>
          <dd>
            <Pips label="Services" value={services} max={Math.max(services, traits.services)} />
            {id && <TrackButton of={id} track="services" />}
          </dd>
        </div>
        {[["Will", signed(traits.will)], ...others].map(([label, value]) => (
          <div key={`${label}${value}`}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function SpiritCard({ spirit }: { spirit: Spirit }): ReactNode {
  const { name, sheet, status } = spirit;
  const skills = Object.entries(sheet.skills).map(([skill, rating]) => [skill, signed(rating)] as const);
  return (
    <>
      <SpiritStats id={spirit.id} traits={traitsOf(sheet.force)} services={status.services} others={skills} />
      <p className="fate-aspects">{sheet.aspects.filter((aspect) => aspect !== name).join(" · ")}</p>
      <Standing character={spirit} />
      <StressTracks character={spirit} />
    </>
  );
}

interface PreviewProps {
  readonly force: number;
  readonly tradition: "mage" | "shaman";
  readonly type?: SpiritType;
}

/** The spirit that a summoning would bring, before anything that style adds. */
export function SpiritPreview({ force, tradition, type }: PreviewProps): ReactNode {
  const traits = traitsOf(force, false, type?.services);
  const weakTo = type?.element && opposingElements[type.element];
  const others = [
    ["Skill points", traits.skillPoints],
    ["Aspects", traits.aspects],
    ["Stress", traits.stress],
    ["Consequences", traits.consequences.join(", ") || "none"],
    ...(weakTo ? [["Weak to", weakTo] as const] : []),
  ] as const;
  return (
    <section className="card stack" aria-label="The spirit that would come">
      <SpiritStats traits={traits} services={traits.services} others={others} />
      <small>{textOf(ritualOf(tradition, force).note)}</small>
    </section>
  );
}

/** What is most often asked of a spirit, one tap each. */
export function SpiritOrders({ spirit: { id, name, status } }: { spirit: Spirit }): ReactNode {
  const { begin } = useCommands();
  const isHeld = status.controller !== undefined;
  const button = (
    words: string,
    command: CommandOf<Fate, "order" | "materialize" | "independent" | "dismiss">,
  ): ReactNode => (
    <button type="button" className="chip" onClick={() => begin(command)}>
      {words}
    </button>
  );
  return (
    <fieldset className="chips scroll screen-only" aria-label={name}>
      {isHeld && status.services > 0 && button("Spend a service", { action: "order", at: id })}
      {status.materialized
        ? button("Go astral", { action: "materialize", as: id, end: true })
        : button("Materialize", { action: "materialize", as: id })}
      {isHeld && !status.independent && button("Make Independent", { action: "independent", at: id })}
      {button(isHeld ? "Release" : "It flees", { action: "dismiss", at: id })}
    </fieldset>
  );
}
