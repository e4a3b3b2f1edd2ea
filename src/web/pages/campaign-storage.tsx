import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { downloadExport } from "../files.js";
import { deleteCampaign } from "../storage.js";
import { saveBackup, usePersistence, useSessionBackups } from "../table/backup.js";
import type { Table } from "../table/context.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Card } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { useTask } from "../ui/notice.js";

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
  const [run, problem] = useTask();
  const remove = (): Promise<void> => deleteCampaign(campaign.name).then(() => navigate("~/"));
  return (
    <Card title="This campaign">
      <p>It is kept in this browser, {isPersistent ? "which has agreed not to clear it by itself." : riskHere()}</p>
      {!isPersistent && (
        <Toggle label="Save a backup file when a game session ends" value={savesSessions} onChange={setSavesSessions} />
      )}
      {problem}
      <Button label="Export the campaign" onClick={() => run(() => saveBackup(campaign, last.position))} />
      <Button
        look="quiet"
        label="Export it without its log"
        onClick={() => run(() => downloadExport(campaign, true))}
      />
      <LinkButton label="Share it at a table" href="~/host" />
      <Disclosure summary="Delete it">
        <p>This cannot be undone. An export can be imported again from the first screen.</p>
        <Button look="danger" label={`Delete ${campaign.name} for good`} onClick={() => run(remove)} />
      </Disclosure>
    </Card>
  );
}
