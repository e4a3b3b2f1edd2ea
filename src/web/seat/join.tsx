import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { newId } from "../../api/engine.js";
import type { Seat } from "../../api/table.js";
import { PageHeading } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";
import { messageOf, Problem } from "../ui/notice.js";
import { ask } from "./api.js";
import { nameOf, savedSeat, saveSeat, seatedAs } from "./seats.js";

/** Where an invitation leads. It never replaces a seat that is still good. */
export default function JoinPage({ table, invitation }: { table: string; invitation: string }): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();
  // A saved seat counts as good until the server says otherwise.
  const [held, setHeld] = useState<Seat | "unchecked" | undefined>(savedSeat(table) && "unchecked");
  useEffect(() => void seatedAs(table).then(setHeld, (error) => setProblem(messageOf(error))), [table]);
  // A second try under the same nonce gets the same seat.
  const [nonce] = useState(newId);

  async function join(): Promise<void> {
    try {
      // Another tab may have taken a seat since this one was opened.
      const seated = await seatedAs(table);
      if (seated) return setHeld(seated);
      const path = `tables/${encodeURIComponent(table)}/seats`;
      const { token } = await ask<{ token: string }>(path, invitation, { method: "POST", json: { name, nonce } });
      saveSeat({ table, token });
      navigate(`/t/${table}`, { replace: true });
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <main className="page">
      <PageHeading title="Join the table" />
      {held ? (
        <p>This device is at the table already{held !== "unchecked" && `, as ${nameOf(held)}`}.</p>
      ) : (
        <TextInput
          label="Your name"
          help="What the table calls you. There is no account."
          value={name}
          onChange={setName}
          onEnter={join}
        />
      )}
      {problem && <Problem>{problem}</Problem>}
      {held ? (
        <Link className="button primary" href={`/t/${table}`} replace>
          Back to your seat
        </Link>
      ) : (
        <button type="button" className="primary" disabled={name.trim() === ""} onClick={join}>
          Join
        </button>
      )}
    </main>
  );
}
