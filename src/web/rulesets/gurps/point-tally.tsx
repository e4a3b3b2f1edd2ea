import type { ReactNode } from "react";
import { inFull, numeral, total } from "../../../api/engine.js";
import { gurps, isPriced, karmaOwned, type Person, pointCosts } from "../../../rulesets/gurps/index.js";
import { useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";

/** The running total of a sheet against its budget, which opens to where the points went. */
export function PointTally({ character: person }: { character: Person }): ReactNode {
  const view = useView(gurps);
  const { sheet, status } = person;
  if (!isPriced(sheet)) return null;
  const costs = pointCosts(view, sheet).filter(({ amount }) => amount !== 0);
  const spent = total(costs);
  const { budget } = sheet;
  const left = budget === undefined ? undefined : budget - spent;
  const summary = (
    <span>
      <span className="row spread">
        <span>
          <b>{numeral(spent)}</b> {budget !== undefined && `of ${budget} `}points
        </span>{" "}
        {left !== undefined && <strong>{left < 0 ? `${-left} over` : `${left} left`}</strong>}
      </span>
      {budget !== undefined && (
        <span className="meter">
          <span style={{ width: `${Math.max(0, Math.min(1, spent / (budget || 1))) * 100}%` }} />
        </span>
      )}
    </span>
  );
  return (
    <Disclosure className={left !== undefined && left < 0 ? "gurps-tally over" : "gurps-tally"} summary={summary}>
      <dl>
        {costs.map(({ source, amount }) => (
          <div key={inFull(source)}>
            <dt>{inWords(inFull(source))}</dt>
            <dd>{numeral(amount)}</dd>
          </div>
        ))}
      </dl>
      {status.karmaBonded > 0 && (
        <small>
          Foci have taken {status.karmaBonded} Karma, which leaves {karmaOwned(person)}.
        </small>
      )}
    </Disclosure>
  );
}
