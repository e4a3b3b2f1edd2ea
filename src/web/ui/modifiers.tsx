import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { capitalized, signed } from "../../api/engine.js";
import { IconButton } from "./buttons.js";
import { Chip, Chips } from "./chips.js";
import { Select } from "./inputs.js";
import type { ControlProps } from "./picks.js";

const amounts = [-4, -3, -2, -1, 1, 2, 3, 4];

/** Makes modifiers, each written "ON:AMOUNT:SOURCE", from what they change and by how much. */
export function Modifiers({
  field,
  value,
  onChange,
  on,
}: ControlProps & { on: Readonly<Record<string, string>> }): ReactNode {
  const options = Object.entries(on).map(([id, what]) => ({ id, name: capitalized(what) }));
  const [picked, pick] = useState(options[0]?.id ?? "");
  const given = [value ?? []].flat().map(String);
  const wordsFor = (modifier: string): string => {
    const [id = "", amount] = modifier.split(":");
    return `${signed(Number(amount))} to ${on[id] ?? id}`;
  };
  return (
    <fieldset className="group">
      <legend>{field.label}s</legend>
      {given.map((one, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: equal items may repeat, so their place is their identity.
        <div className="entry" key={index}>
          <span>{wordsFor(one)}</span>
          <IconButton
            icon={X}
            look="quiet"
            label={`Remove ${wordsFor(one)}`}
            onClick={() => onChange(given.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Select label="What changes" value={picked} options={options} onChange={pick} />
      <Chips label="By how much">
        {amounts.map((amount) => (
          <Chip key={amount} onPress={() => onChange([...given, `${picked}:${amount}:GM's call`])}>
            {signed(amount)}
          </Chip>
        ))}
      </Chips>
    </fieldset>
  );
}
