import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { newId } from "../../dice/random.js";
import { PageHeading } from "../ui/heading.js";
import { TextInput } from "../ui/inputs.js";
import { messageOf, Problem } from "../ui/notice.js";
import { ask } from "./api.js";
import { savedSeat, saveSeat } from "./seats.js";

/** Where an invitation leads. */
export default function JoinPage({ table, invitation }: { table: string; invitation: string }): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();
  // A second try under the same nonce gets the same seat.
  const [nonce] = useState(newId);

  async function join(): Promise<void> {
    try {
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
      {savedSeat(table) ? (
        <Link className="button primary" href={`/t/${table}`} replace>
          Back to your seat
        </Link>
      ) : (
        <>
          <TextInput
            label="Your name"
            help="What the table calls you. There is no account."
            value={name}
            onChange={setName}
            onEnter={join}
          />
          {problem && <Problem>{problem}</Problem>}
          <button type="button" className="primary" disabled={name.trim() === ""} onClick={join}>
            Join
          </button>
        </>
      )}
    </main>
  );
}
