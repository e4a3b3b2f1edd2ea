import type { ReactNode } from "react";
import { own } from "../../api/table.js";
import type { BuilderProps } from "../screen.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";

/** A game's builder knows nothing of wards, so this says that the roll is against one. */
export function WardNotice({ command, set }: Pick<BuilderProps, "command" | "set">): ReactNode {
  const { effects } = useTable().state;
  if (command.ward === undefined) return null;
  const ward = String(command.ward);
  return (
    <p className="notice row spread">
      This is aimed at {own(effects, ward)?.name ?? ward}.
      <Button label="Aim elsewhere" onClick={() => set({ ward: undefined })} />
    </p>
  );
}
