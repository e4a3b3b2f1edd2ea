import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Campaign } from "../../api/table.js";
import { downloadExport } from "../files.js";
import { backupKey, deleteCampaign, readLatest, useDraft, writeDraft } from "../storage.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Card } from "../ui/heading.js";
import { Toggle } from "../ui/inputs.js";
import { messageOf, Problem, useTask } from "../ui/notice.js";
import type { Table } from "./context.js";

type Local = NonNullable<Table["local"]>;

/** How many entries the log can gain before a backup is offered: a fight or two. */
const mostUnsaved = 50;

/** Whether the browser has agreed not to clear its storage by itself. It is unknown at first. */
function usePersistence(): boolean | undefined {
  const [isPersistent, setPersistent] = useState<boolean>();
  useEffect(() => {
    // Installing is what makes a browser agree, so an installed app asks again. A plain http:// address cannot ask.
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    const answer = isInstalled ? navigator.storage?.persist?.() : navigator.storage?.persisted?.();
    void Promise.resolve(answer ?? false).then(setPersistent, () => setPersistent(false));
  }, []);
  return isPersistent;
}

/** Whether the end of a game session saves a backup, where the browser may clear its storage. */
function useSessionBackups(): [boolean, (isOn: boolean) => void] {
  const [isOn = true, turn] = useDraft<boolean>("session-backups");
  return [isOn, turn];
}

/** Saves the whole campaign as a file, and notes how far its log went. */
async function saveBackup(campaign: Campaign, position: number): Promise<void> {
  await downloadExport(campaign);
  writeDraft(backupKey(campaign.name), position);
}

/** Saves a backup when a game session ends, and offers one after much play, unless the browser's storage is safe. */
export function Backups({ campaign, last }: Local): ReactNode {
  const isAtRisk = usePersistence() === false;
  const [savesSessions] = useSessionBackups();
  const [saved = 0] = useDraft<number>(backupKey(campaign.name));
  const [declined = 0, decline] = useDraft<number>(`${campaign.name}/backup-declined`);
  const [savedUnasked, setSavedUnasked] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const { position } = last;

  function save(): Promise<void> {
    setProblem(undefined);
    return saveBackup(campaign, position).catch((error) => setProblem(messageOf(error)));
  }

  const seen = useRef(position);
  useEffect(() => {
    const hasJustEnded = seen.current !== position && last.command.action === "next-session";
    seen.current = position;
    // Every tab hears that the session has ended, and only the one in use saves it.
    const isLeftToThisTab = (): boolean => document.hasFocus() && readLatest(backupKey(campaign.name)) !== position;
    if (hasJustEnded && isAtRisk && savesSessions && isLeftToThisTab()) {
      void save().then(() => setSavedUnasked(position));
    }
  });

  const isJustSaved = savedUnasked === position && saved === position && declined < position;
  const isDue = isAtRisk && position - Math.max(saved, declined) >= mostUnsaved;
  if (!isJustSaved && !isDue && !problem) return null;
  const close = (): void => {
    decline(position);
    setProblem(undefined);
  };
  return (
    <aside className="backup screen-only" aria-label="Backup">
      {problem && <Problem>{problem}</Problem>}
      <div className="notice row">
        <span role="status">
          {isJustSaved
            ? `This browser may clear the campaign, so a backup went to your downloads: ${campaign.name}.json.`
            : "This browser may clear the campaign, and your latest play has no backup."}
        </span>
        <Button label={isJustSaved ? "Save it again" : "Save a backup"} onClick={save} />
        <Button look="quiet" label={isJustSaved ? "OK" : "Not now"} onClick={close} />
      </div>
    </aside>
  );
}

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
export function CampaignStorage({ campaign, last }: Local): ReactNode {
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
        <Button look="danger" label="Delete it for good" onClick={() => run(remove)} />
      </Disclosure>
    </Card>
  );
}
