import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Campaign } from "../../api/table.js";
import { downloadExport } from "../files.js";
import { backupKey, readLatest, useDraft, writeDraft } from "../storage.js";
import { Button } from "../ui/buttons.js";
import { messageOf, Problem } from "../ui/notice.js";
import type { Table } from "./context.js";

/** How many entries the log can gain before a backup is offered: a fight or two. */
const mostUnsaved = 50;

/** Whether the browser has agreed not to clear its storage by itself. It is unknown at first. */
export function usePersistence(): boolean | undefined {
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
export function useSessionBackups(): [boolean, (isOn: boolean) => void] {
  const [isOn = true, turn] = useDraft<boolean>("session-backups");
  return [isOn, turn];
}

/** Saves the whole campaign as a file, and notes how far its log went. */
export async function saveBackup(campaign: Campaign, position: number): Promise<void> {
  await downloadExport(campaign);
  writeDraft(backupKey(campaign.name), position);
}

/** Saves a backup when a game session ends, and offers one after much play, unless the browser's storage is safe. */
export function Backups({ campaign, last }: NonNullable<Table["local"]>): ReactNode {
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
