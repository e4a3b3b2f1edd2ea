import { memo, type ReactNode, useMemo, useRef, useState } from "react";
import { type Character, commonFields, type Fields, fieldsUnder, wardsIn } from "../../api/engine.js";
import {
  type CampaignAction,
  type Command,
  diceKey,
  findCampaignAction,
  packsOf,
  turnOf,
  viewOf,
} from "../../api/table.js";
import { EmptyPage } from "../pages/empty.js";
import { RecentLog } from "../pages/log.js";
import { WardNotice } from "../scenes/ward-notice.js";
import type { BuilderProps } from "../screen.js";
import { CharacterStatus } from "../table/character-card.js";
import { useCommands, useTable } from "../table/context.js";
import { Roster, RosterButton } from "../table/roster.js";
import { claimantsAt, NextUp, TurnStrip } from "../table/turn-strip.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { toggled } from "../ui/chips.js";
import { Disclosure } from "../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../ui/field-control.js";
import { Page, PageHeading } from "../ui/heading.js";
import { useIsWide } from "../ui/use-is-wide.js";
import { Favorites, SaveFavorite } from "./favorites.js";
import { forecastOf } from "./forecast.js";
import { Guesses } from "./guesses.js";
import { Outlook } from "./outlook.js";
import { ActionPicker, ActorPicker, offersFor, Targets } from "./pickers.js";
import { RollBar } from "./roll-bar.js";
import { Tips } from "./teaching.js";
import { Trailing } from "./trailing.js";
import { LikelyActions, useLikeliestAction, useNextTurnsAhead } from "./turn.js";
import {
  aimOf,
  type PartProps,
  passesTurn,
  patched,
  targetsOf,
  useActor,
  useCommand,
  useNewTurnTaker,
} from "./use-command.js";

function PlainControls({ offer, command, actor, set, fields }: PartProps & { fields: Fields }): ReactNode {
  const { ruleset, state } = useTable();
  if (Object.keys(fields).length === 0) return null;
  const view = viewOf(ruleset, state);
  const suggestions = { ...offer.move.suggest?.(view, actor), ward: wardsIn(view).map(({ name }) => name) };
  return <FieldControls fields={fields} values={command} suggestions={suggestions} onChange={set} />;
}

/** The game's own builder where it has one, and a plain form for every input that is left. */
function Form(props: PartProps): ReactNode {
  const { offer, command, actor, forecast, set } = props;
  const { ruleset, screen, state, rights } = useTable();
  const view = viewOf(ruleset, state);
  const builder = screen.builders?.[offer.id];
  const covered = ["as", "at", "favorite", "save", "scene", "switches", ...(builder?.keys ?? [])];
  if (command.ward === undefined && wardsIn(view).length === 0) covered.push("ward");
  if (passesTurn(offer)) covered.push("turn");
  if (!offer.ofRuleSet) covered.push("open");
  // Only the GM can type over these. They are remembered for the times when the command is refused.
  const supplied = useRef(new Set(["override"])).current;
  if (!rights.isGm) {
    for (const key of forecast.supplied ?? []) supplied.add(key);
    covered.push(...[...supplied].filter((key) => !(key in offer.move.fields)));
  }
  const fields = fieldsWhere(
    { ...fieldsUnder(offer.fields, packsOf(state)), ...commonFields(ruleset, offer) },
    (key) => !covered.includes(key),
  );
  // An input that was asked for stays in front once it is given, so that it does not move under the user's finger.
  const asked = useRef(new Set<unknown>()).current;
  if (forecast.refusal?.code === "missing-value") asked.add(forecast.refusal.field);
  const isUpFront = (key: string): boolean => asked.has(key) || (!builder && key in offer.move.fields);
  const hidden = Object.entries(fields).filter(([key]) => !isUpFront(key) && [command[key] ?? []].flat().length > 0);
  return (
    <>
      {builder ? <builder.View {...props} /> : <p className="muted">{offer.summary}</p>}
      {offer.move.at && !builder?.keys.includes("at") && <Targets offer={offer} command={command} set={set} />}
      <PlainControls {...props} fields={fieldsWhere(fields, isUpFront)} />
      {!rights.isGm && <Guesses characters={targetsOf(command)} />}
      <Disclosure summary="More options" note={hidden.map(([, { label }]) => label).join(", ")}>
        {actor && !forecast.refusal && <SaveFavorite command={command} />}
        <PlainControls {...props} fields={fieldsWhere(fields, (key) => !isUpFront(key))} />
      </Disclosure>
    </>
  );
}

