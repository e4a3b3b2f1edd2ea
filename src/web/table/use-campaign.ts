import { useCallback, useEffect, useRef, useState } from "react";
import type { Entry } from "../../campaign/entry.js";
import type { Campaign } from "../../table/campaign.js";
import { campaigns } from "../library.js";
import { screenOf } from "../screen.js";
import { messageOf } from "../ui/notice.js";
import type { Table } from "./context.js";

async function tableOf(campaign: Campaign): Promise<Table> {
  const { ruleset } = campaign;
  const last: Entry = (await campaign.entries({ last: 1 }).next()).value;
  return { campaign, ruleset, last, screen: await screenOf(ruleset.id), ...(await campaign.summary()) };
}

interface Opened {
  readonly table?: Table;
  readonly problem?: string;
  /** Reads the campaign again after a command, and tells the other tabs to. */
  changed(): Promise<void>;
}

/** Opens a campaign, and keeps it in step with every other tab that has it open. */
export function useCampaign(name: string): Opened {
  const [table, setTable] = useState<Table>();
  const [problem, setProblem] = useState<string>();
  const channel = useRef<BroadcastChannel>(undefined);

  const refresh = useCallback(async () => {
    try {
      const fresh = await tableOf(await campaigns.open(name));
      setTable((shown) => (shown?.last.id === fresh.last.id ? shown : fresh));
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }, [name]);

  useEffect(() => {
    const opened = new BroadcastChannel(`leyline:${name}`);
    channel.current = opened;
    opened.onmessage = refresh;
    // A tab that the browser had frozen may have missed its messages.
    document.addEventListener("visibilitychange", refresh);
    void refresh();
    return () => {
      opened.close();
      channel.current = undefined;
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [name, refresh]);

  const changed = useCallback(() => {
    channel.current?.postMessage("changed");
    return refresh();
  }, [refresh]);

  return { table, problem, changed };
}
