import { type ReactNode, useState } from "react";
import { playerOf, type TableView } from "../../api/table.js";
import { useDraft } from "../storage.js";
import { useTable } from "../table/context.js";
import { Button } from "../ui/buttons.js";
import { Chip, Chips, inWords } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { Card, Page } from "../ui/heading.js";
import { Adder, Select, Toggle } from "../ui/inputs.js";
import { useTask } from "../ui/notice.js";
import { useConfirm } from "./confirm.js";
import { useSeated } from "./context.js";
import { DiscordCard } from "./discord.js";
import { LinkCard, type Pass } from "./link-card.js";
import { PlayersView } from "./sharing.js";

type Person = TableView["people"][number];
type Guest = "player" | "spectator";

function Invitations(): ReactNode {
  const { connection } = useSeated();
  // The server keeps only their hashes, so this device keeps the links.
  const [passes = {}, setPasses] = useDraft<Partial<Record<Guest, Pass>>>(`${useTable().name}/invitations`);
  const [role, setRole] = useState<Guest>("player");
  const [run, problem] = useTask();
  const pass = passes[role];
  const invite = async (): Promise<void> => {
    const made = await connection.call("/invitations", { method: "POST", json: { role } });
    setPasses({ ...passes, [role]: await made.json() });
  };
  const shut = (): Promise<boolean> =>
    connection.call("/invitations", { method: "DELETE" }).then(() => setPasses(undefined));
  return (
    <Card title="Invite people">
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
        <Button
          look={pass ? undefined : "primary"}
          label={pass ? "Replace the link" : "Make an invitation"}
          onClick={() => run(invite)}
        />
        <Button label="Let nobody else in" onClick={() => run(shut)} />
      </div>
    </Card>
  );
}

function Manage({ person }: { person: Person }): ReactNode {
  const { connection, order } = useSeated();
  const [pass, setPass] = useState<Pass>();
  const [run, problem] = useTask();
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
        <Button label="Make a new link" onClick={askToRenew} />
        <Button label={`Make them a ${role}`} onClick={() => order({ type: "edit-seat", seat, role })} />
        <Button look="danger" label="Remove" onClick={askToRemove} />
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
    <Page title="People" layout={isGm ? "wide inviting" : undefined}>
      {isGm && (
        <div className="stack">
          {/* Until somebody has joined, the GM passes it on the way to the invitation. */}
          <Disclosure className="card" summary="What the players see" startsOpen={view.people.length === 1}>
            <PlayersView />
          </Disclosure>
          <Invitations />
          <DiscordCard />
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
    </Page>
  );
}
