import { type ReactNode, useState } from "react";
import { type CostBrief, costBands } from "../../../rulesets/fate/costs.js";
import { OptionList } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { TextInput } from "../../ui/inputs.js";
import { useBrief } from "./use-fate.js";

/** The GM's menu. Their own words go with whichever cost is picked, or stand alone. */
export function CostChoice(props: ChoiceProps): ReactNode {
  const { question, answer } = props;
  const brief = useBrief<CostBrief>(props);
  const [typed, setTyped] = useState("");
  const words = typed.trim();
  const band = costBands.find(({ id }) => id === brief?.owed.band);
  const listed = question.options.filter(({ id }) => id !== "open");
  const options = words ? [{ id: "other", label: "Just these words" }, ...listed] : question.options;
  const pick = (id: string): void => answer(words ? `${id}:${words}` : id);
  return (
    <>
      {brief && band && (
        <p className="notice">
          A miss by {brief.shortfall} suggests <b>{band.weight}</b>.
        </p>
      )}
      <TextInput
        label="In your own words"
        help="Optional. They also name an aspect, boost or consequence picked below."
        value={typed}
        onChange={setTyped}
        onEnter={() => words && pick("other")}
      />
      <OptionList question={{ ...question, options }} answer={pick} />
    </>
  );
}
