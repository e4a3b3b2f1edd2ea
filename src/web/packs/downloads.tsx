import type { ReactNode } from "react";
import { entriesIn, type Pack } from "../../engine/packs/packs.js";
import { listCatalogOf, makeSpellList } from "../../packs/spell-list.js";
import { makePackFile } from "../../packs/write.js";
import { download } from "../files.js";
import { useTable } from "../table/context.js";

export function Downloads({ pack }: { pack: Pack }): ReactNode {
  const { ruleset } = useTable();
  const catalog = listCatalogOf(ruleset);
  return (
    <>
      <button type="button" onClick={() => download(`${pack.name}.yaml`, [makePackFile(ruleset, pack)])}>
        Download the pack
      </button>
      {catalog && entriesIn(pack, catalog).length > 0 && (
        <button type="button" onClick={() => download(`${pack.name}.csv`, [makeSpellList(ruleset, pack)])}>
          Download its spells as CSV
        </button>
      )}
    </>
  );
}
