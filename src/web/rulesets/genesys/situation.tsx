import type { ReactNode } from "react";
import { findCampaignAction } from "../../../campaign/moves/index.js";
import { dieNames } from "../../../rulesets/genesys/dice/faces.js";
import { symbolNames } from "../../../rulesets/genesys/dice/symbols.js";
import { situationFields } from "../../../rulesets/genesys/mechanics/check.js";
import { useTable } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Die } from "./die.js";
import type { InputProps } from "./inputs.js";
import { Inputs } from "./inputs.js";
import { SymbolCount } from "./symbol.js";

export const situationKeys = Object.keys(situationFields);

/** What the table does to this one check, and a key to the art. Both are folded away. */
export function Situation({ also = [], ...props }: InputProps & { also?: readonly string[] }): ReactNode {
  const { ruleset, rights } = useTable();
  const { fields } = findCampaignAction(ruleset, props.command.action);
  const keys = [...also, ...situationKeys].filter((key) => rights.isGm || key !== "gmStoryPoint");
  const given = keys.filter((key) => props.command[key]).map((key) => fields[key]?.label);
  const summary = (
    <span>
      Situation <small>{given.join(", ") || "Boosts, setbacks, upgrades and story points"}</small>
    </span>
  );
  return (
    <div>
      <Disclosure summary={summary}>
        <Inputs {...props} keys={keys} />
      </Disclosure>
      <Disclosure summary="Key to the dice">
        <ul className="genesys-key">
          {dieNames.map((die) => (
            <li key={die}>
              <Die die={die} /> {inWords(die)}
            </li>
          ))}
          {symbolNames.map((symbol) => (
            <li key={symbol}>
              <SymbolCount symbol={symbol} amount={1} named />
            </li>
          ))}
        </ul>
      </Disclosure>
    </div>
  );
}
