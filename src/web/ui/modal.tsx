import { type ReactNode, useId } from "react";
import { createPortal } from "react-dom";
import { Button } from "./buttons.js";

function open(dialog: HTMLDialogElement | null): void {
  if (!dialog?.open) dialog?.showModal();
}

interface ModalProps {
  readonly title: string;
  readonly closing?: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A dialog that is open for as long as it is drawn. It goes in the root, out of reach of its opener's styles. */
export function Modal({ title, closing = "Close", children, onClose }: ModalProps): ReactNode {
  const id = useId();
  return createPortal(
    <dialog ref={open} aria-labelledby={id} onClose={(event) => event.target === event.currentTarget && onClose()}>
      <h3 id={id} tabIndex={-1}>
        {title}
      </h3>
      <div className="body stack">{children}</div>
      <Button label={closing} onClick={onClose} />
    </dialog>,
    document.getElementById("app") as HTMLElement,
  );
}
