import type { ReactNode } from "react";
import type { Named } from "../../../api/engine.js";
import { type Cortex, type CortexCharacter, changeableOn, cortex } from "../../../rulesets/cortex/index.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { type ChipOption, OptionChips } from "./option-chips.js";
import { isNamed } from "./picks.js";

/** The die that a spell is to enhance or diminish, from those on its target and on the place. */
export function SubjectPicker(props: BuilderProps<Cortex, "spell">): ReactNode {
  const { command } = props;
  const view = useView(cortex);
  const { rights } = useTable();
  const owner = view.character(targetsOf(command)[0] ?? command.as);
  // Anyone may be hurt, though a player does not know how badly one of the GM's is.
  const diceOn = (bearer?: CortexCharacter): (Named & Pick<ChipOption, "rank">)[] => {
    const dice = changeableOn(view, bearer);
    if (!bearer || rights.knows(bearer.id)) return dice;
    return [...(command.purpose === "diminish" ? [{ id: "stress" }] : []), ...dice.filter(({ id }) => id !== "stress")];
  };
  const optionsOn = (bearer?: CortexCharacter): ChipOption[] =>
    diceOn(bearer).map((die) => ({
      name: bearer ? die.id : `${die.id}, on the place`,
      rank: die.rank,
      pressed: isNamed([String(command.name)], die) && Boolean(command.place) === !bearer,
      patch: { name: die.id, place: bearer ? undefined : true },
    }));
  const options = [...(owner ? optionsOn(owner) : []), ...optionsOn()];
  if (options.length === 0)
    return (
      <p className="muted">{`${owner?.name} has nothing to ${command.purpose}${owner && !rights.knows(owner.id) ? " that you know of" : ""}.`}</p>
    );
  return <OptionChips {...props} label={`What to ${command.purpose}`} options={options} />;
}
