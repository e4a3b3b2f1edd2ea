import { type ReactNode, useState } from "react";
import { Button } from "../ui/buttons.js";
import { focus } from "../ui/heading.js";

interface ConfirmProps {
  /** What will happen. */
  readonly warning: string;
  /** The words of the button that goes ahead. */
  readonly yes: string;
  onConfirm(): void;
  onClose(): void;
}

/** A second look at something that costs somebody their seat, link or character. */
function Confirm({ warning, yes, onConfirm, onClose }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <fieldset className="notice confirm" aria-label={warning}>
      <p>{warning}</p>
      <div className="row even">
        <Button label="Never mind" ref={focus} onClick={onClose} />
        <Button look="danger" label={yes} onClick={confirm} />
      </div>
    </fieldset>
  );
}

type Warning = Omit<ConfirmProps, "onClose">;

/** Gives the question that is open, to be shown, and the way to ask one. */
export function useConfirm(): [ReactNode, (warning: Warning) => void] {
  const [asked, ask] = useState<Warning>();
  return [asked && <Confirm {...asked} onClose={() => ask(undefined)} />, ask];
}
