import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Character } from "../../../engine/state.js";
import { healthOf } from "../../../rulesets/megaworld/campaign/portray.js";
import type { MegaCharacter } from "../../../rulesets/megaworld/campaign/shapes.js";
import { castingOf } from "../../../rulesets/megaworld/campaign/turns.js";
import { readiedBy } from "../../../rulesets/megaworld/campaign/upkeep.js";
import { useActor } from "../../play/use-command.js";
import { useTable } from "../../table/context.js";
import { Chip } from "../../ui/chips.js";
import { Gauges } from "../../ui/gauges.js";
import { Charges } from "./charges.js";
import { useView } from "./reading.js";
import { Underway } from "./underway.js";

/** Hit points, and all that a character has in hand, each a tap from its use. */
export function Tracks(props: { character: Character }): ReactNode {
  const character = props.character as MegaCharacter;
  const view = useView();
  const isTheirs = useTable().rights.plays(character.id);
  const [, pickActor] = useActor();
  const [, navigate] = useLocation();
  const open = (action: string): void => {
    pickActor(character.id);
    navigate(`/do/${action}`);
  };
  const casting = castingOf(view, character);
  const readied = readiedBy(view, character);
  return (
    <div className="megaworld-tracks">
      <Gauges gauges={[healthOf(view, character)]} />
      {Object.entries(character.sheet.items).map(([name, item]) =>
        isTheirs ? (
          <Chip
            key={name}
            detail={<Charges item={item} />}
            onPress={() => open(item.unfinished ? "spell" : "use-item")}
          >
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
      {casting?.owner === character.id && <Underway casting={casting} />}
    </div>
  );
}
