import { memo, type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Gauge } from "../../api/engine.js";
import { type CampaignAction, type Command, describeMoves, gaugeText, type MoveDescription } from "../../api/table.js";
import { type Table, useTable } from "../table/context.js";
import { Button, LinkButton } from "../ui/buttons.js";
import { Chip, toggled } from "../ui/chips.js";
import { useWorkingAhead } from "./forecast.js";
import { aimOf, candidatesFor, type PartProps, targetsOf } from "./use-command.js";

/** These have pages of their own. */
const elsewhere = [
  "add-character",
  "edit-character",
  "load-character",
  "edit-favorite",
  "end-effect",
  "mark",
  "equip",
  "save-block",
  "edit-scene",
  "add-scene",
  "describe-scene",
  "remove-scene",
  "start-scene",
  "note",
  "set-switches",
  "add-pack",
  "remove-pack",
];

/** The actions that this device's user can take. */
export function offersFor({ ruleset, rights }: Table): MoveDescription[] {
  return describeMoves(ruleset).filter(({ givenBy }) => givenBy.includes(rights.isGm ? "gm" : "player"));
}

export const ActionPicker = memo(function ActionPicker({ offer }: { offer: CampaignAction }): ReactNode {
  const offers = offersFor(useTable()).filter(({ id }) => !elsewhere.includes(id));
  const [, navigate] = useLocation();
  const options = (own: boolean): ReactNode =>
    offers
      .filter(({ ofRuleSet }) => ofRuleSet === own)
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  return (
    <select aria-label="Action" value={offer.id} onChange={({ target }) => navigate(`/do/${target.value}`)}>
      <optgroup label="The game">{options(true)}</optgroup>
      <optgroup label="The table">{options(false)}</optgroup>
    </select>
  );
});

export const ActorPicker = memo(function ActorPicker({
  id,
  onPick,
}: {
  id?: string;
  onPick(id: string): void;
}): ReactNode {
  const { characters, rights } = useTable();
  return (
    <select aria-label="Who acts" value={id} onChange={({ target }) => onPick(target.value)}>
      {characters
        .filter((character) => rights.plays(character.id))
        .map((character) => (
          <option key={character.id} value={character.id}>
            {character.name}
          </option>
        ))}
    </select>
  );
});

function healthOf(gauges: readonly Gauge[]): string | undefined {
  const first = gauges.find(({ id }) => id);
  return first && gaugeText(first);
}

export function Targets({ offer, command, set }: Pick<PartProps, "offer" | "command" | "set">): ReactNode {
  const table = useTable();
  const { characters, ruleset, rights } = table;
  const chosen = targetsOf(command);
  const aim = aimOf(table, command);
  const [switched, setSeveral] = useState<boolean | undefined>(chosen.length > 1 || undefined);
  const several = switched ?? aim.several === true;
  const targetKind = ruleset.campaign.sample.characters.find(({ id }) => id === "guard")?.sheet.kind;
  // Whoever was picked on arrival comes first, so as to be in view. Then come those whom it is meant for.
  const [first] = useState(chosen);
  const likely = candidatesFor(table, command);
  const rank = ({ id }: { id: string }): number => {
    if (first.includes(id)) return 0;
    if (likely.includes(id)) return 1;
    return id === command.as ? 3 : 2;
  };
  const listed = characters.toSorted((a, b) => rank(a) - rank(b));
  const picking = (id: string): Command => ({ at: several || chosen.includes(id) ? toggled(chosen, id) : [id] });
  useWorkingAhead(command, listed, ({ id }) => ({ ...command, ...picking(id) }));
  return (
    <fieldset className="targets">
      <legend>Target</legend>
      {chosen.length === 0 && <small>{offer.move.at}</small>}
      <div className="chips scroll">
        {listed.map(({ id, name, condition, gauges }) => (
          <Chip
            key={id}
            pressed={chosen.includes(id)}
            detail={condition !== "active" ? condition : rights.knows(id) && healthOf(gauges)}
            onPress={() => set(picking(id))}
          >
            {several && chosen.includes(id) ? `${chosen.indexOf(id) + 1}. ${name}` : name}
          </Chip>
        ))}
        <Button look="quiet" label="Pick several" aria-pressed={several} onClick={() => setSeveral(!several)} />
        {rights.isGm && (
          <LinkButton look="quiet" label="New target" href={`/new/${targetKind}/${offer.id}`} onClick={() => set({})} />
        )}
      </div>
    </fieldset>
  );
}
