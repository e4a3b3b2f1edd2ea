import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { campaignTitle, freeId } from "../../api/table.js";
import { exportPieces } from "../files.js";
import { NewCampaignForm } from "../home/forms.js";
import { deleteCampaign, lastEntryOf, readLatest, store, writeDraft } from "../storage.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Card, ListRow, Page } from "../ui/heading.js";
import { useTask } from "../ui/notice.js";
import { ask, call, Unwelcome } from "./api.js";
import { useConfirm } from "./confirm.js";
import { dateAndTime, type SavedSeat, savedSeat, saveSeat } from "./seats.js";

interface Hosted {
  readonly name: string;
  readonly table?: string;
  readonly moved?: string;
}

const hostKeyName = "@host";

function Hosting({ hostKey, hosted }: Host): ReactNode {
  const [, navigate] = useLocation();
  const [local, setLocal] = useState<readonly string[]>([]);
  const [run, problem, busy] = useTask();
  const [confirmation, confirm] = useConfirm();
  useEffect(() => void store.list().then(setLocal, () => {}), []);

  const share = (json: object): Promise<SavedSeat> =>
    ask("tables", hostKey, { method: "POST", json: { hidden: true, ...json } });
  const recover = async (table: string): Promise<SavedSeat> => {
    const { token } = await ask<{ token: string }>(`tables/${table}/gm-token`, hostKey, { method: "POST" });
    return { table, token };
  };

  /** A campaign has one home at a time, so this browser's copy goes once the server has it. */
  async function move(name: string): Promise<SavedSeat> {
    const { campaigns } = await import("../library.js");
    const last = await lastEntryOf(name);
    const file = new Blob(await exportPieces(await campaigns.open(name)));
    const taken = hosted.map((one) => one.name);
    const campaign = freeId(name, taken);
    await ask(`campaigns/${encodeURIComponent(campaign)}`, hostKey, { method: "PUT", file });
    const opened = await share({ campaign });
    if ((await lastEntryOf(name)) !== last) {
      await call(`tables/${opened.table}`, hostKey, { method: "DELETE" });
      throw new Error(`"${name}" changed in another tab, so it stays here. Close that tab, and move it again.`);
    }
    await deleteCampaign(name);
    return opened;
  }

  const enter = (opening: Promise<SavedSeat>): Promise<void> =>
    run(async () => {
      const { table, token } = await opening;
      saveSeat({ table, token });
      navigate(`/t/${table}/people`);
    });

  const action = (words: string, name: string, onClick: () => void): ReactNode => (
    <Button label={words} aria-label={`${words}: ${campaignTitle(name)}`} disabled={busy} onClick={onClick} />
  );
  const takeOver = (name: string, table: string): void =>
    confirm({
      warning: `The device that runs ${campaignTitle(name)} now will be shut out, with any Discord channel${savedSeat(table) ? ", and this one gives up the seat that it has" : ""}.`,
      yes: "Take it over",
      onConfirm: () => enter(recover(table)),
    });
  const current = hosted.filter(({ moved }) => moved === undefined);
  const leftBehind = hosted.flatMap(({ name, moved }) => (moved === undefined ? [] : { name, moved }));
  return (
    <>
      {problem}
      {current.length > 0 && (
        <Card title="On this server">
          <ul className="effects">
            {current.map(({ name, table }) => (
              <ListRow key={name} title={campaignTitle(name)}>
                {table === undefined && action("Share", name, () => enter(share({ campaign: name })))}
                {table && savedSeat(table) && <LinkButton label="Open" href={`/t/${table}`} />}
                {table && action("Be its GM here", name, () => takeOver(name, table))}
              </ListRow>
            ))}
          </ul>
          {confirmation}
        </Card>
      )}
      {local.length > 0 && (
        <Card title="In this browser">
          <ul className="effects">
            {local.map((name) => (
              <ListRow key={name} title={campaignTitle(name)}>
                {action("Move to a table", name, () => enter(move(name)))}
              </ListRow>
            ))}
          </ul>
        </Card>
      )}
      <Card title="A new table">
        <NewCampaignForm
          label="Open the table"
          onCreate={(campaign, ruleset, sample) => enter(share({ campaign, ruleset, sample, hidden: !sample }))}
        />
      </Card>
      {leftBehind.length > 0 && (
        <Disclosure summary="Old copies">
          <p className="muted">
            Each was left here when its campaign moved to a browser, and lacks what was played since.
          </p>
          <ul className="effects">
            {leftBehind.map(({ name, moved }) => (
              <ListRow key={name} title={campaignTitle(name)} note={`As it was on ${dateAndTime(moved)}`}>
                {action("Share the old copy", name, () => enter(share({ campaign: name })))}
              </ListRow>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  );
}

interface Host {
  readonly hostKey: string;
  readonly hosted: readonly Hosted[];
}

/** Tries the keys in turn and keeps the first that is good, so that an old link does not replace a good key. */
async function hostWith(keys: readonly (string | undefined)[]): Promise<Host | undefined> {
  for (const hostKey of new Set(keys.flatMap((key) => key ?? []))) {
    try {
      const { campaigns } = await ask<{ campaigns: Hosted[] }>("host", hostKey);
      writeDraft(hostKeyName, hostKey);
      return { hostKey, hosted: campaigns };
    } catch (error) {
      if (!(error instanceof Unwelcome)) throw error;
    }
  }
  return undefined;
}

/** Where the server's start-up link leads. `given` is the host's key that it carries. */
export default function HostPage({ given }: { given?: string }): ReactNode {
  const [, navigate] = useLocation();
  const [host, setHost] = useState<Host | "checking" | undefined>("checking");
  const [run, problem] = useTask();
  useEffect(() => {
    void run(async () => {
      const found = await hostWith([given, readLatest(hostKeyName)]);
      if (given === undefined) setHost(found);
      else navigate("/host", { replace: true });
    });
  }, [given, navigate, run]);
  return (
    <Page title="Host a table">
      {problem}
      {host === undefined && (
        <p>
          Run <code>leyline serve --lan</code> on a computer, and open the host's link that it prints. That link is new
          each time the server starts. Players then join from their phones, with no account.
        </p>
      )}
      {typeof host === "object" && <Hosting {...host} />}
      <LinkButton look="quiet" label="Back to all games" href="/" />
    </Page>
  );
}
