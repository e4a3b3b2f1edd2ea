import { type ReactNode, useState } from "react";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Modal } from "../ui/modal.js";

/** Opens the game's one-screen account of its magic. */
export function PrimerButton({ look }: { look?: "quiet" }): ReactNode {
  const { ruleset, screen } = useTable();
  const [isOpen, setOpen] = useState(false);
  if (!screen.primer) return null;
  return (
    <>
      <Button look={look} label="How magic works" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title={`How magic works in ${ruleset.name}`} onClose={() => setOpen(false)}>
          <ol className="primer">
            {screen.primer.map(({ title, text }) => (
              <li key={title}>
                <b>{title}</b> {text}
              </li>
            ))}
          </ol>
        </Modal>
      )}
    </>
  );
}

/** A game's tips, one at a time, until this device has seen or dismissed them. */
export function Tips(): ReactNode {
  const { ruleset, screen } = useTable();
  const { tips = [] } = screen;
  const [seen = 0, setSeen] = useDraft<number>(`@tips/${ruleset.id}`);
  if (seen >= tips.length) return null;
  return (
    <aside className="notice tip" aria-label="Tip">
      <p aria-live="polite">{tips[seen]}</p>
      <div className="row spread">
        <PrimerButton look="quiet" />
        {seen + 1 < tips.length && <Button look="quiet" label="Next tip" onClick={() => setSeen(seen + 1)} />}
        <Button look="quiet" label="Hide" aria-label="Hide the tips" onClick={() => setSeen(tips.length)} />
      </div>
    </aside>
  );
}
