import type { ReactNode } from "react";
import { type Bar, roughly, type Spread } from "../../../api/engine.js";
import {
  empties,
  type Gurps,
  gurps,
  type Person,
  reservesOf,
  stuns,
  type Track,
  traitOf,
} from "../../../rulesets/gurps/index.js";
import { BarChart } from "../../play/charts.js";
import { targetsOf } from "../../play/use-command.js";
import type { Forecast } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { type CastFigures, type CastProps, useVariations, whyNot } from "./variations.js";

interface TableProps extends Pick<CastProps, "command" | "set"> {
  readonly force: number;
  readonly highest?: number;
}

const mostRows = 7;
export const headline = ["success", "damage", "healed", "successes", "services", "drain", "collapse"] as const;

function onAverage(figure: Spread | undefined, what: string): string | undefined {
  if (!figure) return undefined;
  return figure.mean < 0.5 ? `Under 1 ${what}` : `About ${Math.round(figure.mean)} ${what}`;
}

export function stakesOf({ odds }: Forecast<Gurps>): { cost?: string; effect?: string } {
  const { damage, healed, services, successes, drain } = (odds ?? {}) as CastFigures;
  const counted = (figure: Spread | undefined, one: string, many: string): string | undefined =>
    onAverage(figure, figure && figure.mean >= 1.5 ? many : one);
  return {
    effect:
      onAverage(healed, "HP healed") ??
      onAverage(damage, "damage") ??
      counted(services, "service", "services") ??
      counted(successes, "success", "successes"),
    cost: onAverage(drain, drain?.track === "injury" ? "HP of drain" : "fatigue"),
  };
}

function cellOf(figure?: number | Spread): string {
  if (figure === undefined) return "–";
  return typeof figure === "number" ? roughly(figure) : figure.mean.toFixed(1);
}

function ForceTable({ force, highest = Number.POSITIVE_INFINITY, command, set }: TableProps): ReactNode {
  const measures = useTable().ruleset.actions[String(command.action)]?.measures ?? {};
  const top = Math.max(1, Math.min(highest, Math.max(mostRows, Math.round(force) + 2)));
  const forces = Array.from({ length: Math.min(top, mostRows) }, (_, index) => top - index).reverse();
  const forecasts = useVariations(
    command,
    forces.map((one) => ({ id: one, patch: { force: one } })),
  );
  const columns = headline.filter((name) => forces.some((one) => forecasts[one]?.odds?.[name] !== undefined));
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

const emptied: Readonly<Record<Track, string>> = { fatigue: "collapse", injury: "no HP left" };

function amountsOf({ distribution }: Spread): [amount: number, chance: number][] {
  return Object.entries(distribution)
    .map(([amount, chance]): [number, number] => [Number(amount), chance])
    .sort(([a], [b]) => a - b);
}

function unhurt(person: Person): Person {
  return { ...person, status: { ...person.status, injury: 0 } };
}

/** Damage in bands, by what it would do to the target as they stand. */
function damageBars(damage: Spread, target: Person, track: Track): Bar[] {
  const ht = traitOf(target, "ht");
  function fateAt(amount: number): string {
    if (amount === 0) return "unhurt";
    if (empties(reservesOf(target)[track], amount)) return emptied[track];
    if (track === "fatigue") return "tired";
    return ht !== undefined && stuns(amount, ht) ? "stunned" : "hurt";
  }
  const amounts = amountsOf(damage);
  return [...new Set(amounts.map(([amount]) => fateAt(amount)))].map((fate) => {
    const band = amounts.filter(([amount]) => fateAt(amount) === fate);
    const ends = new Set([band[0]?.[0], band.at(-1)?.[0]]);
    return { label: `${[...ends].join("–")}, ${fate}`, chance: band.reduce((sum, [, chance]) => sum + chance, 0) };
  });
}

/** Each amount of drain, with what it would leave the caster. */
function drainBars(drain: Spread, caster: Person): Bar[] {
  const track = drain.track as Track;
  const left = reservesOf(caster)[track];
  return amountsOf(drain).map(([amount, chance]) => ({
    label: `${amount}, ${empties(left, amount) ? emptied[track] : `leaves ${left - amount}`}`,
    chance,
  }));
}

interface StakesProps extends CastProps {
  readonly caster: Person;
  /** The damage goes to fatigue. */
  readonly stuns?: boolean;
  readonly usual?: number;
  /** The highest Force that is worth comparing, where there is a limit. */
  readonly highest?: number;
}

/** What the cast may do to its target and to its caster, at this Force and at those near it. */
export function Stakes({ caster, stuns, usual, highest, command, forecast, set }: StakesProps): ReactNode {
  const target = useView(gurps).character(targetsOf(command)[0]);
  const isGuessed = !useTable().rights.knows(target?.id ?? "");
  const { damage, drain } = forecast.odds ?? {};
  return (
    <Disclosure className="gurps-stakes" summary="Compare Force and risk">
      <ForceTable force={Number(command.force ?? usual ?? 1)} {...{ highest, command, set }} />
      {damage && target && (
        <BarChart
          caption={`Damage to ${target.name}${isGuessed ? ", if unhurt and as you guess" : ""}`}
          bars={damageBars(damage, isGuessed ? unhurt(target) : target, stuns ? "fatigue" : "injury")}
          full={1}
        />
      )}
      {drain && (
        <BarChart
          caption={`Drain on ${caster.name}'s ${drain.track === "injury" ? "hit points" : "fatigue"}`}
          bars={drainBars(drain, caster)}
          full={1}
        />
      )}
    </Disclosure>
  );
}
