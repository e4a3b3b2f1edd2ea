import { Eye, EyeOff, UsersRound } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { Link, Redirect, Route } from "wouter";
import { own } from "../../campaign/events.js";
import { summarize } from "../../campaign/summary.js";
import { newId } from "../../dice/random.js";
import { findNamed } from "../../engine/basics/names.js";
import type { RuleSet } from "../../engine/ruleset.js";
import { rulesets } from "../../rulesets/index.js";
import { tagOf } from "../../table/shared/newcomers.js";
import type { TableView } from "../../table/shared/protocol.js";
import { type Guessed, withGuesses } from "../play/guesses.js";
import { type GameScreen, screenOf } from "../screen.js";
import { useDraft } from "../storage.js";
import { allRights, type Rights, type Table } from "../table/context.js";
import { Frame, Unopened } from "../table/frame.js";
import { BehindDialog, CastsUnderWay, LinkStatus, Unsent } from "./banners.js";
import { Connection, type Link as LinkState } from "./connection.js";
import { SharedContext } from "./context.js";
import { PeoplePage } from "./people.js";
import { PickCharacter } from "./pick-character.js";
import { draftsName, forgetSeat, type SavedSeat, savedSeat } from "./seats.js";
import { useSharedFlow } from "./use-shared-flow.js";

function useTableOf(id: string, { state: told, you }: TableView, screen: GameScreen, blind: boolean): Table {
  const { id: seat, role } = you;
  const name = draftsName(id);
  const [guessed] = useDraft<Guessed>(`${name}/guesses`);
  return useMemo(() => {
    const ruleset = findNamed<RuleSet>("rule set", rulesets, told.ruleset);
    const guest: Rights = {
      isGm: false,
      plays: (character = "") => role === "player" && own(told.characters, character)?.player === seat,
      knows: (character) => own(told.characters, character)?.shown === "open",
    };
    const state = guessed && role !== "gm" ? withGuesses(ruleset, told, guessed) : told;
    const rights = role === "gm" ? allRights : guest;
    return { name, ruleset, screen, state, rights, idTag: tagOf(you, blind, newId()), ...summarize(ruleset, state) };
  }, [name, told, you, seat, role, screen, guessed, blind]);
}

interface SeatedProps {
  readonly id: string;
  readonly connection: Connection;
  readonly link: LinkState;
  readonly view: TableView;
  readonly screen: GameScreen;
}

function Seated({ id, connection, link, view, screen }: SeatedProps): ReactNode {
  const [blind = false, setBlind] = useDraft<boolean>(`${draftsName(id)}/blind`);
  const table = useTableOf(id, view, screen, blind);
  const { isGm, plays } = table.rights;
  const flow = useSharedFlow(table, connection, view, isGm && blind);
  const connected = view.people.filter((person) => person.connected).length;
  const status = <LinkStatus link={link} connection={connection} />;
  const tools = (
    <>
      <Link className="button icon quiet presence" href="/people" aria-label={`People: ${connected} connected`}>
        <UsersRound />
        <span data-status={link.status}>{link.status === "online" ? connected : "!"}</span>
      </Link>
      {isGm && (
        <button
          type="button"
          className="icon quiet"
          aria-label="Act in secret"
          aria-pressed={blind}
          onClick={() => setBlind(!blind)}
        >
          {blind ? <EyeOff /> : <Eye />}
        </button>
      )}
    </>
  );
  const page = (
    <aside className="banners" aria-label="At the table">
      {status}
      {isGm && blind && (
        <p className="notice">You are acting in secret. Players hear nothing, and what you add is hidden.</p>
      )}
      <Unsent flow={flow} />
      <CastsUnderWay casts={view.casts} onOpen={flow.follow} />
    </aside>
  );
  const dialog = (
    <>
      <BehindDialog flow={flow} />
      {status}
    </>
  );
  const isIdle = !isGm && !table.characters.some((character) => plays(character.id));
  return (
    <SharedContext value={{ id, view, connection, order: flow.order }}>
      <Frame table={table} flow={flow} caption={view.name} tools={tools} banners={{ page, dialog }}>
        <Route path="/people" component={PeoplePage} />
        {isIdle && (
          <Route path={/^\/(do\/.*)?$/}>
            {view.you.role === "player" ? <PickCharacter /> : <Redirect to="/table" replace />}
          </Route>
        )}
      </Frame>
    </SharedContext>
  );
}

/** A plain http:// address has no service worker, so what the pages load on demand must come before the signal goes. */
function fetchAhead(): void {
  void Promise.allSettled([import("../advice/suggest-dialog.js"), import("../packs/homebrew.js")]);
}

function Connected({ seat, onReplaced }: { seat: SavedSeat; onReplaced(seat: SavedSeat): void }): ReactNode {
  const [connection] = useState(() => new Connection(seat));
  useEffect(() => connection.open(), [connection]);
  useEffect(fetchAhead, []);
  const link = useSyncExternalStore(connection.subscribe, () => connection.link);
  const { view, shutOut, status } = link;
  const [screen, setScreen] = useState<GameScreen>();
  const ruleset = view?.state.ruleset;
  useEffect(() => void (ruleset && screenOf(ruleset).then(setScreen)), [ruleset]);
  useEffect(() => {
    if (!shutOut) return;
    forgetSeat(seat);
    // Another tab may have opened the link that shut this one out.
    const successor = savedSeat(seat.table);
    if (successor) onReplaced(successor);
  }, [shutOut, seat, onReplaced]);
  if (shutOut) return <Unopened title="You no longer have this seat" problem={shutOut} />;
  if (view && screen) return <Seated id={seat.table} {...{ connection, link, view, screen }} />;
  const problem = !view && status === "offline" ? "Its server cannot be reached. This page keeps trying." : undefined;
  return <Unopened title="This table cannot be opened yet" problem={problem} />;
}

/** A campaign that a server keeps for several people. */
export default function SharedTablePage({ id }: { id: string }): ReactNode {
  const [seat, setSeat] = useState(() => savedSeat(id));
  if (seat) return <Connected key={seat.token} seat={seat} onReplaced={setSeat} />;
  return <Unopened title="This device has no seat here" problem="Ask the GM for a link to the table." />;
}
