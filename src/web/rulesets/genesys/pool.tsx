import { type ReactNode, useMemo } from "react";
import type { Command } from "../../../campaign/commands.js";
import { prepareCommand } from "../../../campaign/prospect.js";
import { play, questionOf } from "../../../dice/play.js";
import { unlessRefused } from "../../../engine/basics/errors.js";
import { describeDice, diceBy } from "../../../rulesets/genesys/dice/faces.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { type Table, useTable } from "../../table/context.js";
import { Die } from "./die.js";

/** The dice of a command's check. One that the rules forbid is drawn as the GM could allow it. */
function diceFor({ ruleset, state }: Table, command: Command): readonly string[] | undefined {
  const prepared = unlessRefused(() => prepareCommand(ruleset, state, { ...command, override: true }));
  if (!prepared) return undefined;
  const played = play(prepared.plan.chance, []);
  const question = played.finished ? undefined : questionOf(played.pending);
  return question?.kind === "roll" ? question.dice : [];
}

/** The pool that would be rolled, with anything that the roller should know first. */
export function Pool({ command, forecast }: BuilderProps): ReactNode {
  const table = useTable();
  const dice = useMemo(() => diceFor(table, command), [table, command]);
  const warnings = forecast.working.filter(({ tone }) => tone === "warning");
  const isGuessed = targetsOf(command).some((id) => !table.rights.knows(id));
  const words = dice && describeDice(diceBy((name) => dice.filter((die) => die === name).length));
  return (
    <>
      <div className="genesys-pool" role="img" aria-label={`Pool: ${words ?? "not known yet"}`}>
        {dice?.map((die, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
          <Die key={index} die={die} />
        ))}
        {!dice?.length && <small>{dice ? "No dice" : "The pool is not known yet"}</small>}
      </div>
      {dice && isGuessed && <small className="genesys-guessed">Any dice from the target are your guess.</small>}
      {warnings.map(({ text }) => (
        <p key={text} className="genesys-warning">
          {text}
        </p>
      ))}
    </>
  );
}
