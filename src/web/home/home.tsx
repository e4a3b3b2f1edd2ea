import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { campaignTitle, type Entry, slugOf } from "../../api/table.js";
import { games } from "../games.js";
import { savedSeats } from "../seat/seats.js";
import { store } from "../storage.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { Opening, useTask } from "../ui/notice.js";
import { Sigil } from "../ui/sigil.js";
import { ImportForm, NewCampaignForm } from "./forms.js";

interface Shelved {
  readonly href: string;
  readonly title: string;
  readonly note: string;
  /** The game's place in the list of games, where it is known. */
  readonly index?: number;
}

async function campaignsHere(): Promise<Shelved[]> {
  const shelved = async (name: string): Promise<Shelved> => {
    // One that cannot be read is listed all the same, and says why when it is opened.
    const [first] = await firstEntries(name).catch(() => []);
    const index = games.findIndex(({ id }) => id === first?.command.ruleset);
    return { href: `/c/${name}`, title: campaignTitle(name, first?.command), note: games[index]?.name ?? "", index };
  };
  return Promise.all((await store.list()).map(shelved));
}

async function firstEntries(name: string): Promise<readonly Entry[]> {
  const log = await store.open(name);
  return log?.read(1, 1).finally(() => log.close()) ?? [];
}

function Shelf({ campaigns }: { campaigns: readonly Shelved[] }): ReactNode {
  if (campaigns.length === 0) return null;
  return (
    <section aria-labelledby="yours">
      <h2 id="yours">Your campaigns</h2>
      <ul className="games">
        {campaigns.map(({ href, title, note, index }) => (
          <li key={href} data-hue={index && index % 5}>
            <Link className="button" href={href} aria-description={note}>
              <Sigil index={index} />
              <span>
                <strong>{title}</strong>
                <small aria-hidden="true">{note}</small>
              </span>
              <ChevronRight />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home({ onUpdate }: { onUpdate?(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [campaigns, setCampaigns] = useState<readonly Shelved[]>();
  const tables = savedSeats().map(({ table, name = "A new table" }) => ({
    href: `/t/${table}`,
    title: name,
    note: "A shared table",
  }));
  const [run, problem] = useTask();
  useEffect(() => {
    document.title = "Leyline";
    void run(() => campaignsHere().then(setCampaigns)).then(() => setCampaigns((found = []) => found));
  }, [run]);

  const enter = (opening: Promise<string>): Promise<void> => run(async () => navigate(`/c/${await opening}`));

  async function sampleOf(id: string): Promise<string> {
    const name = `${id}-sample`;
    const named = `${games.find((game) => game.id === id)?.name.split(" ")[0]} sample`;
    const { createCampaign } = await import("../library.js");
    return createCampaign(slugOf(named) === name ? named : name, id, true).catch((error) =>
      error.code === "name-taken" ? name : Promise.reject(error),
    );
  }

  // Whatever was drawn before the list would move under a quick finger.
  if (!campaigns) return <Opening />;
  return (
    <main className="home">
      <header>
        <Sigil />
        <h1>Leyline</h1>
        <p>Magic at the table, with exact odds. No account and no signal needed.</p>
      </header>
      {onUpdate && (
        <p className="notice row spread">
          A new version is ready.
          <Button label="Update" onClick={onUpdate} />
        </p>
      )}
      {problem}
      <Shelf campaigns={[...tables, ...campaigns]} />
      <Disclosure className="card founding" summary="Start a campaign of your own">
        <NewCampaignForm
          label="Start the campaign"
          onCreate={(...founding) =>
            enter(import("../library.js").then(({ createCampaign }) => createCampaign(...founding)))
          }
        />
      </Disclosure>
      <section aria-labelledby="games">
        <h2 id="games">Or try a sample</h2>
        <ul className="games">
          {games.map(({ id, name, summary }, index) => (
            <li key={id} data-hue={index % 5}>
              <button type="button" onClick={() => enter(sampleOf(id))}>
                <Sigil index={index} />
                <span>
                  <strong>{name}</strong>
                  <small>{summary}</small>
                </span>
                <ChevronRight />
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div className="row even">
        <LinkButton label="Compare games" href="/compare" />
        <LinkButton label="Sweep the odds" href="/sweep" />
      </div>
      <Disclosure className="card" summary="Import a campaign">
        <ImportForm onEnter={enter} />
      </Disclosure>
      <LinkButton label="Host a shared table" href="/host" />
      <footer>
        <small>
          A free, unofficial fan tool. Each game's credits are in its rules. Whatever you do not share stays on this
          device.
        </small>
      </footer>
    </main>
  );
}
