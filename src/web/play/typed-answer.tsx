import { Check } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { TextInput } from "../ui/inputs.js";

type TypedProps = Pick<ComponentProps<typeof TextInput>, "label" | "help" | "value" | "onChange"> & {
  answer(text: string): void;
};

/** A box for an answer. Its text stays, in case the answer is refused or cannot be saved. */
export function TypedAnswer({ answer, ...box }: TypedProps): ReactNode {
  const text = box.value.trim();
  const give = (): void => void (text !== "" && answer(text));
  return (
    <TextInput {...box} onEnter={give}>
      <button type="button" className="icon" aria-label={`Confirm: ${box.label}`} onClick={give}>
        <Check />
      </button>
    </TextInput>
  );
}
