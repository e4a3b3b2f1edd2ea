import type { ReactNode } from "react";
import { Link } from "wouter";
import { useTable } from "../table/context.js";
import { inWords } from "../ui/chips.js";
import { LoadSheet } from "./sheet-files.js";

export function AddCharacter(): ReactNode {
  const { kinds } = useTable().ruleset.campaign;
  return (
    <>
      <h2>Add a character</h2>
      <div className="chips">
        {Object.keys(kinds).map((kind) => (
          <Link key={kind} className="button" href={`/new/${kind}`}>
            {inWords(kind)}
          </Link>
        ))}
      </div>
      <LoadSheet />
    </>
  );
}
