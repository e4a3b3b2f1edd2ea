import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { LeylineError } from "../../api/engine.js";
import { freeId } from "../../api/table.js";
import { download } from "../files.js";
import { importCampaign } from "../library.js";
import { deleteCampaign, lastEntryOf, store } from "../storage.js";
import { Button } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Card } from "../ui/heading.js";
import { messageOf, useTask } from "../ui/notice.js";
import { useSeated } from "./context.js";
import { forgetSeat } from "./seats.js";

const mostTries = 3;

/** Where a shared campaign is kept, and the ways to take it away. */
export function TableSettings(): ReactNode {
  const { view, connection } = useSeated();
  const [, navigate] = useLocation();
  const [run, problem, busy] = useTask();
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

  async function leave(): Promise<void> {
    await connection.send({ type: "remove-seat", seat: view.you.id });
    forgetSeat(connection.seat);
    navigate("~/", { replace: true });
  }

  return (
    <Card title="This table">
      <p>
        Its server keeps the campaign.{" "}
        {isGm ? "Your export holds every secret." : "Your export holds what the players know."}
      </p>
      {problem}
      <Button label="Export the campaign" onClick={() => run(save)} />
      <Disclosure summary={isGm ? "Stop sharing it" : "Leave it"}>
        <p>
          {isGm
            ? "The campaign moves to this browser, and everyone's links stop working. Casts that are under way are dropped."
            : "You will need a new invitation to come back. Your characters stay."}
        </p>
        <Button
          look="danger"
          label={isGm ? "Close the table and move it here" : "Leave the table"}
          disabled={busy}
          onClick={() => run(isGm ? moveHere : leave)}
        />
      </Disclosure>
    </Card>
  );
}
