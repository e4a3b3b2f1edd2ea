import type { ComponentProps, ReactNode } from "react";
import {
  type CortexCharacter,
  cortex,
  hasFullSheet,
  isConjured,
  nameOf,
  type RankName,
  rankOf,
  sizes,
  spiritDice,
  stressLimit,
  tracks,
} from "../../../rulesets/cortex/index.js";
import { useCommands, useView } from "../../table/context.js";
import { TrackButton } from "../../table/track-button.js";
import { inWords } from "../../ui/chips.js";
import { dieShapes } from "../../ui/die.js";
import { Pips } from "../../ui/gauges.js";
import { CortexDie } from "./die.js";

/** One entry of a list of facts. */
export function Fact({ label, ...value }: { label: string } & ComponentProps<"dd">): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd {...value} />
    </div>
  );
}

interface SpiritProps {
  readonly force: RankName;
  /** Absent for a spirit that nobody conjured. */
  readonly services?: number;
  /** The spirit, once it is at the table. */
  readonly id?: string;
  onService?(): void;
}

export function SpiritCard({ force, services, id, onService }: SpiritProps): ReactNode {
  return (
    <div className="stack cortex-spirit">
      <dl className="cortex-facts">
        <Fact label={`Force ${force}, rolls`} className="dice">
          {Array.from({ length: spiritDice }, (_, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
            <CortexDie key={index} die={force} />
          ))}
        </Fact>
        {services !== undefined && (
          <Fact label="Services">
            <b>{services}</b> {services > 0 && <Pips label="Services" value={services} />}
            {id && <TrackButton of={id} track="services" />}
          </Fact>
        )}
      </dl>
      {onService && Boolean(services) && (
        <button type="button" className="screen-only" onClick={onService}>
          Use a service
        </button>
      )}
    </div>
  );
}

/** Stress and trauma as ladders of dice, filled up to the one that is borne. */
export function Tracks({ character }: { character: CortexCharacter }): ReactNode {
  const view = useView(cortex);
  const { begin } = useCommands();
  const { sheet, status } = character;
  return (
    <>
      {sheet.kind === "spirit" && sheet.force && (
        <SpiritCard
          id={character.id}
          force={sheet.force}
          services={isConjured(character) ? status.services : undefined}
          onService={() => begin({ action: "service", as: character.id })}
        />
      )}
      <dl className="cortex-facts cortex-tracks">
        {tracks.map((track) => (
          <Fact key={track} label={inWords(track)} className={`cortex-ladder cortex-${track}`} data-track={track}>
            {sizes.map((size) => (
              <svg key={size} viewBox="0 0 48 48" aria-hidden="true" data-filled={size <= rankOf(status[track])}>
                <path d={dieShapes[nameOf(size)]} />
              </svg>
            ))}
            <b className={status[track] === "none" ? "unseen" : undefined}>{status[track]}</b>
            <TrackButton of={character.id} track={track} />
          </Fact>
        ))}
        {sheet.kind !== "spirit" && (
          <Fact label={hasFullSheet(character) ? "Plot points" : "Pool"}>
            <b>{hasFullSheet(character) ? status.plotPoints : (sheet.pool ?? "not set")}</b>
            {hasFullSheet(character) && <TrackButton of={character.id} track="plot-points" />}
            {sheet.kind === "extra" && sheet.pool && (
              <small> out past {nameOf(stressLimit(view, character))} stress</small>
            )}
          </Fact>
        )}
      </dl>
    </>
  );
}
