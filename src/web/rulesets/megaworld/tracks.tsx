import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { makeDuration } from "../../../api/engine.js";
import {
  actionsOf,
  castingOf,
  healthOf,
  type Item,
  type MegaCharacter,
  type MegaEffect,
  megaworld,
  readiedBy,
} from "../../../rulesets/megaworld/index.js";
import { aimed, useActor } from "../../play/use-command.js";
import { writeDraft } from "../../storage.js";
import { useCommands, useTable, useView } from "../../table/context.js";
import { actionKey } from "../../table/flow.js";
import { TrackButton } from "../../table/track-button.js";
import { Chip } from "../../ui/chips.js";
import { Gauges, Pips } from "../../ui/gauges.js";
import { Charges } from "./items.js";

/** Hit points, and all that a character has in hand, each a tap from its use. */
export function Tracks({ character }: { character: MegaCharacter }): ReactNode {
  const view = useView(megaworld);
  const table = useTable();
  const isTheirs = table.rights.plays(character.id);
  const [, pickActor] = useActor();
  const [, navigate] = useLocation();
  const open = (action: string): void => {
    pickActor(character.id);
    navigate(`/do/${action}`);
  };
  const takeUp = (name: string, { unfinished, spells }: Item): void => {
    const stored = Object.keys(spells);
    const next = unfinished
      ? { action: "spell", spell: stored.length > 0 ? "charge-object" : undefined }
      : { action: "use-item", spell: stored[0] };
    const command = { ...next, as: character.id, item: name };
    writeDraft(actionKey(table.name, "draft", command), unfinished ? command : aimed(table, command));
    open(command.action);
  };
  const casting = castingOf(view, character);
  const readied = readiedBy(view, character);
  return (
    <div className="megaworld-tracks">
      <Gauges
        gauges={[healthOf(view, character)]}
        control={(track) => <TrackButton of={character.id} track={track} />}
      />
      {Object.entries(character.sheet.items).map(([name, item]) =>
        isTheirs ? (
          <Chip key={name} detail={<Charges item={item} />} onPress={() => takeUp(name, item)}>
            {name}
          </Chip>
        ) : (
          <p key={name}>
            <small>{name}</small> <Charges item={item} />
          </p>
        ),
      )}
      {isTheirs && readied.length > 0 && (
        <Chip detail={readied.map(({ name }) => name).join(", ")} onPress={() => open("release")}>
          Release
        </Chip>
      )}
      {casting?.owner === character.id && <CastingProgress casting={casting} />}
    </div>
  );
}

/** A spell's actions so far, or the way to the end of a ritual. */
function CastingProgress({ casting }: { casting: MegaEffect }): ReactNode {
  const { state, rights } = useTable();
  const { clock } = state;
  const { begin } = useCommands();
  const actions = actionsOf(casting, clock.turn);
  if (actions) {
    return (
      <p>
        <small aria-hidden="true">Actions</small>
        <Pips label="Actions spent" value={actions.spent} max={actions.all} />
      </p>
    );
  }
  const due = casting.ends.find((expiry) => expiry.at === "time");
  if (!due || !rights.isGm) return null;
  const span = makeDuration(due.seconds - clock.seconds);
  return (
    <Chip detail={`lets ${span} pass`} onPress={() => begin({ action: "pass-time", span })}>
      Finish the ritual
    </Chip>
  );
}
