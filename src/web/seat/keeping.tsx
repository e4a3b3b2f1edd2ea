import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { freeId } from "../../campaign/ids.js";
import { download } from "../files.js";
import { importCampaign } from "../library.js";
import { store } from "../storage.js";
import { Disclosure } from "../ui/disclosure.js";
import { messageOf, Problem } from "../ui/notice.js";
import { useSeated } from "./context.js";
import { forgetSeat } from "./seats.js";

/** Where a shared campaign is kept, and the ways to take it away. */
export function TableKeeping(): ReactNode {
  const { id, sight, connection } = useSeated();
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string>();
  const fail = (error: unknown): void => setProblem(messageOf(error));
  const isGm = sight.you.role === "gm";
  const save = async (): Promise<void> =>
    download(`${sight.name}.json`, [await (await connection.call("/export")).text()]);

  async function moveHere(): Promise<void> {
    const file = new File([await (await connection.call("/export")).blob()], `${sight.name}.json`);
    const name = await importCampaign(freeId(sight.name, await store.list()), file);
    await connection.call("", { method: "DELETE" });
    forgetSeat(id);
    navigate(`~/c/${name}`, { replace: true });
  }

  async function leave(): Promise<void> {
    await connection.send({ type: "remove-seat", seat: sight.you.id });
    forgetSeat(id);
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
        <button type="button" className="danger" onClick={() => (isGm ? moveHere() : leave()).catch(fail)}>
          {isGm ? "Close the table and move it here" : "Leave the table"}
        </button>
      </Disclosure>
    </section>
  );
}
