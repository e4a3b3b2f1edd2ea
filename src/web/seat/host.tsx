import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { freeId } from "../../campaign/ids.js";
import { exportPieces } from "../files.js";
import { NewCampaignForm } from "../home/forms.js";
import { deleteCampaign, store, useDraft } from "../storage.js";
import { PageHeading } from "../ui/heading.js";
import { messageOf, Problem } from "../ui/notice.js";
import { ask, Unwelcome } from "./api.js";
import { savedSeat, saveSeat } from "./seats.js";

interface Hosted {
  readonly name: string;
  readonly table?: string;
}

interface Opened {
  readonly table: string;
  readonly token: string;
}

function Row({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <span>
        <b>{name}</b>
      </span>
      {children}
    </li>
  );
}

function Hosting({ hostKey, hosted }: { hostKey: string; hosted: readonly Hosted[] }): ReactNode {
  const [, navigate] = useLocation();
  const [local, setLocal] = useState<readonly string[]>([]);
  const [problem, setProblem] = useState<string>();
  useEffect(() => void store.list().then(setLocal, () => {}), []);

  const share = (json: object): Promise<Opened> => ask("tables", hostKey, { method: "POST", json });
  const recover = async (table: string): Promise<Opened> => ({
    table,
    ...(await ask<Pick<Opened, "token">>(`tables/${table}/gm-token`, hostKey, { method: "POST" })),
  });

  /** A campaign has one home at a time, so this browser's copy goes once the server has it. */
  async function move(name: string): Promise<Opened> {
    const { campaigns } = await import("../library.js");
    const file = new Blob(await exportPieces(await campaigns.open(name)));
    const campaign = freeId(
      name,
      hosted.map((one) => one.name),
    );
    await ask(`campaigns/${encodeURIComponent(campaign)}`, hostKey, { method: "PUT", file });
    const opened = await share({ campaign });
    await deleteCampaign(name);
    return opened;
  }

  async function enter(opening: Promise<Opened>): Promise<void> {
    try {
      const { table, token } = await opening;
      saveSeat({ table, token });
      navigate(`/t/${table}/people`);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const action = (words: string, name: string, open: () => Promise<Opened>): ReactNode => (
    <button type="button" aria-label={`${words}: ${name}`} onClick={() => enter(open())}>
      {words}
    </button>
  );
  return (
    <>
      {problem && <Problem>{problem}</Problem>}
      {hosted.length > 0 && (
        <section className="card stack">
          <h2>On this server</h2>
          <ul className="effects">
            {hosted.map(({ name, table }) => (
              <Row key={name} name={name}>
                {table === undefined && action("Share", name, () => share({ campaign: name }))}
                {table && savedSeat(table) && (
                  <Link className="button" href={`/t/${table}`}>
                    Open
                  </Link>
                )}
                {table && action("Be its GM here", name, () => recover(table))}
              </Row>
            ))}
          </ul>
        </section>
      )}
      {local.length > 0 && (
        <section className="card stack">
          <h2>In this browser</h2>
          <ul className="effects">
            {local.map((name) => (
              <Row key={name} name={name}>
                {action("Move to a table", name, () => move(name))}
              </Row>
            ))}
          </ul>
        </section>
      )}
      <section className="card stack">
        <h2>A new table</h2>
        <NewCampaignForm
          label="Open the table"
          onCreate={(campaign, ruleset, sample) => enter(share({ campaign, ruleset, sample }))}
        />
      </section>
    </>
  );
}

/** Where the server's start-up link leads. `given` is the host's key that it carries. */
export default function HostPage({ given }: { given?: string }): ReactNode {
  const [, navigate] = useLocation();
  const [hostKey, setHostKey] = useDraft<string>("@host");
  const [hosted, setHosted] = useState<readonly Hosted[]>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (given === undefined) return;
    setHostKey(given);
    navigate("/host", { replace: true });
  }, [given, setHostKey, navigate]);
  useEffect(() => {
    if (hostKey === undefined || given !== undefined) return;
    ask<{ campaigns: Hosted[] }>("host", hostKey).then(
      ({ campaigns }) => setHosted(campaigns),
      (error) => (error instanceof Unwelcome ? setHostKey(undefined) : setProblem(messageOf(error))),
    );
  }, [hostKey, given, setHostKey]);
  return (
    <main className="page">
      <PageHeading title="Host a table" />
      {problem && <Problem>{problem}</Problem>}
      {hostKey === undefined && given === undefined && (
        <p>
          Run <code>leyline serve --lan</code> on a computer, and open the host's link that it prints. That link is new
          each time the server starts. Players then join from their phones, with no account.
        </p>
      )}
      {hostKey !== undefined && hosted && <Hosting hostKey={hostKey} hosted={hosted} />}
      <Link className="button quiet" href="/">
        Back to all games
      </Link>
    </main>
  );
}
