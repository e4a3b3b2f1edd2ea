import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { downloadExport } from "../files.js";
import { deleteCampaign } from "../storage.js";
import { saveBackup, usePersistence, useSessionBackups } from "../table/backup.js";
import type { Table } from "../table/context.js";
import { Disclosure } from "../ui/disclosure.js";
import { Toggle } from "../ui/inputs.js";
import { messageOf, Problem } from "../ui/notice.js";

/** When this browser clears storage that it has not agreed to keep, and what installing would do at this address. */
function riskHere(): string {
  const canInstall = isSecureContext && !matchMedia("(display-mode: standalone)").matches;
  // Every browser on an iPhone or iPad is Safari inside.
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  if (isSafari && !("standalone" in navigator && navigator.standalone)) {
    const installing =
      " An app on the Home Screen or in the Dock is spared, but starts empty: export here, then import there.";
    return `which clears it after seven days of browsing without a visit here.${canInstall ? installing : ""}`;
  }
  const installing = " Installing the app from the browser's menu keeps your campaigns, and usually prevents that.";
  return `which may clear it when space runs low.${canInstall && "onbeforeinstallprompt" in window ? installing : ""}`;
}

/** How safe a campaign is in this browser, and the ways to take it away. */
export function CampaignStorage({ campaign, last }: NonNullable<Table["local"]>): ReactNode {
  const [, navigate] = useLocation();
  const isPersistent = usePersistence();
  const [savesSessions, setSavesSessions] = useSessionBackups();
  const [problem, setProblem] = useState<string>();
  const fail = (error: unknown): void => setProblem(messageOf(error));
  return (
    <section className="card stack">
      <h2>This campaign</h2>
      <p>It is kept in this browser, {isPersistent ? "which has agreed not to clear it by itself." : riskHere()}</p>
      {!isPersistent && (
        <Toggle label="Save a backup file when a game session ends" value={savesSessions} onChange={setSavesSessions} />
      )}
      {problem && <Problem>{problem}</Problem>}
      <button type="button" onClick={() => saveBackup(campaign, last.position).catch(fail)}>
        Export the campaign
      </button>
      <button type="button" className="quiet" onClick={() => downloadExport(campaign, true).catch(fail)}>
        Export it without its log
      </button>
      <Link className="button" href="~/host">
        Share it at a table
      </Link>
      <Disclosure summary="Delete it">
        <p>This cannot be undone. An export can be imported again from the first screen.</p>
        <button
          type="button"
          className="danger"
          onClick={() => deleteCampaign(campaign.name).then(() => navigate("~/"), fail)}
        >
          Delete {campaign.name} for good
        </button>
      </Disclosure>
    </section>
  );
}
