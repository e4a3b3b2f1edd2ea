import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { LeylineError } from "../../api/engine.js";
import { freeId } from "../../api/table.js";
import { download } from "../files.js";
import { importCampaign } from "../library.js";
import { deleteCampaign, store } from "../storage.js";
import { Disclosure } from "../ui/disclosure.js";
import { messageOf, Problem } from "../ui/notice.js";
import { useSeated } from "./context.js";
import { lastEntryOf } from "./last-entry.js";
import { forgetSeat } from "./seats.js";

const mostTries = 3;

/** Where a shared campaign is kept, and the ways to take it away. */
export function TableSettings(): ReactNode {
  const { view, connection } = useSeated();
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const fail = (error: unknown): void => setProblem(messageOf(error));
  const isGm = view.you.role === "gm";
  const save = async (): Promise<void> =>
    download(`${view.name}.json`, [await (await connection.call("/export")).text()]);

  /** The table closes only if the copy has everything. Otherwise the copy is made again. */
  async function moveHere(triesLeft = mostTries): Promise<void> {
    const file = new File([await (await connection.call("/export")).blob()], `${view.name}.json`);
    const name = await importCampaign(freeId(view.name, await store.list()), file);
    try {
      await connection.call(`?moved=${encodeURIComponent(await lastEntryOf(name))}`, { method: "DELETE" });
    } catch (error) {
      if (!(error instanceof LeylineError && error.field === "moved")) {
        throw new Error(`${messageOf(error)} This browser has a copy, "${name}", but the table may still be open.`);
      }
      await deleteCampaign(name);
      if (triesLeft > 1) return moveHere(triesLeft - 1);
      throw new Error("People are still playing, so the table was left open. Ask them to pause, and try again.");
    }
    forgetSeat(connection.seat);
    navigate(`~/c/${name}`, { replace: true });
  }

  function depart(): void {
    setBusy(true);
    void (isGm ? moveHere() : leave()).catch(fail).finally(() => setBusy(false));
  }

  async function leave(): Promise<void> {
    await connection.send({ type: "remove-seat", seat: view.you.id });
    forgetSeat(connection.seat);
    navigate("~/", { replace: true });
  }

  return (
    <section className="card stack">
      <h2>This table</h2>
      <p>
        Its server keeps the campaign.{" "}
        {isGm ? "Your export holds every secret." : "Your export holds what the players know."}
      </p>
      {problem && <Problem>{problem}</Problem>}
      <button type="button" onClick={() => save().catch(fail)}>
        Export the campaign
      </button>
      <Disclosure summary={isGm ? "Stop sharing it" : "Leave it"}>
        <p>
          {isGm
            ? "The campaign moves to this browser, and everyone's links stop working. Casts that are under way are dropped."
            : "You will need a new invitation to come back. Your characters stay."}
        </p>
        <button type="button" className="danger" disabled={busy} onClick={depart}>
          {isGm ? "Close the table and move it here" : "Leave the table"}
        </button>
      </Disclosure>
    </section>
  );
}
