import { type ReactNode, useState } from "react";
import { Button } from "../ui/buttons.js";
import { focus } from "../ui/heading.js";

interface Warning {
  /** What will happen. */
  readonly warning: string;
  /** The words of the button that goes ahead. */
  readonly yes: string;
  onConfirm(): void;
}

/** A second look at what costs somebody their seat, link or character. Gives the open question, and the way to ask. */
export function useConfirm(): [ReactNode, (warning: Warning) => void] {
  const [asked, ask] = useState<Warning>();
  const confirm = (): void => {
    ask(undefined);
    asked?.onConfirm();
  };
  const question = asked && (
    <fieldset className="notice confirm" aria-label={asked.warning}>
      <p>{asked.warning}</p>
      <div className="row even">
        <Button label="Never mind" ref={focus} onClick={() => ask(undefined)} />
        <Button look="danger" label={asked.yes} onClick={confirm} />
      </div>
    </fieldset>
  );
  return [question, ask];
}
