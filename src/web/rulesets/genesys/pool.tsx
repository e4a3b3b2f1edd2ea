import type { ReactNode } from "react";
import { describeDice, diceIn, type Genesys } from "../../../rulesets/genesys/index.js";
import { useForecasts } from "../../play/forecast.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable } from "../../table/context.js";
import { Die } from "./die.js";

/** The campaign actions that roll a pool. */
export type CheckId =
  | "spell"
  | "check"
  | "attack"
  | "shake-off"
  | "see-through"
  | "recover"
  | "medicine"
  | "treat-injury"
  | "assense"
  | "sense-body";

/** The pool that would be rolled, with anything that the roller should know first. */
export function Pool({ command, forecast }: Pick<BuilderProps<Genesys, CheckId>, "command" | "forecast">): ReactNode {
  const table = useTable();
  // One that the rules forbid is drawn as the GM could allow it.
  const { allowed } = useForecasts<Genesys, CheckId>(
    forecast.refusal ? { allowed: { ...command, override: true } } : {},
  );
  const pool = (forecast.refusal ? allowed : forecast)?.setup?.check.pool;
  const dice = pool && diceIn(pool).map(({ name }) => name);
  const warnings = forecast.working.filter(({ tone }) => tone === "warning");
  const isGuessed = targetsOf(command).some((id) => !table.rights.knows(id));
  const words = pool && describeDice(pool);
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
