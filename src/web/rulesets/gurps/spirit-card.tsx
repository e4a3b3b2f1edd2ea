import type { ReactNode } from "react";
import { gurps, type Person, spiritTypeOf, type Trait, traitNames, traitOf } from "../../../rulesets/gurps/index.js";
import { useCommands, useTable, useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { Pips } from "../../ui/gauges.js";
import { Reserves } from "./reserves.js";

interface CardProps {
  readonly spirit: Person;
  /** It stands alone, and not under a heading with the spirit's name. */
  readonly titled?: boolean;
  /** It has buttons for the master's orders. */
  readonly orders?: boolean;
}

export function SpiritCard({ spirit, titled, orders }: CardProps): ReactNode {
  const view = useView(gurps);
  const { plays } = useTable().rights;
  const { begin } = useCommands();
  const { id, name, sheet, status } = spirit;
  const master = view.masterOf(spirit);
  const traits = Object.entries(traitNames).map(
    ([trait, label]) => `${label} ${traitOf(spirit, trait as Trait) ?? "–"}`,
  );
  const kind = [inWords(spiritTypeOf(sheet.spirit).name), sheet.domain].filter(Boolean).join(" of the ");
  return (
    <div className={titled ? "gurps-spirit stack card" : "gurps-spirit stack"}>
      <div className="row">
        <svg viewBox="0 0 48 48" role="img" aria-label={`Force ${sheet.force ?? "unknown"}`}>
          <path d="M26 2c-2 9 15 14 15 28a17 16 0 0 1-34 0c0-6 3-10 6-13 0 3 1 4 3 5-1-8 3-16 10-20Z" />
          <text x="24" y="32">
            {sheet.force ?? "?"}
          </text>
        </svg>
        <p>
          <b>{titled ? name : kind}</b>
          <small>{traits.join(" · ")}</small>
          {master ? (
            <>
              Serves {master.name} <Pips label="Services" value={status.services} />
            </>
          ) : (
            <strong>Uncontrolled</strong>
          )}
        </p>
      </div>
      <Reserves person={spirit} />
      {orders && master && plays(master.id) && (
        <div className="row even screen-only">
          <button
            type="button"
            disabled={status.services === 0}
            onClick={() => begin({ action: "service", as: master.id, at: id })}
          >
            Use a service
          </button>
          <button type="button" onClick={() => begin({ action: "dismiss", as: master.id, at: id })}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
