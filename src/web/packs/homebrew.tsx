import { type ReactNode, useState } from "react";
import { entriesIn, LeylineError, orRefusal, type Pack } from "../../api/engine.js";
import { customPack, listCatalogOf, makePackFile, makeSpellList } from "../../api/files.js";
import { contentsOf, packsOf } from "../../api/table.js";
import { download } from "../files.js";
import { useCommands, useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { TextInput } from "../ui/inputs.js";
import { AddPack } from "./add-pack.js";
import { PackContents } from "./contents.js";
import "./packs.css";

function Downloads({ pack }: { pack: Pack }): ReactNode {
  const { ruleset } = useTable();
  const catalog = listCatalogOf(ruleset);
  return (
    <>
      <Button label="Download the pack" onClick={() => download(`${pack.name}.yaml`, [makePackFile(ruleset, pack)])} />
      {catalog && entriesIn(pack, catalog).length > 0 && (
        <Button
          label="Download its spells as CSV"
          onClick={() => download(`${pack.name}.csv`, [makeSpellList(ruleset, pack)])}
        />
      )}
    </>
  );
}

function Kept({ pack }: { pack: Pack }): ReactNode {
  const { ruleset, rights } = useTable();
  const { begin } = useCommands();

  return (
    <Disclosure summary={pack.name} note={contentsOf(ruleset, pack)}>
      <PackContents pack={pack} />
      <Downloads pack={pack} />
      {rights.isGm && (
        <Button
          look="danger"
          label="Remove the pack"
          onClick={() => begin({ action: "remove-pack", name: pack.name })}
        />
      )}
    </Disclosure>
  );
}

function SaveCustom(): ReactNode {
  const { ruleset, state } = useTable();
  const [name, setName] = useState("House rules");
  const custom = orRefusal(() => customPack(ruleset, state, name));
  const naming = <TextInput label="Name of the new pack" value={name} onChange={setName} />;
  if (custom instanceof LeylineError) {
    return (
      <>
        {custom.field === "name" && naming}
        <p className="muted">{custom.problem}</p>
      </>
    );
  }
  return (
    <>
      {naming}
      <PackContents {...custom} />
      <Downloads pack={custom.pack} />
    </>
  );
}

export default function Homebrew(): ReactNode {
  const { state, rights } = useTable();
  const packs = packsOf(state);
  if (!rights.isGm && packs.length === 0) return null;
  return (
    <section className="card stack homebrew" aria-label="Homebrew">
      <h2>Homebrew</h2>
      {packs.map((pack) => (
        <Kept key={pack.name} pack={pack} />
      ))}
      {rights.isGm && (
        <>
          <AddPack />
          <Disclosure summary="Save this table's custom content as a pack">
            <SaveCustom />
          </Disclosure>
        </>
      )}
    </section>
  );
}
