import { type ReactNode, useMemo } from "react";
import { Link } from "wouter";
import { describeEmpty, noWarnings, problemsOf, type Weighing, warningGroups } from "../../api/advice.js";
import { scenesOf } from "../../api/table.js";
import { useTable } from "../table/context.js";
import { LinkButton } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Page } from "../ui/heading.js";
import { Awaiting } from "./awaiting.js";
import { MatchupGrid } from "./matchup-grid.js";
import { useWork } from "./use-work.js";
import "./weigh.css";

function Warnings({ weighing }: { weighing: Weighing }): ReactNode {
  const [groups, problems] = [warningGroups(weighing), problemsOf(weighing)];
  if (groups.length + problems.length === 0) return <p className="notice">{noWarnings}</p>;
  return (
    <div className="cards warnings">
      {groups.map(({ title, grave, lines, note }) => (
        <section key={title} className={grave && lines.length > 0 ? "card grave" : "card"} aria-label={title}>
          <h2>{title}</h2>
          <ul>
            {lines.map(({ name, figure, detail }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: two characters can share a name.
              <li key={index}>
                <span>{name}</span> <b>{figure}</b> <small>{detail}</small>
              </li>
            ))}
          </ul>
          <small>{note}</small>
        </section>
      ))}
      {problems.length > 0 && (
        <section className="card" aria-label="Not weighed">
          <h2>Not weighed</h2>
          {problems.map((problem) => (
            <small key={problem}>{problem}</small>
          ))}
        </section>
      )}
    </div>
  );
}

function Weighed({ weighing, scene }: { weighing: Weighing; scene?: string }): ReactNode {
  const empty = describeEmpty(weighing);
  if (empty) {
    const isForCast = scene && weighing.party.length > 0;
    return (
      <div className="card stack">
        <p>{empty}</p>
        <LinkButton label="Add from a stat block" href={isForCast ? `/scenes/${scene}/blocks` : "/blocks"} />
      </div>
    );
  }
  const { party, foes, matchups, assumptions } = weighing;
  return (
    <>
      <Warnings weighing={weighing} />
      <p className="muted">
        Each square has the mean turns to drop the target, and under it the chance to do so at once. With a †, the
        caster may well collapse first. Tap a square for more.
      </p>
      <MatchupGrid title="The party attacks" attackers={party} targets={foes} matchups={matchups} />
      <MatchupGrid title="The foes attack" attackers={foes} targets={party} matchups={matchups} grave />
      <Disclosure className="card" summary="Assumptions" startsOpen>
        <ul className="findings">
          {assumptions.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </Disclosure>
    </>
  );
}

function Weigh({ scene }: { scene?: string }): ReactNode {
  const { ruleset, state } = useTable();
  const work = useWork(
    useMemo(() => ({ kind: "weigh", ruleset: ruleset.id, input: { scene }, state }) as const, [ruleset, state, scene]),
  );
  const scenes = scenesOf(state);
  return (
    <>
      {scenes.length > 0 && (
        <nav className="chips scroll" aria-label="What to weigh">
          {[{ id: "", name: "On stage" }, ...scenes].map(({ id, name }) => (
            <Link
              key={id}
              className="button chip"
              href={`/weigh/${id}`}
              aria-current={id === (scene ?? "") ? "page" : undefined}
              replace
            >
              {name}
            </Link>
          ))}
        </nav>
      )}
      <Awaiting work={work}>{(weighing) => <Weighed weighing={weighing} scene={scene} />}</Awaiting>
    </>
  );
}

/** A player's device has only stand-ins for the foes, whose figures would mislead. */
export default function WeighPage({ scene }: { scene?: string }): ReactNode {
  const { rights } = useTable();
  return (
    <Page title="Weigh a scene" layout="wide">
      {rights.isGm ? <Weigh scene={scene} /> : <p className="notice">Only the GM can weigh a scene.</p>}
    </Page>
  );
}
