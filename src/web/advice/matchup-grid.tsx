import { type CSSProperties, Fragment, type ReactNode, useState } from "react";
import { describeMatchup, type Matchup, type Weighing } from "../../api/advice.js";
import { roughCount, roughly } from "../../api/engine.js";

/** A lower chance of collapse is left to the cell's details. */
const markedCollapse = 0.05;

function Figures({ matchup: { best, problem } }: { matchup: Matchup }): ReactNode {
  if (!best) return <small>{problem ? "?" : "no harm"}</small>;
  const { turns = Number.POSITIVE_INFINITY, atOnce, collapses, label } = best;
  return (
    <>
      <b>
        {turns >= 99.5 && Number.isFinite(turns) ? "99+" : roughCount(turns)}
        {collapses >= markedCollapse && "†"}
      </b>{" "}
      <small>{atOnce > 0 ? roughly(atOnce) : "–"}</small> <small className="attack">{label}</small>
    </>
  );
}

interface GridProps {
  readonly title: string;
  readonly attackers: Weighing["party"];
  readonly targets: Weighing["party"];
  readonly matchups: readonly Matchup[];
  /** A quick drop here is bad news for the party. */
  readonly grave?: boolean;
}

/** Attackers down and targets across, brightest where a target drops soonest. A tap opens a cell under its row. */
export function MatchupGrid({ title, attackers, targets, matchups, grave }: GridProps): ReactNode {
  const [open, setOpen] = useState<Pick<Matchup, "attacker" | "target">>();
  const isOpen = ({ attacker, target }: Matchup): boolean => attacker === open?.attacker && target === open.target;
  const nameOf = ({ target }: Matchup): string | undefined => targets.find(({ id }) => id === target)?.name;
  return (
    <section className={grave ? "matchups grave" : "matchups"} aria-label={title}>
      <h2>{title}</h2>
      <div className="scroller">
        <table style={{ "--columns": targets.length } as CSSProperties} data-crowded={targets.length > 3 || undefined}>
          <thead>
            <tr>
              <td />
              {targets.map(({ id, name }) => (
                <th key={id} scope="col">
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {attackers.map(({ id, name }) => {
              const row = matchups.filter(({ attacker }) => attacker === id);
              const opened = row.find(isOpen);
              return (
                <Fragment key={id}>
                  <tr>
                    <th scope="row">{name}</th>
                    {row.map((one) => (
                      <td key={one.target}>
                        <button
                          type="button"
                          aria-expanded={isOpen(one)}
                          style={{ "--share": one.best?.turns ? one.best.drops / one.best.turns : 0 } as CSSProperties}
                          onClick={() => setOpen(isOpen(one) ? undefined : one)}
                        >
                          <Figures matchup={one} />
                        </button>
                      </td>
                    ))}
                  </tr>
                  {opened && (
                    <tr>
                      <td colSpan={targets.length + 1}>
                        <p className="notice" role="status">
                          <b>
                            {name} against {nameOf(opened)}.
                          </b>{" "}
                          {describeMatchup(opened)}
                        </p>
                      </td>
                    </tr>
                  )}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
