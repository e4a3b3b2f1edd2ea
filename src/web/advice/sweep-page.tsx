import { type ReactNode, useMemo } from "react";
import { useHashLocation } from "wouter/use-hash-location";
import { describeRefusals, type Sweep, sweepCsv, variablesOf } from "../../api/advice.js";
import { commonFields, findAction, findNamed, lookUp, type RuleSet } from "../../api/engine.js";
import { rulesets } from "../../rulesets/index.js";
import { download } from "../files.js";
import { CopyButton } from "../play/copy.js";
import { inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { Select, TextInput } from "../ui/inputs.js";
import { Problem } from "../ui/notice.js";
import { Awaiting } from "./awaiting.js";
import { StudyPage } from "./study-page.js";
import { SweepChart } from "./sweep-chart.js";
import {
  choicesFor,
  isBareLink,
  makeSweepLink,
  openingSweep,
  parseSweepLink,
  type SweepLink,
  variableOf,
  varying,
  withAxis,
} from "./sweep-link.js";
import { useWork } from "./use-work.js";

const games: readonly RuleSet[] = rulesets;

interface FormProps {
  readonly link: SweepLink;
  onChange(link: SweepLink): void;
}

function AxisPicker({ ruleset, link, index, onChange }: FormProps & { ruleset: RuleSet; index: number }): ReactNode {
  const variables = choicesFor(ruleset, link, index);
  const axis = link.vary[index] ?? "";
  const variable = variableOf(variables, axis);
  const second = index > 0;
  const pick = (id: string): void => {
    const picked = lookUp(variables, id);
    onChange(picked ? varying(ruleset, link, index, picked) : withAxis(link, index));
  };
  return (
    <div className="row even">
      <Select
        label={second ? "And vary" : "Vary"}
        value={variable?.id ?? ""}
        options={variables.map(({ id, label }) => ({ id, name: label }))}
        empty={second ? "Nothing else" : undefined}
        onChange={pick}
      />
      {variable?.field && variable.field.control.kind !== "toggle" && (
        <TextInput
          label={second ? "Its values" : "Values"}
          value={axis.split("=").slice(1).join("=")}
          placeholder={variable.field.control.kind === "choice" ? "All" : "1..6 or a|b"}
          onChange={(values) => onChange(withAxis(link, index, `${variable.id}=${values}`))}
        />
      )}
    </div>
  );
}

function SweepForm({ link, sweep, onChange }: FormProps & { sweep?: Sweep }): ReactNode {
  const { game, action: actionId, input, vary, measure } = link;
  const ruleset = findNamed("rule set", games, game);
  const { action } = findAction(ruleset, actionId);
  const variables = variablesOf(ruleset, action.fields);
  const replaced = vary.map((axis) => variableOf(variables, axis)).filter((one) => !one?.field?.repeats);
  const fixed = fieldsWhere(
    { ...action.fields, ...commonFields(ruleset, action) },
    (key) => !replaced.some((one) => one?.key === key),
  );
  const given = Object.entries(fixed).flatMap(([key, { label }]) => {
    const value = input[key];
    if (value === undefined || value === false) return [];
    return value === true || key === "adjustments" ? label : `${label} ${wordsFor(value)}`;
  });
  return (
    <section className="card stack" aria-label="What to sweep">
      <div className="row even">
        <Select
          label="Game"
          value={game}
          options={games}
          onChange={(id) => onChange(openingSweep(findNamed("rule set", games, id)))}
        />
        <Select
          label="Action"
          value={actionId}
          options={Object.keys(ruleset.actions).map((id) => ({ id, name: inWords(id) }))}
          onChange={(id) => onChange(openingSweep(ruleset, id))}
        />
      </div>
      <AxisPicker index={0} {...{ ruleset, link, onChange }} />
      <AxisPicker index={1} {...{ ruleset, link, onChange }} />
      <Select
        label="Measure"
        value={measure ?? ""}
        options={sweep?.measures.map(({ id, label }) => ({ id, name: label })) ?? []}
        empty="The usual one"
        onChange={(id) => onChange({ ...link, measure: id || undefined })}
      />
      <Disclosure summary="The other inputs" note={given.join(", ")}>
        <FieldControls
          fields={fixed}
          values={input}
          onChange={(patch) => onChange({ ...link, input: { ...input, ...patch } })}
        />
      </Disclosure>
    </section>
  );
}

function wordsFor(value: unknown): string {
  return [value]
    .flat()
    .map((one) => (typeof one === "string" && /^[a-z]/.test(one) ? inWords(one) : String(one)))
    .join(", ");
}

function worded(axis: Sweep["rows"]): Sweep["rows"] {
  return axis.kind === "name" ? { ...axis, values: axis.values.map(wordsFor) } : axis;
}

function Results({ sweep, link }: { sweep: Sweep; link: SweepLink }): ReactNode {
  const address = makeSweepLink(link);
  const fileName = `${sweep.ruleset}-${sweep.measure.id}.csv`;
  return (
    <>
      <ul className="findings">
        {sweep.findings.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <SweepChart sweep={{ ...sweep, rows: worded(sweep.rows), columns: sweep.columns && worded(sweep.columns) }} />
      <small>{describeRefusals(sweep)}</small>
      <div className="row even">
        <button type="button" onClick={() => download(fileName, [sweepCsv(sweep)])}>
          Download CSV
        </button>
        <CopyButton key={address} label="Copy link" text={new URL(`#${address}`, location.href).href} />
      </div>
    </>
  );
}

export default function SweepPage(): ReactNode {
  const [address, navigate] = useHashLocation();
  const linked = useMemo(() => parseSweepLink(games, address), [address]);
  const link = useMemo(() => linked ?? openingSweep(games[0] as RuleSet), [linked]);
  const task = useMemo(() => {
    const { game, input, ...rest } = link;
    return { kind: "sweep", ruleset: game, input: { ...input, ...rest } } as const;
  }, [link]);
  const work = useWork(task);
  return (
    <StudyPage
      title="Sweep"
      about="Any measure against one or two inputs or switches. This page's address reproduces it."
    >
      {!linked && !isBareLink(address) && (
        <Problem>This link is damaged or cut short, so here is a fresh sweep.</Problem>
      )}
      <div className="sweep">
        <SweepForm
          link={link}
          sweep={work.answer}
          onChange={(next) => navigate(makeSweepLink(next), { replace: true })}
        />
        <section className="card stack" aria-label="Results">
          <Awaiting work={work}>{(sweep) => <Results sweep={sweep} link={link} />}</Awaiting>
        </section>
      </div>
    </StudyPage>
  );
}
