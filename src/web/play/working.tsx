import type { ReactNode } from "react";
import {
  basisNames,
  nameDice,
  once,
  type RollRecord,
  type Rule,
  type RuleSet,
  signed,
  tableRules,
  type WordedLine,
  type WorkingEntry,
} from "../../api/engine.js";
import { useTable } from "../table/context.js";
import { PlainDie } from "../ui/die.js";
import { Disclosure } from "../ui/disclosure.js";

const rulesOf = once(({ topics, switches }: RuleSet): ReadonlyMap<string, Rule> => {
  const all = [...topics.flatMap(({ rules }) => rules), ...switches, ...Object.values(tableRules)];
  return new Map(all.map((rule) => [rule.id, rule]));
});

export function BasisTag({ basis, unconfirmed }: Pick<Rule, "basis" | "unconfirmed">): ReactNode {
  return <span className={`tag ${basis}`}>{unconfirmed ? "unconfirmed" : basisNames[basis]}</span>;
}

const mostDiceDrawn = 40;

/** The dice of a roll as they fell, or its total where that is all that was typed. */
export function RolledDice({ roll }: { roll: Pick<RollRecord, "dice" | "faces" | "text"> }): ReactNode {
  const { dice, faces, text } = roll;
  const { Die = PlainDie } = useTable().screen;
  if (!faces || faces.length > mostDiceDrawn) return <b>{`${nameDice(dice)}: ${faces?.join(" ") ?? text}`}</b>;
  return (
    <span className="dice rolled">
      {faces.map((face, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
        <Die key={index} die={dice[index] ?? dice.at(-1) ?? ""} face={face} />
      ))}
    </span>
  );
}

/** A roll as its game draws it. */
export function RollView({ roll, working }: { roll: RollRecord; working: readonly WorkingEntry[] }): ReactNode {
  const { Roll } = useTable().screen;
  return Roll ? <Roll roll={roll} working={working} /> : <RolledDice roll={roll} />;
}

interface WorkingProps {
  readonly working: readonly WorkingEntry[];
  /** All of the working, if `working` is only a part. */
  readonly whole?: readonly WorkingEntry[];
  /** Controls for an opened line, such as waiving its modifiers. */
  controlsFor?(line: WordedLine): ReactNode;
}

function LineItem({ line, controlsFor }: { line: WordedLine } & Pick<WorkingProps, "controlsFor">): ReactNode {
  const rule = rulesOf(useTable().ruleset).get(line.rule);
  const summary = (
    <>
      <span>{line.text}</span>
      <BasisTag basis={line.basis} unconfirmed={rule?.unconfirmed} />
    </>
  );
  return (
    <Disclosure className={line.tone} summary={summary}>
      <p className="muted">{rule?.says ?? "This rule is no longer in the reference."}</p>
      {line.modifiers?.map((term) => (
        <p className="row spread" key={`${term.source}${term.amount}`}>
          {signed(term.amount)} {term.source} <BasisTag basis={term.basis} />
        </p>
      ))}
      {controlsFor?.(line)}
    </Disclosure>
  );
}

/** The working line by line. Each line opens to the rule behind it. */
export function Working({ working, whole = working, controlsFor }: WorkingProps): ReactNode {
  return (
    <ol className="working">
      {working.map((entry, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an opened line should stay open while its numbers change.
        <li key={index}>
          {entry.kind === "note" && <LineItem line={entry} controlsFor={controlsFor} />}
          {entry.kind === "roll" && (
            <div className="answer row">
              <span>{entry.label}</span>
              <RollView roll={entry} working={whole} />
              <span className="tag">{entry.source === "typed" ? "typed" : "rolled"}</span>
            </div>
          )}
          {entry.kind === "choice" && (
            <div className="answer row">
              <span>
                {entry.label}: <b>{entry.picked}</b>
              </span>
              <span className="tag">{entry.source === "typed" ? "chosen" : "suggested"}</span>
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Changes({ changes }: { changes: readonly string[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <ul className="changes" aria-label="Changes">
      {[...new Set(changes)].map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}

const longestHeadline = 100;

export function Outcome({ outcome: [headline, ...details] }: { outcome: readonly string[] }): ReactNode {
  return (
    <div className="outcome">
      <p className={(headline?.length ?? 0) > longestHeadline ? undefined : "headline"}>{headline}</p>
      {details.length > 0 && <p className="details">{details.join("\n")}</p>}
    </div>
  );
}
