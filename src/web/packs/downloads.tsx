import type { ReactNode } from "react";
import { entriesIn, type Pack } from "../../api/engine.js";
import { listCatalogOf, makePackFile, makeSpellList } from "../../api/files.js";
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
