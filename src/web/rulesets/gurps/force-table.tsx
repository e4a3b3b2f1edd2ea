import type { ReactNode } from "react";
import { roughly } from "../../../engine/actions/charts.js";
import type { Spread } from "../../../engine/actions/figures.js";
import { useTable } from "../../table/context.js";
import { type CastProps, useVariations, whyNot } from "./variations.js";

interface TableProps extends Pick<CastProps, "command" | "set"> {
  readonly force: number;
  readonly highest?: number;
}

const mostRows = 7;
const compared = ["success", "damage", "healed", "successes", "services", "drain", "collapse"] as const;

function cellOf(figure?: number | Spread): string {
  if (figure === undefined) return "–";
  return typeof figure === "number" ? roughly(figure) : figure.mean.toFixed(1);
}

export function ForceTable({ force, highest = Number.POSITIVE_INFINITY, command, set }: TableProps): ReactNode {
  const measures = useTable().ruleset.actions[String(command.action)]?.measures ?? {};
  const top = Math.max(1, Math.min(highest, Math.max(mostRows, Math.round(force) + 2)));
  const forces = Array.from({ length: Math.min(top, mostRows) }, (_, index) => top - index).reverse();
  const forecasts = useVariations(
    command,
    forces.map((one) => [String(one), { force: one }]),
  );
  const columns = compared.filter((name) => forces.some((one) => forecasts[one]?.odds?.[name] !== undefined));
  return (
    <table className="gurps-forces">
      <caption className="unseen">The odds at each Force</caption>
      <thead>
        <tr>
          <th scope="col">Force</th>
          {columns.map((name) => (
            <th scope="col" key={name}>
              {measures[name]?.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {forces.map((one) => {
          const forecast = forecasts[one];
          const reason = whyNot(forecast);
          const isPhysical = forecast?.odds?.drain?.track === "injury";
          return (
            <tr key={one}>
              <th scope="row">
                <button
                  type="button"
                  aria-label={`Use Force ${one}`}
                  aria-pressed={one === force}
                  onClick={() => set({ force: one })}
                >
                  {one}
                </button>
              </th>
              {reason ? (
                <td colSpan={Math.max(1, columns.length)}>{reason}</td>
              ) : (
                columns.map((name) => (
                  <td key={name}>
                    {cellOf(forecast?.odds?.[name])}
                    {name === "drain" && isPhysical && <small>physical</small>}
                  </td>
                ))
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
