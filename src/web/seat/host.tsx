import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { freeId } from "../../api/table.js";
import { exportPieces } from "../files.js";
import { NewCampaignForm } from "../home/forms.js";
import { deleteCampaign, readLatest, store, writeDraft } from "../storage.js";
import { Disclosure } from "../ui/disclosure.js";
import { PageHeading } from "../ui/heading.js";
import { messageOf, Problem } from "../ui/notice.js";
import { ask, call, Unwelcome } from "./api.js";
import { useConfirm } from "./confirm.js";
import { lastEntryOf } from "./last-entry.js";
import { savedSeat, saveSeat } from "./seats.js";

interface Hosted {
  readonly name: string;
  readonly table?: string;
  readonly moved?: string;
}

interface Opened {
  readonly table: string;
  readonly token: string;
}

const hostKeyName = "@host";

function Row({ name, note, children }: { name: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <span>
        <b>{name}</b>
        {note && <small>{note}</small>}
      </span>
      {children}
    </li>
  );
}

function Hosting({ hostKey, hosted }: Host): ReactNode {
  const [, navigate] = useLocation();
  const [local, setLocal] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [confirmation, confirm] = useConfirm();
  useEffect(() => void store.list().then(setLocal, () => {}), []);

  const share = (json: object): Promise<Opened> =>
    ask("tables", hostKey, { method: "POST", json: { hidden: true, ...json } });
  const recover = async (table: string): Promise<Opened> => ({
    table,
    ...(await ask<Pick<Opened, "token">>(`tables/${table}/gm-token`, hostKey, { method: "POST" })),
  });

  /** A campaign has one home at a time, so this browser's copy goes once the server has it. */
  async function move(name: string): Promise<Opened> {
    const { campaigns } = await import("../library.js");
    const last = await lastEntryOf(name);
    const file = new Blob(await exportPieces(await campaigns.open(name)));
    const campaign = freeId(
      name,
      hosted.map((one) => one.name),
    );
    await ask(`campaigns/${encodeURIComponent(campaign)}`, hostKey, { method: "PUT", file });
    const opened = await share({ campaign });
    if ((await lastEntryOf(name)) !== last) {
      await call(`tables/${opened.table}`, hostKey, { method: "DELETE" });
      throw new Error(`"${name}" changed in another tab, so it stays here. Close that tab, and move it again.`);
    }
    await deleteCampaign(name);
    return opened;
  }

  async function enter(opening: Promise<Opened>): Promise<void> {
    setBusy(true);
    try {
      const { table, token } = await opening;
      saveSeat({ table, token });
      navigate(`/t/${table}/people`);
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
    }
  }

  const action = (words: string, name: string, onClick: () => void): ReactNode => (
    <button type="button" aria-label={`${words}: ${name}`} disabled={busy} onClick={onClick}>
      {words}
    </button>
  );
  const takeOver = (name: string, table: string): void =>
    confirm({
      warning: `The device that runs ${name} now will be shut out${savedSeat(table) ? ", and this one gives up the seat that it has" : ""}.`,
      yes: "Take it over",
      onConfirm: () => enter(recover(table)),
    });
  const current = hosted.filter(({ moved }) => moved === undefined);
  const leftBehind = hosted.flatMap(({ name, moved }) => (moved === undefined ? [] : { name, moved }));
  return (
    <>
      {problem && <Problem>{problem}</Problem>}
      {current.length > 0 && (
        <section className="card stack">
          <h2>On this server</h2>
          <ul className="effects">
            {current.map(({ name, table }) => (
              <Row key={name} name={name}>
                {table === undefined && action("Share", name, () => enter(share({ campaign: name })))}
                {table && savedSeat(table) && (
                  <Link className="button" href={`/t/${table}`}>
                    Open
                  </Link>
                )}
                {table && action("Be its GM here", name, () => takeOver(name, table))}
              </Row>
            ))}
          </ul>
          {confirmation}
        </section>
      )}
      {local.length > 0 && (
        <section className="card stack">
          <h2>In this browser</h2>
          <ul className="effects">
            {local.map((name) => (
              <Row key={name} name={name}>
                {action("Move to a table", name, () => enter(move(name)))}
              </Row>
            ))}
          </ul>
        </section>
      )}
      <section className="card stack">
        <h2>A new table</h2>
        <NewCampaignForm
          label="Open the table"
          onCreate={(campaign, ruleset, sample) => enter(share({ campaign, ruleset, sample, hidden: !sample }))}
        />
      </section>
      {leftBehind.length > 0 && (
        <Disclosure summary="Old copies">
          <p className="muted">
            Each was left here when its campaign moved to a browser, and lacks what was played since.
          </p>
          <ul className="effects">
            {leftBehind.map(({ name, moved }) => (
              <Row
                key={name}
                name={name}
                note={`As it was on ${new Date(moved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`}
              >
                {action("Share the old copy", name, () => enter(share({ campaign: name })))}
              </Row>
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
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    hostWith([given, readLatest(hostKeyName)]).then(
      (found) => (given === undefined ? setHost(found) : navigate("/host", { replace: true })),
      (error) => setProblem(messageOf(error)),
    );
  }, [given, navigate]);
  return (
    <main className="page">
      <PageHeading title="Host a table" />
      {problem && <Problem>{problem}</Problem>}
      {host === undefined && (
        <p>
          Run <code>leyline serve --lan</code> on a computer, and open the host's link that it prints. That link is new
          each time the server starts. Players then join from their phones, with no account.
        </p>
      )}
      {typeof host === "object" && <Hosting {...host} />}
      <Link className="button quiet" href="/">
        Back to all games
      </Link>
    </main>
  );
}
