import type { ReactNode } from "react";
import { CortexDie } from "./die.js";
import type { Rehearsal } from "./table.js";

function drawn(label: string, dice: readonly string[], key?: string): ReactNode {
  return (
    <fieldset key={key} className="dice" aria-label={label}>
      {dice.map((die, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice have no identity but their place.
        <CortexDie key={index} die={die} />
      ))}
    </fieldset>
  );
}

/** The dice to pick up, and those that they are rolled against. */
export function PoolTray({ rehearsal, caption }: { rehearsal: Rehearsal; caption: string }): ReactNode {
  const { pool, opposition, isGuessed } = rehearsal;
  return (
    <div className="cortex-tray">
      <div>
        {pool ? drawn("Pool", pool.dice) : <span className="muted">No pool yet</span>}
        {opposition.length > 0 && <span className="muted">vs</span>}
        <div className="cortex-against">{opposition.map(({ id, label, dice }) => drawn(label, dice, id))}</div>
      </div>
      <small>{isGuessed && opposition.length > 0 ? `${caption}, against a guess` : caption}</small>
    </div>
  );
}
