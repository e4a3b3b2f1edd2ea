import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { newId } from "../../api/engine.js";
import type { Seat } from "../../api/table.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Page } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";
import { useTask } from "../ui/notice.js";
import { ask } from "./api.js";
import { nameOf, savedSeat, saveSeat, seatedAs } from "./seats.js";

/** Where an invitation leads. It never replaces a seat that is still good. */
export default function JoinPage({ table, invitation }: { table: string; invitation: string }): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [run, problem] = useTask();
  // A saved seat counts as good until the server says otherwise.
  const [held, setHeld] = useState<Seat | "unchecked" | undefined>(savedSeat(table) && "unchecked");
  useEffect(() => void run(() => seatedAs(table).then(setHeld)), [table, run]);
  // A second try under the same nonce gets the same seat.
  const [nonce] = useState(newId);

  async function join(): Promise<void> {
    // Another tab may have taken a seat since this one was opened.
    const seated = await seatedAs(table);
    if (seated) return setHeld(seated);
    const path = `tables/${encodeURIComponent(table)}/seats`;
    const { token } = await ask<{ token: string }>(path, invitation, { method: "POST", json: { name, nonce } });
    saveSeat({ table, token });
    navigate(`/t/${table}`, { replace: true });
  }

  return (
    <Page title="Join the table">
      {held ? (
        <p>This device is at the table already{held !== "unchecked" && `, as ${nameOf(held)}`}.</p>
      ) : (
        <TextInput
          label="Your name"
          help="What the table calls you. There is no account."
          value={name}
          onChange={setName}
          onEnter={() => run(join)}
        />
      )}
      {problem}
      {held ? (
        <LinkButton look="primary" label="Back to your seat" href={`/t/${table}`} replace />
      ) : (
        <Button look="primary" label="Join" disabled={name.trim() === ""} onClick={() => run(join)} />
      )}
    </Page>
  );
}
