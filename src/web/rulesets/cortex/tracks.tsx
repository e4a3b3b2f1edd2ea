import type { ReactNode } from "react";
import {
  type CortexCharacter,
  cortex,
  hasFullSheet,
  isConjured,
  nameOf,
  rankOf,
  sizes,
  stressLimit,
  tracks,
} from "../../../rulesets/cortex/index.js";
import { useCommands, useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { dieShapes } from "../../ui/die.js";
import { SpiritCard } from "./spirit-card.js";

/** Stress and trauma as ladders of dice, filled up to the one that is borne. */
export function Tracks({ character }: { character: CortexCharacter }): ReactNode {
  const view = useView(cortex);
  const { begin } = useCommands();
  const { sheet, status } = character;
  return (
    <>
      {sheet.kind === "spirit" && sheet.force && (
        <SpiritCard
          force={sheet.force}
          services={isConjured(character) ? status.services : undefined}
          onService={() => begin({ action: "service", as: character.id })}
        />
      )}
      <dl className="cortex-facts">
        {tracks.map((track) => (
          <div key={track}>
            <dt>{inWords(track)}</dt>
            <dd className={`cortex-ladder cortex-${track}`} data-track={track}>
              {sizes.map((size) => (
                <svg key={size} viewBox="0 0 48 48" aria-hidden="true" data-filled={size <= rankOf(status[track])}>
                  <path d={dieShapes[nameOf(size)]} />
                </svg>
              ))}
              <b className={status[track] === "none" ? "unseen" : undefined}>{status[track]}</b>
            </dd>
          </div>
        ))}
        {sheet.kind !== "spirit" && (
          <div>
            <dt>{hasFullSheet(character) ? "Plot points" : "Pool"}</dt>
            <dd>
              <b>{hasFullSheet(character) ? status.plotPoints : (sheet.pool ?? "not set")}</b>
              {sheet.kind === "extra" && <small> out past {nameOf(stressLimit(view, character))} stress</small>}
            </dd>
          </div>
        )}
      </dl>
    </>
  );
}