function KeptDiceNotice({ command }: Pick<BuilderProps, "command">): ReactNode {
  const { view, order } = useCommands();
  const key = diceKey(command);
  if (!view.kept.includes(key)) return null;
  return (
    <p className="notice row spread">
      The dice of the last try are kept for this roll.
      {view.you.role === "gm" && <Button label="Discard them" onClick={() => order({ type: "discard-dice", key })} />}
    </p>
  );
}

/** What stands above the builder whatever is built, and so is not drawn again at each tap. */
const Standing = memo(function Standing({ offer, actor }: Pick<PartProps, "offer" | "actor">): ReactNode {
  return (
    <>
      {useTable().state.clock.round === 0 && offer.id === "spell" && <Tips />}
      {actor && <CharacterStatus id={actor.id} />}
      {actor && <LikelyActions actor={actor} picked={offer.id} />}
    </>
  );
});

interface WorkbenchProps {
  readonly offer: CampaignAction;
  readonly actor?: Character;
  pickActor(id: string): void;
}

const Workbench = memo(function Workbench({ offer, actor, pickActor }: WorkbenchProps): ReactNode {
  const table = useTable();
  const [command, change] = useCommand(offer, actor);
  const forecast = useMemo(() => forecastOf(table, command), [table, command]);
  const props = useMemo(
    (): PartProps => ({ offer, command, actor, forecast, set: (patch) => change((now) => patched(table, now, patch)) }),
    [table, offer, command, actor, forecast, change],
  );
  const isWide = useIsWide();
  // The odds come first when the whole builder changes, since drawing that takes a slow phone longest.
  const subject = `${offer.id}/${actor?.id}`;
  const [favoritesPicked, countPick] = useState(0);
  const pickFavorite = (favorite: Command): void => {
    change(() => favorite);
    countPick(favoritesPicked + 1);
  };
  const aimAt = (id: string): void => {
    if (offer.move.at) props.set({ at: aimOf(table, command).several ? toggled(targetsOf(command), id) : [id] });
  };
  return (
    <main className="workbench">
      <PageHeading title={offer.move.name} hidden />
      <section className="builder stack" aria-label="Builder">
        {table.state.clock.round > 0 && <TurnStrip />}
        <Trailing subject={turnOf(table.state.clock)}>
          <div className="row even">
            {actor && <ActorPicker id={actor.id} onPick={pickActor} />}
            <ActionPicker offer={offer} />
            {!isWide && <RosterButton targets={targetsOf(command)} onPick={aimAt} />}
          </div>
          <Standing offer={offer} actor={actor} />
          <KeptDiceNotice command={command} />
          <WardNotice command={command} set={props.set} />
          <Favorites {...{ offer, command, actor }} onPick={pickFavorite} />
          <Trailing subject={`${subject}/${favoritesPicked}`}>
            <Form key={subject} {...props} />
          </Trailing>
        </Trailing>
      </section>
      {isWide && <Roster targets={targetsOf(command)} onPick={aimAt} />}
      <Outlook parts={props} />
      <RollBar {...props} />
      {isWide && <RecentLog />}
    </main>
  );
});

/** While a turn waits to be claimed, no big button stands ready to act for whoever went last. */
function OpenTurn({ action }: { action: string }): ReactNode {
  return (
    <Page title={`Round ${useTable().state.clock.round}`}>
      <NextUp />
      <Roster targets={[]} />
      <LinkButton look="quiet" label="Act out of turn" href={`/do/${action}`} />
    </Page>
  );
}

/** Without an action it is on a spell, or in a fight on what the actor did last or is likeliest to do. */
export function ActionPage({ action: named }: { action?: string }): ReactNode {
  const table = useTable();
  const [actor, pickActor] = useActor();
  // The address is about to follow the new turn, so the last turn's action is not worth drawing.
  const action = useNewTurnTaker() ? undefined : named;
  const likeliest = useLikeliestAction(actor);
  useNextTurnsAhead();
  const wanted = action ?? likeliest ?? "spell";
  const offers = offersFor(table);
  const offer = offers.find(({ id }) => id === wanted) ?? offers[0];
  const isOpen = table.state.clock.turn === null && claimantsAt(table).length > 0;
  if (isOpen && action === undefined) return <OpenTurn action={wanted} />;
  const found = findCampaignAction(table.ruleset, offer?.id);
  if (found.move.as && !actor) return <EmptyPage />;
  return <Workbench offer={found} actor={found.move.as ? actor : undefined} pickActor={pickActor} />;
}
