import { type ReactNode, useState } from "react";
import { LeylineError, orRefusal, type Pack } from "../../api/engine.js";
import { customPack } from "../../api/files.js";
import { contentsOf, packsOf } from "../../api/table.js";
import { useCommands, useTable } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";
import { TextInput } from "../ui/inputs.js";
import { AddPack } from "./add-pack.js";
import { PackContents } from "./contents.js";
import { Downloads } from "./downloads.js";
import "./packs.css";

function Kept({ pack }: { pack: Pack }): ReactNode {
  const { ruleset, rights } = useTable();
  const { begin } = useCommands();
  const summary = (
    <span>
      {pack.name} <small>{contentsOf(ruleset, pack)}</small>
    </span>
  );
  return (
    <Disclosure summary={summary}>
      <PackContents pack={pack} />
      <Downloads pack={pack} />
      {rights.isGm && (
        <button type="button" className="danger" onClick={() => begin({ action: "remove-pack", name: pack.name })}>
          Remove the pack
        </button>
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
