import { memo, type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { type Command, dueNext, findCampaignAction, own, turnOf, viewOf } from "../../api/table.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Chips } from "../ui/chips.js";
import { type Table, useCommands, useTable } from "./context.js";

/** Who could take the next turn without anyone losing theirs. */
function dueAt({ ruleset, state }: Table): string[] {
  return dueNext(ruleset, viewOf(ruleset, state)).map(({ id }) => id);
}

function passing({ state: { clock } }: Table, at?: string): Command {
  return { action: "next-turn", at, turn: turnOf(clock), open: clock.turn !== null };
}

const mostLikely = 4;

/** The ways in which a fight is likeliest to go on from the turn under way. */
export function likelyPassings(table: Table): Command[] {
  const takers = table.state.clock.round > 0 ? [undefined, ...dueAt(table).slice(0, mostLikely)] : [];
  return takers.map((at) => passing(table, at));
}

/** Whether a command was the action of the turn under way, which this device can end. */
export function isTurnSpent({ ruleset, state: { clock }, rights }: Table, command?: Command): boolean {
  if (!command || clock.turn === null || command.as !== clock.turn || !rights.plays(clock.turn)) return false;
  return findCampaignAction(ruleset, command.action).move.takesTurn === true;
}

export function NextTurnButton({ look, before }: { look?: "primary"; before?(): void }): ReactNode {
  const table = useTable();
  const { begin } = useCommands();
  const label = !table.rights.isGm ? "End my turn" : table.state.clock.round > 0 ? "Next turn" : "Start turns";
  return <Button look={look} label={label} onClick={() => [before?.(), begin(passing(table))]} />;
}

/** Those of several to whom this device can give the next turn. */
export function claimantsAt(table: Table): string[] {
  const { ruleset, state, rights } = table;
  const due = dueAt(table);
  if (state.clock.round === 0 || due.length < 2) return [];
  if (rights.isGm) return due;
  if (state.clock.turn === null) return due.filter(rights.plays);
  return ruleset.campaign.initiative.turns === "by-choice" ? due : [];
}

/** Ends any turn under way, and gives the next to whoever is tapped. */
export function NextUp({ before, scroll }: { before?(): void; scroll?: boolean }): ReactNode {
  const table = useTable();
  const { begin } = useCommands();
  const claimants = claimantsAt(table);
  if (claimants.length === 0) return null;
  return (
    <Chips label="Who goes next?" scroll={scroll}>
      {claimants.map((id) => (
        <Button
          key={id}
          label={own(table.state.characters, id)?.name ?? id}
          onClick={() => [before?.(), begin(passing(table, id))]}
        />
      ))}
    </Chips>
  );
}

/** Whose turn it is. Tapping a name gives them the turn, and so brings a hidden character into the order. */
export const TurnStrip = memo(function TurnStrip(): ReactNode {
  const table = useTable();
  const { state, rights } = table;
  const { clock, characters } = state;
  const { begin } = useCommands();
  const current = own(characters, clock.turn ?? "");
  const pass = (at: string): Promise<boolean> => begin(passing(table, at));
  const due = dueAt(table);
  const mayGive = (id: string): boolean => rights.isGm || (due.includes(id) && rights.plays(current?.id ?? id));
  const lurking = Object.values(characters).filter(({ id, shown }) => shown === "hidden" && !clock.order.includes(id));
  const strip = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the strip follows the turn.
  useEffect(() => {
    const chip = strip.current?.querySelector<HTMLElement>(current ? "[aria-current]" : ".due");
    // Where the first chip stands, there is room for a focus ring.
    const first = strip.current?.querySelector("button");
    if (chip && first) strip.current?.scrollTo({ left: chip.offsetLeft - first.offsetLeft });
  }, [clock.turn]);
  const lookOf = (id: string): string => {
    if (due.includes(id) && (!current || due.length > 1)) return "chip due";
    return clock.acted.includes(id) || own(characters, id)?.condition !== "active" ? "chip acted" : "chip";
  };
  return (
    <fieldset className="turns row tight">
      <legend>
        {clock.round > 0 ? `Round ${clock.round}: ${current?.name ?? "who goes next?"}` : "Nobody is taking turns"}
      </legend>
      <div className="chips scroll" ref={strip}>
        {clock.order.map((id) => (
          <button
            type="button"
            key={id}
            className={lookOf(id)}
            aria-current={id === clock.turn || undefined}
            aria-disabled={!mayGive(id) || undefined}
            onClick={() => id === clock.turn || !mayGive(id) || pass(id)}
          >
            {own(characters, id)?.name}
          </button>
        ))}
        {clock.round > 0 &&
          lurking.map(({ id, name }) => (
            <button type="button" key={id} className="chip acted" onClick={() => pass(id)}>
              {name} (hidden)
            </button>
          ))}
      </div>
      {rights.plays(current?.id) && <NextTurnButton />}
    </fieldset>
  );
});

/** The GM's buttons to start a fight, or to bring someone into it and end it. */
export function FightButtons(): ReactNode {
  const { clock, characters } = useTable().state;
  const { begin } = useCommands();
  const [, navigate] = useLocation();
  const isAnyoneOut = clock.ranks !== undefined && clock.order.length < Object.keys(characters).length;
  return clock.round > 0 ? (
    <>
      {isAnyoneOut && <LinkButton label="Join fight" href="/do/join-fight" />}
      <Button label="End fight" onClick={() => begin({ action: "end-fight" })} />
    </>
  ) : (
    <>
      <Button
        look="primary"
        label="Start fight"
        disabled={Object.keys(characters).length === 0}
        onClick={async () => (await begin({ action: "start-fight", open: true })) && navigate("/")}
      />
      <LinkButton label="Pick who fights" href="/do/start-fight" />
    </>
  );
}

/** Tells a player, on any page, that the table is waiting for them. */
export function YourTurn(): ReactNode {
  const table = useTable();
  const { clock, characters } = table.state;
  if (table.rights.isGm || clock.round === 0) return null;
  const mine = (clock.turn === null ? dueAt(table) : [clock.turn]).find((id) => table.rights.plays(id));
  return (
    mine && (
      <Link href="/" className="button under-way primary" aria-live="polite">
        <b>{own(characters, mine)?.name}</b>
        <span>{clock.turn === null ? "can go next" : "has the turn"}</span>
      </Link>
    )
  );
}
