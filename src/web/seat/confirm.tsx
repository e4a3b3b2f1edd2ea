import { type ReactNode, useState } from "react";

interface ConfirmProps {
  /** What will happen. */
  readonly warning: string;
  /** The words of the button that goes ahead. */
  readonly yes: string;
  onConfirm(): void;
  onClose(): void;
}

function focus(button: HTMLButtonElement | null): void {
  button?.focus();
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
        <button type="button" ref={focus} onClick={onClose}>
          Never mind
        </button>
        <button type="button" className="danger" onClick={confirm}>
          {yes}
        </button>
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
