import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { games } from "../games.js";
import { savedSeats } from "../seat/seats.js";
import { store } from "../storage.js";
import { Disclosure } from "../ui/disclosure.js";
import { messageOf, Problem } from "../ui/notice.js";
import { Sigil } from "../ui/sigil.js";
import { ImportForm, NewCampaignForm } from "./forms.js";

export function Home({ onUpdate }: { onUpdate?(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [names, setNames] = useState<readonly string[]>([]);
  const tables = savedSeats();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    document.title = "Leyline";
    store.list().then(setNames, (error) => setProblem(messageOf(error)));
  }, []);

  async function enter(opening: Promise<string>): Promise<void> {
    setProblem(undefined);
    try {
      navigate(`/c/${await opening}`);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  async function sampleOf(id: string): Promise<string> {
    const name = `${id}-sample`;
    const { createCampaign } = await import("../library.js");
    return createCampaign(name, id, true).catch((error) =>
      error.code === "name-taken" ? name : Promise.reject(error),
    );
  }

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
          <button type="button" onClick={onUpdate}>
            Update
          </button>
        </p>
      )}
      {problem && <Problem>{problem}</Problem>}
      {tables.length > 0 && (
        <section aria-labelledby="tables">
          <h2 id="tables">Your tables</h2>
          <ul className="chips">
            {tables.map(({ table, name }) => (
              <li key={table}>
                <Link className="button" href={`/t/${table}`}>
                  {name ?? "A new table"}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {names.length > 0 && (
        <section aria-labelledby="yours">
          <h2 id="yours">Your campaigns</h2>
          <ul className="chips">
            {names.map((name) => (
              <li key={name}>
                <Link className="button" href={`/c/${name}`}>
                  {name}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section aria-labelledby="games">
        <h2 id="games">Pick a game and cast</h2>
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
        <Link className="button" href="/compare">
          Compare games
        </Link>
        <Link className="button" href="/sweep">
          Sweep the odds
        </Link>
      </div>
      <Disclosure className="card" summary="Start a campaign of your own">
        <NewCampaignForm
          label="Start the campaign"
          onCreate={(...founding) =>
            enter(import("../library.js").then(({ createCampaign }) => createCampaign(...founding)))
          }
        />
      </Disclosure>
      <Disclosure className="card" summary="Import a campaign">
        <ImportForm onEnter={enter} />
      </Disclosure>
      <Link className="button" href="/host">
        Host a shared table
      </Link>
      <footer>
        <small>
          A free, unofficial fan tool. Each game's credits are in its rules. Whatever you do not share stays on this
          device.
        </small>
      </footer>
    </main>
  );
}
