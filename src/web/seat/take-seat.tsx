import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useLocation } from "wouter";
import type { Seat } from "../../api/table.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Page } from "../ui/heading.js";
import { Opening, useTask } from "../ui/notice.js";
import { holderOf, isSaved, nameOf, type SavedSeat, savedSeat, saveSeat, seatedAs } from "./seats.js";

/** Where a seat's link leads. It replaces this device's seat only if it is good, and a good one only after asking. */
export function TakeSeat({ table, token }: SavedSeat): ReactNode {
  const [, navigate] = useLocation();
  const [rivals, setRivals] = useState<{ readonly held: Seat; readonly offered: Seat }>();
  const [run, problem] = useTask();
  const take = useCallback(() => {
    if (!isSaved({ table, token })) saveSeat({ table, token });
    navigate(`/t/${table}`, { replace: true });
  }, [table, token, navigate]);

  useEffect(() => {
    let isShown = true;
    async function weigh(): Promise<void> {
      if (!savedSeat(table) || isSaved({ table, token })) return take();
      const [held, offered] = await Promise.all([seatedAs(table), holderOf({ table, token })]);
      if (!isShown) return;
      if (held && held.id !== offered.id) setRivals({ held, offered });
      else take();
    }
    void run(weigh);
    return () => {
      isShown = false;
    };
  }, [table, token, take, run]);

  if (!rivals && !problem) return <Opening />;
  return (
    <Page title={rivals ? `This link is for ${nameOf(rivals.offered)}` : "This link cannot be used"}>
      {problem}
      {rivals && (
        <p>
          This device is at the table as {nameOf(rivals.held)}, and it can hold one seat. To come back after a switch,
          you will need {rivals.held.role === "gm" ? "the host's link" : "a new link from the GM"}.
        </p>
      )}
      <LinkButton look="primary" label="Back to your seat" href={`/t/${table}`} replace />
      {rivals && <Button look="danger" label={`Switch to ${nameOf(rivals.offered)}`} onClick={take} />}
    </Page>
  );
}
