import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { type AdviceOption, advancesTable, briefFigureOf, type Goal } from "../../api/advice.js";
import type { BuilderProps } from "../screen.js";
import { useTable } from "../table/context.js";
import { LinkButton } from "../ui/buttons.js";
import { Chip } from "../ui/chips.js";
import { Select, Toggle } from "../ui/inputs.js";
import { Awaiting } from "./awaiting.js";
import { FigureTable } from "./figure-table.js";
import { Options } from "./options.js";
import { useWork } from "./use-work.js";

interface SuggestProps extends Pick<BuilderProps, "command" | "set"> {
  /** The inputs that an option picks. */
  readonly chosen: readonly string[];
  onClose(): void;
}

const ceilings = ["0%", "1%", "5%", "10%", "25%", "50%"].map((id) => ({
  id,
  name: id === "0%" ? "None" : `Up to ${id}`,
}));

interface GoalProps {
  readonly goals: readonly Goal[];
  readonly value: string;
  onChange(id: string): void;
}

function GoalPicker({ goals, value, onChange }: GoalProps): ReactNode {
  const options = goals.map(({ id, label, lowest }) => ({ id, name: lowest ? `Least ${label.toLowerCase()}` : label }));
  return <Select label="Goal" value={value} options={options} onChange={onChange} />;
}

function cleared(keys: readonly string[]): Record<string, undefined> {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

function BestOptions({ command, chosen, set }: Omit<SuggestProps, "onClose">): ReactNode {
  const { ruleset, state } = useTable();
  const [goal, setGoal] = useState<string>();
  const [ceiling, setCeiling] = useState("");
  const [keeps, setKeeps] = useState(false);
  const list = chosen.find((key) => Array.isArray(command[key]) && command[key].length > 0);
  const task = useMemo(() => {
    const open = cleared(chosen.filter((key) => !keeps || key !== list));
    const input = { ...command, ...open, goal, maxCollapse: ceiling || undefined };
    return { kind: "advise", ruleset: ruleset.id, input, state } as const;
  }, [ruleset, state, command, chosen, list, keeps, goal, ceiling]);
  const work = useWork(task);
  const { answer } = work;
  const onPick = ({ pick }: AdviceOption): void => set({ ...cleared(chosen), ...pick, override: undefined });
  return (
    <>
      {answer && (
        <div className="row even">
          <GoalPicker goals={answer.goals} value={goal ?? answer.goal.id} onChange={setGoal} />
          {answer.repeating && (
            <Select label="Risk of collapse" value={ceiling} options={ceilings} empty="Any" onChange={setCeiling} />
          )}
        </div>
      )}
      {list && <Toggle label={`Start from my ${list}`} value={keeps} onChange={setKeeps} />}
      <Awaiting work={work}>{(advice) => <Options advice={advice} onPick={onPick} />}</Awaiting>
    </>
  );
}

function BestAdvances({ command }: Pick<SuggestProps, "command">): ReactNode {
  const { ruleset, state } = useTable();
  const [goal, setGoal] = useState<string>();
  const task = useMemo(
    () => ({ kind: "advances", ruleset: ruleset.id, input: { ...command, goal }, state }) as const,
    [ruleset, state, command, goal],
  );
  const work = useWork(task);
  return (
    <>
      {work.answer && <GoalPicker goals={work.answer.goals} value={goal ?? work.answer.goal.id} onChange={setGoal} />}
      <Awaiting work={work}>
        {(advances) => (
          <>
            <FigureTable table={advancesTable(advances, briefFigureOf)} />
            <small>One step in each trait, the best first. Those that change nothing for this cast are left out.</small>
          </>
        )}
      </Awaiting>
    </>
  );
}

export default function SuggestDialog({ command, chosen, set, onClose }: SuggestProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { isGm } = useTable().rights;
  const [advancing, setAdvancing] = useState(false);
  useEffect(() => dialog.current?.showModal(), []);
  const load: typeof set = (patch) => {
    set(patch);
    dialog.current?.close();
  };
  return (
    <dialog ref={dialog} className="suggest" aria-labelledby="suggest" onClose={onClose}>
      <div className="row spread">
        <h2 id="suggest">Suggest</h2>
        <div className="chips">
          <Chip pressed={!advancing} onPress={() => setAdvancing(false)}>
            This cast
          </Chip>
          <Chip pressed={advancing} onPress={() => setAdvancing(true)}>
            Advances
          </Chip>
        </div>
      </div>
      <div className="body stack">
        {advancing ? <BestAdvances command={command} /> : <BestOptions {...{ command, chosen }} set={load} />}
        {isGm && <LinkButton label="Weigh the whole scene" href="/weigh" />}
      </div>
      <button type="button" onClick={() => dialog.current?.close()}>
        Close
      </button>
    </dialog>
  );
}
