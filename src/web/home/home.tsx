import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { games } from "../games.js";
import { savedSeats } from "../seat/seats.js";
import { store } from "../storage.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Disclosure } from "../ui/disclosure.js";
import { useTask } from "../ui/notice.js";
import { Sigil } from "../ui/sigil.js";
import { ImportForm, NewCampaignForm } from "./forms.js";

function Shelf({
  id,
  title,
  links,
}: {
  id: string;
  title: string;
  links: { href: string; label: string }[];
}): ReactNode {
  if (links.length === 0) return null;
  return (
    <section aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <ul className="chips">
        {links.map((link) => (
          <li key={link.href}>
            <LinkButton {...link} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home({ onUpdate }: { onUpdate?(): void }): ReactNode {
  const [, navigate] = useLocation();
  const [names, setNames] = useState<readonly string[]>([]);
  const tables = savedSeats().map(({ table, name = "A new table" }) => ({ href: `/t/${table}`, label: name }));
  const [run, problem] = useTask();
  useEffect(() => {
    document.title = "Leyline";
    void run(() => store.list().then(setNames));
  }, [run]);

  const enter = (opening: Promise<string>): Promise<void> => run(async () => navigate(`/c/${await opening}`));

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
          <Button label="Update" onClick={onUpdate} />
        </p>
      )}
      {problem}
      <Shelf id="tables" title="Your tables" links={tables} />
      <Shelf id="yours" title="Your campaigns" links={names.map((name) => ({ href: `/c/${name}`, label: name }))} />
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
        <LinkButton label="Compare games" href="/compare" />
        <LinkButton label="Sweep the odds" href="/sweep" />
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
