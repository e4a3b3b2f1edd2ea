import { type CSSProperties, type ReactNode, useMemo } from "react";
import { type Assumed, type Comparison, figureOf, type JobOutcome } from "../../api/advice.js";
import { type Input, type JobId, percent, type RuleSet } from "../../api/engine.js";
import { rulesets } from "../../rulesets/index.js";
import { useDraft } from "../storage.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls } from "../ui/field-control.js";
import { Awaiting } from "./awaiting.js";
import { StudyPage } from "./study-page.js";
import { useWork } from "./use-work.js";

function Outcome({ outcome }: { outcome: JobOutcome }): ReactNode {
  if ("lacks" in outcome) return <p className="muted">{outcome.lacks}</p>;
  const { about, success, cost, castsUntilCollapse, rolls } = outcome;
  const figures = {
    Success: percent(success),
    "Mean cost": cost,
    "Casts until collapse":
      castsUntilCollapse === undefined ? "no limit" : figureOf({ kind: "mean" }, castsUntilCollapse),
    "Rolls needed": rolls.length,
  };
  return (
    <>
      <span className="share" style={{ "--share": success } as CSSProperties} />
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <small>{about}</small>
    </>
  );
}

function Jobs({ comparison: { jobs, games } }: { comparison: Comparison }): ReactNode {
  return Object.entries(jobs).map(([id, title]) => (
    <section key={id} className="stack" aria-labelledby={`job-${id}`}>
      <h2 id={`job-${id}`}>{title}</h2>
      <ul className="compared">
        {games.map((game, index) => (
          <li key={game.ruleset} className="card" data-hue={index % 5}>
            <h3>{game.name}</h3>
            <Outcome outcome={game.jobs[id as JobId]} />
          </li>
        ))}
      </ul>
    </section>
  ));
}

interface AssumptionsProps {
  readonly ruleset: RuleSet;
  readonly values: Input;
  onChange(values: Input): void;
}

function Assumptions({ ruleset: { name, advisor }, values, onChange }: AssumptionsProps): ReactNode {
  if (!advisor) return null;
  const fields = advisor.streetMage?.assumptions ?? {};
  const listed = Object.entries(fields).map(([key, { label, fallback }]) => `${label} ${values[key] ?? fallback}`);
  return (
    <Disclosure className="card" summary={name} note={listed.join(", ")}>
      <FieldControls fields={fields} values={values} onChange={(patch) => onChange({ ...values, ...patch })} />
      <small>{advisor.repeating}</small>
    </Disclosure>
  );
}

export default function ComparePage(): ReactNode {
  const [assumed, setAssumed] = useDraft<Assumed>("compare");
  const work = useWork(useMemo(() => ({ kind: "compare", input: assumed ?? {} }) as const, [assumed]));
  return (
    <StudyPage
      title="Compare the games"
      about="A typical street mage in each game, on the same jobs. The games' scales differ, so the assumptions are shown last, and you can change them."
    >
      <Awaiting work={work}>{(comparison) => <Jobs comparison={comparison} />}</Awaiting>
      <section className="stack" aria-labelledby="assumptions">
        <div className="row spread">
          <h2 id="assumptions">Assumptions</h2>
          <button type="button" disabled={!assumed} onClick={() => setAssumed(undefined)}>
            Reset
          </button>
        </div>
        <div className="cards assumptions">
          {rulesets.map((ruleset) => (
            <Assumptions
              key={ruleset.id}
              ruleset={ruleset}
              values={assumed?.[ruleset.id] ?? {}}
              onChange={(values) => setAssumed({ ...assumed, [ruleset.id]: values })}
            />
          ))}
        </div>
      </section>
    </StudyPage>
  );
}
