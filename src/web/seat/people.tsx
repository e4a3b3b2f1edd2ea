import { type ReactNode, useState } from "react";
import { playerOf, type TableView } from "../../api/table.js";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { PageHeading } from "../ui/heading.js";
import { Adder, Select, Toggle } from "../ui/inputs.js";
import { messageOf, Problem } from "../ui/notice.js";
import { useConfirm } from "./confirm.js";
import { useSeated } from "./context.js";
import { LinkCard, type Pass } from "./link-card.js";
import { PlayersView } from "./players-view.js";

type Person = TableView["people"][number];
type Guest = "player" | "spectator";

/** Asks the server for a link, and shows why if there is none. */
function useCall(): [ReactNode, (work: () => Promise<unknown>) => void] {
  const [problem, setProblem] = useState<string>();
  const run = (work: () => Promise<unknown>): void => {
    setProblem(undefined);
    work().catch((error) => setProblem(messageOf(error)));
  };
  return [problem && <Problem>{problem}</Problem>, run];
}

function Invitations(): ReactNode {
  const { connection } = useSeated();
  // The server keeps only their hashes, so this device keeps the links.
  const [passes = {}, setPasses] = useDraft<Partial<Record<Guest, Pass>>>(`${useTable().name}/invitations`);
  const [role, setRole] = useState<Guest>("player");
  const [problem, run] = useCall();
  const pass = passes[role];
  const invite = async (): Promise<boolean> =>
    setPasses({
      ...passes,
      [role]: await (await connection.call("/invitations", { method: "POST", json: { role } })).json(),
    });
  const shut = (): Promise<boolean> =>
    connection.call("/invitations", { method: "DELETE" }).then(() => setPasses(undefined));
  return (
    <section className="card stack">
      <h2>Invite people</h2>
      <Chips label="As">
        {(["player", "spectator"] as const).map((one) => (
          <Chip key={one} pressed={one === role} onPress={() => setRole(one)}>
            {inWords(one)}s
          </Chip>
        ))}
      </Chips>
      {problem}
      {pass && <LinkCard label="Invitation link" route={`join/${connection.seat.table}`} pass={pass} />}
      <div className="row even">
        <button type="button" className={pass ? undefined : "primary"} onClick={() => run(invite)}>
          {pass ? "Replace the link" : "Make an invitation"}
        </button>
        <button type="button" onClick={() => run(shut)}>
          Let nobody else in
        </button>
      </div>
    </section>
  );
}

function Manage({ person }: { person: Person }): ReactNode {
  const { connection, order } = useSeated();
  const [pass, setPass] = useState<Pass>();
  const [problem, run] = useCall();
  const [confirmation, confirm] = useConfirm();
  const { id: seat, name } = person;
  const role = person.role === "player" ? "spectator" : "player";
  const renew = async (): Promise<void> =>
    setPass(await (await connection.call(`/seats/${seat}/token`, { method: "POST" })).json());
  const askToRenew = (): void =>
    confirm({
      warning: `A new link is for a lost phone. It shuts out the device that ${name} has now.`,
      yes: "Make the link",
      onConfirm: () => run(renew),
    });
  const askToRemove = (): void =>
    confirm({
      warning: `${name} will need an invitation to come back. Their characters stay.`,
      yes: `Remove ${name}`,
      onConfirm: () => order({ type: "remove-seat", seat }),
    });
  return (
    <Disclosure summary={`Manage ${name}`}>
      {problem}
      {pass && <LinkCard label={`New link for ${name}`} route={`seat/${connection.seat.table}`} pass={pass} />}
      <div className="chips">
        <button type="button" onClick={askToRenew}>
          Make a new link
        </button>
        <button type="button" onClick={() => order({ type: "edit-seat", seat, role })}>
          Make them a {role}
        </button>
        <button type="button" className="danger" onClick={askToRemove}>
          Remove
        </button>
      </div>
      {confirmation}
    </Disclosure>
  );
}

function PersonCard({ person }: { person: Person }): ReactNode {
  const { ruleset, state, characters, rights } = useTable();
  const { view, order } = useSeated();
  const { id: seat, name, role, connected, asked } = person;
  const isYou = seat === view.you.id;
  const played = characters.filter(({ id }) => role === "player" && playerOf(ruleset, state, id) === seat);
  const others = characters.flatMap((character) => {
    const player = view.people.find(({ id }) => id === playerOf(ruleset, state, character.id));
    return player === person ? [] : { ...character, name: character.name + (player ? ` (now ${player.name}'s)` : "") };
  });
  return (
    <li className="card stack">
      <h3 className="row spread">
        {name}
        {isYou && " (you)"}
        <span className={connected ? "tag text" : "tag"}>{connected ? "connected" : "away"}</span>
      </h3>
      <p className="muted">{[inWords(role), ...played.map((character) => character.name)].join(" · ")}</p>
      {role === "player" && rights.isGm && (
        <Select
          label={`Give ${name} a character`}
          value=""
          empty="Pick one"
          options={others}
          onChange={(character) => order({ type: "play", character, seat })}
        />
      )}
      {role !== "spectator" && (isYou || rights.isGm) && (
        <Toggle
          label={isYou ? "Wait for my dice" : `Wait for ${name}'s dice`}
          help="In someone else's cast. If this is off, the table rolls at once."
          value={asked}
          onChange={(on) => order({ type: "edit-seat", seat, asked: on })}
        />
      )}
      {isYou && <Adder label="Change your name" onAdd={(typed) => order({ type: "edit-seat", seat, name: typed })} />}
      {rights.isGm && !isYou && <Manage person={person} />}
    </li>
  );
}

export function PeoplePage(): ReactNode {
  const { view } = useSeated();
  const isGm = view.you.role === "gm";
  return (
    <main className={isGm ? "page wide inviting" : "page"}>
      <PageHeading title="People" />
      {isGm && (
        <div className="stack">
          {/* Until somebody has joined, the GM passes it on the way to the invitation. */}
          <Disclosure className="card" summary="What the players see" startsOpen={view.people.length === 1}>
            <PlayersView />
          </Disclosure>
          <Invitations />
        </div>
      )}
      <section className="stack">
        <h2>At the table</h2>
        <ul className="cards">
          {view.people.map((person) => (
            <PersonCard key={person.id} person={person} />
          ))}
        </ul>
      </section>
    </main>
  );
}
