import { type CSSProperties, type ReactNode, useMemo, useState } from "react";
import type { Assumed, Comparison, GameCompared, JobOutcome } from "../../api/advice.js";
import { type Input, type JobId, jobs, type RuleSet, roughCount, roughly } from "../../api/engine.js";
import { rulesets } from "../../rulesets/index.js";
import { useDraft } from "../storage.js";
import { Chip, Chips } from "../ui/chips.js";
import { FieldControls } from "../ui/field-control.js";
import { Awaiting } from "./awaiting.js";
import { StudyPage } from "./study-page.js";
import { useWork } from "./use-work.js";

const jobIds = Object.keys(jobs) as JobId[];
const usualTask = { kind: "compare", input: {} } as const;

function gameIn(comparison: Comparison | undefined, id: string): GameCompared | undefined {
  return comparison?.games.find(({ ruleset }) => ruleset === id);
}

function figuresOf(outcome: JobOutcome | undefined): Record<string, string> {
  if (!outcome || "lacks" in outcome) return {};
  const { success, cost, castsUntilCollapse, rolls } = outcome;
  return {
    Success: roughly(success),
    "Mean cost": cost,
    "Casts until collapse": castsUntilCollapse === undefined ? "no limit" : roughCount(castsUntilCollapse),
    "Rolls needed": String(rolls.length),
  };
}

/** A game under the assumptions in force, and under the usual ones. */
interface Compared {
  readonly game: GameCompared;
  readonly usual?: GameCompared;
}

function Figure({ game, usual, job, label }: Compared & { job: JobId; label: string }): ReactNode {
  const [now = "–", was] = [game, usual].map((one) => figuresOf(one?.jobs[job])[label]);
  return (
    <>
      {was !== undefined && was !== now && <span className="was">{was} → </span>}
      <b>{now}</b>
    </>
  );
}

function describeChanges({ game, usual }: Compared): string {
  const changes = game.assumptions.flatMap(({ label, value }, index) => {
    const was = usual?.assumptions[index]?.value ?? value;
    return was === value ? [] : `${label} ${was} → ${value}`;
  });
  return changes.join(", ");
}

function JobCard({ job, ...compared }: Compared & { job: JobId }): ReactNode {
  const outcome = compared.game.jobs[job];
  if ("lacks" in outcome) return <p className="muted">{outcome.lacks}</p>;
  return (
    <>
      <span className="share" style={{ "--share": outcome.success } as CSSProperties} />
      <dl>
        {Object.keys(figuresOf(outcome)).map((label) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Figure {...compared} job={job} label={label} />
            </dd>
          </div>
        ))}
      </dl>
      <small>{outcome.about}</small>
      <small className="changed">{describeChanges(compared)}</small>
    </>
  );
}

function Jobs({ comparison, usual }: { comparison: Comparison; usual?: Comparison }): ReactNode {
  return jobIds.map((job) => (
    <section key={job} className="stack" aria-labelledby={`job-${job}`}>
      <h2 id={`job-${job}`}>{jobs[job]}</h2>
      <ul className="compared">
        {comparison.games.map((game, index) => (
          <li key={game.ruleset} className="card" data-hue={index % 5}>
            <h3>{game.name}</h3>
            <JobCard job={job} game={game} usual={gameIn(usual, game.ruleset)} />
          </li>
        ))}
      </ul>
    </section>
  ));
}

const followed = ["Success", "Casts until collapse"];

function Results(compared: Compared): ReactNode {
  return (
    <div className="results">
      <table aria-label={`Results for ${compared.game.name}`}>
        <thead>
          <tr>
            <td />
            {followed.map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {jobIds.map((job) => (
            <tr key={job}>
              <th scope="row">{jobs[job]}</th>
              {followed.map((label) => (
                <td key={label}>
                  <Figure {...compared} job={job} label={label} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface AssumptionsProps extends Partial<Compared> {
  readonly ruleset: RuleSet;
  readonly values: Input;
  onChange(values: Input): void;
}

function Assumptions({ ruleset, game, usual, values, onChange }: AssumptionsProps): ReactNode {
  const { name, advisor } = ruleset;
  const fields = advisor?.streetMage?.assumptions ?? {};
  return (
    <section className="card stack assumptions" aria-label={`Assumptions for ${name}`}>
      {game && <Results game={game} usual={usual} />}
      <FieldControls fields={fields} values={values} onChange={(patch) => onChange({ ...values, ...patch })} />
      <small>{advisor?.repeating}</small>
    </section>
  );
}

export default function ComparePage(): ReactNode {
  const [assumed, setAssumed] = useDraft<Assumed>("compare");
  const [open, setOpen] = useState<RuleSet>();
  const work = useWork(useMemo(() => ({ kind: "compare", input: assumed ?? {} }) as const, [assumed]));
  const usual = useWork(usualTask).answer;
  return (
    <StudyPage
      title="Compare the games"
      about="A typical street mage in each game, on the same jobs. The games' scales differ, so see what is assumed, and change it."
    >
      <Chips label="Assumptions">
        {rulesets.map((ruleset) => (
          <Chip
            key={ruleset.id}
            pressed={ruleset === open}
            onPress={() => setOpen(ruleset === open ? undefined : ruleset)}
          >
            {ruleset.name}
          </Chip>
        ))}
        {assumed && <Chip onPress={() => setAssumed(undefined)}>Reset</Chip>}
      </Chips>
      {open && (
        <Assumptions
          ruleset={open}
          game={work.status === "refused" ? undefined : gameIn(work.answer, open.id)}
          usual={gameIn(usual, open.id)}
          values={assumed?.[open.id] ?? {}}
          onChange={(values) => setAssumed({ ...assumed, [open.id]: values })}
        />
      )}
      <Awaiting work={work}>{(comparison) => <Jobs comparison={comparison} usual={usual} />}</Awaiting>
    </StudyPage>
  );
}
