import type { ReactNode } from "react";
import { PrimerButton } from "../play/teaching.js";
import { AddCharacter } from "../sheet/add-character.js";
import { Page } from "../ui/heading.js";

/** Takes the place of the Cast page until there is somebody to act. */
export function EmptyPage(): ReactNode {
  return (
    <Page title="Nobody is here yet">
      <p>
        Add a magician to cast with, and someone to cast at. A stat block is ready to play, and can be edited later.
      </p>
      <AddCharacter />
      <PrimerButton look="quiet" />
    </Page>
  );
}
