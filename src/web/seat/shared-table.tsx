import { Eye, EyeOff, UsersRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, Redirect, Route } from "wouter";
import { AddCharacter } from "../sheet/add-character.js";
import { useDraft } from "../storage.js";
import { useLink } from "../table/connection.js";
import { useTable } from "../table/context.js";
import { Frame, Unopened } from "../table/frame.js";
import { Button, IconButton } from "../ui/buttons.js";
import { inWords } from "../ui/chips.js";
import { Page } from "../ui/heading.js";
import { LinkStatus, Outbox } from "./banners.js";
import { useSeated } from "./context.js";
import { PeoplePage } from "./people.js";
import { draftsName, forgetSeat, type SavedSeat, savedSeat } from "./seats.js";
import { ServerConnection } from "./server-connection.js";
import { isOffered } from "./sharing.js";

/** What a player sees until they have a character. */
function PickCharacter(): ReactNode {
  const { state } = useTable();
  const { view, order } = useSeated();
  const isPlayed = (player?: string): boolean => view.people.some(({ id, role }) => id === player && role === "player");
  const free = Object.values(state.characters).filter((one) => isOffered(one) && !isPlayed(one.player));
  return (
    <Page title={`Welcome, ${view.you.name}`}>
      <p>
        {free.length > 0
          ? "Pick your character."
          : "You are in. The GM can give you a character, or you can add your own."}
      </p>
      {free.map(({ id, name, sheet }) => (
        <Button
          key={id}
          look="primary"
          label={`Play ${name}`}
          detail={inWords(String(sheet.kind))}
          onClick={() => order({ type: "play", character: id, seat: view.you.id })}
        />
      ))}
      <AddCharacter />
    </Page>
  );
}

/** A plain http:// address has no service worker, so what the pages load on demand must come before the signal goes. */
function fetchAhead(): void {
  void Promise.allSettled([import("../advice/suggest-dialog.js"), import("../packs/homebrew.js")]);
}

function Connected({ seat, onReplaced }: { seat: SavedSeat; onReplaced(seat: SavedSeat): void }): ReactNode {
  const [connection] = useState(() => new ServerConnection(seat));
  const [{ view, shutOut, status }, screen] = useLink(connection);
  const name = draftsName(seat.table);
  const [blind = false, setBlind] = useDraft<boolean>(`${name}/blind`);
  useEffect(fetchAhead, []);
  useEffect(() => {
    if (!shutOut) return;
    forgetSeat(seat);
    // Another tab may have opened the link that shut this one out.
    const successor = savedSeat(seat.table);
    if (successor) onReplaced(successor);
  }, [shutOut, seat, onReplaced]);
  if (shutOut) return <Unopened title="You no longer have this seat" problem={shutOut} />;
  if (!view || !screen) {
    const problem = !view && status === "offline" ? "Its server cannot be reached. This page keeps trying." : undefined;
    return <Unopened title="This table cannot be opened yet" problem={problem} />;
  }

  const { id, role } = view.you;
  const isGm = role === "gm";
  const connected = view.people.filter((person) => person.connected).length;
  const tools = (
    <>
      <Link className="button icon quiet presence" href="/people" aria-label={`People: ${connected} connected`}>
        <UsersRound />
        <span data-status={status}>{status === "online" ? connected : "!"}</span>
      </Link>
      {isGm && (
        <IconButton
          icon={blind ? EyeOff : Eye}
          look="quiet"
          label="Act in secret"
          aria-pressed={blind}
          onClick={() => setBlind(!blind)}
        />
      )}
    </>
  );
  const page = (
    <>
      <LinkStatus />
      {isGm && blind && (
        <p className="notice">You are acting in secret. Players hear nothing, and what you add is hidden.</p>
      )}
      <Outbox />
    </>
  );
  const plays = role === "player" && Object.values(view.state.characters).some(({ player }) => player === id);
  return (
    <Frame {...{ name, screen, view, connection, tools }} banners={{ page, dialog: <LinkStatus /> }}>
      <Route path="/people" component={PeoplePage} />
      {!isGm && !plays && (
        <Route path={/^\/(do\/.*)?$/}>{role === "player" ? <PickCharacter /> : <Redirect to="/table" replace />}</Route>
      )}
    </Frame>
  );
}

/** A campaign that a server keeps for several people. */
export default function SharedTablePage({ id }: { id: string }): ReactNode {
  const [seat, setSeat] = useState(() => savedSeat(id));
  if (seat) return <Connected key={seat.token} seat={seat} onReplaced={setSeat} />;
  return <Unopened title="This device has no seat here" problem="Ask the GM for a link to the table." />;
}
