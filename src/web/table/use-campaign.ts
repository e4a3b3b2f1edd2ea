import { useCallback, useEffect, useRef, useState } from "react";
import type { Entry } from "../../campaign/entry.js";
import type { Campaign } from "../../table/campaign.js";
import { campaigns } from "../library.js";
import { screenOf } from "../screen.js";
import { messageOf } from "../ui/notice.js";
import { allRights, type Table } from "./context.js";

export type LocalTable = Table & Required<Pick<Table, "local">>;

async function tableOf(campaign: Campaign): Promise<LocalTable> {
  const { name, ruleset } = campaign;
  const last: Entry = (await campaign.entries({ last: 1 }).next()).value;
  const screen = await screenOf(ruleset.id);
  return { name, ruleset, screen, rights: allRights, local: { campaign, last }, ...(await campaign.summary()) };
}

interface Opened {
  readonly table?: LocalTable;
  readonly problem?: string;
  /** Reads the campaign again after a command, and tells the other tabs to. */
  changed(): Promise<void>;
}

/** Opens a campaign, and keeps it in step with every other tab that has it open. */
export function useCampaign(name: string): Opened {
  const [table, setTable] = useState<LocalTable>();
  const [problem, setProblem] = useState<string>();
  const channel = useRef<BroadcastChannel>(undefined);

  const refresh = useCallback(async () => {
    try {
      const fresh = await tableOf(await campaigns.open(name));
      setTable((shown) => (shown?.local.last.id === fresh.local.last.id ? shown : fresh));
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
