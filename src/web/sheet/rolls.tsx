// The parts of a sheet to play from.
import { SlidersHorizontal } from "lucide-react";
import { createContext, type ReactNode, use, useMemo } from "react";
import { useLocation } from "wouter";
import { roughly } from "../../api/engine.js";
import { type Command, findCampaignAction, own } from "../../api/table.js";
import { useForecasts } from "../play/forecast.js";
import { aimed, targetsOf } from "../play/use-command.js";
import type { Forecast } from "../screen.js";
import { writeDraft } from "../storage.js";
import { useCommands, useTable } from "../table/context.js";
import { actionKey } from "../table/flow.js";
import { IconButton } from "../ui/buttons.js";

/** Whose sheet it is, and how its rolls are made. */
export interface Roller {
  readonly id: string;
  /** Whom a roll that needs a target is aimed at, if it is meant for them. */
  readonly target?: string;
  readonly typed: boolean;
}

export const RollerContext = createContext<Roller>({ id: "", typed: false });

export interface SheetRoll {
  readonly name: string;
  /** A second line, such as a weapon's damage. */
  readonly note?: string;
  /** What stands beside the name, in place of the screen's `RollSummary`. */
  readonly rating?: ReactNode;
  /** Without `as`, and without `at` unless it has a fixed target. */
  readonly command: Command;
  /** A further control at the end of the line. */
  readonly extra?: ReactNode;
}

function Line({ name, note, rating, command, extra, forecast }: SheetRoll & { forecast?: Forecast }): ReactNode {
  const { name: campaign, ruleset, screen, state, rights } = useTable();
  const { begin } = useCommands();
  const { id, typed } = use(RollerContext);
  const [, navigate] = useLocation();
  const offer = findCampaignAction(ruleset, command.action);
  const build = (): void => {
    writeDraft(actionKey(campaign, "draft", { ...command, action: offer.id }), command);
    writeDraft(`${campaign}/actor`, id);
    navigate(`/do/${offer.id}`);
  };
  const chance = (forecast?.odds as { success?: unknown } | undefined)?.success;
  const target = own(state.characters, targetsOf(command)[0] ?? "");
  const outlook = [typeof chance === "number" && roughly(chance), target && `at ${target.name}`]
    .filter(Boolean)
    .join(" ");
  return (
    <li>
      <button
        type="button"
        disabled={!rights.plays(id)}
        onClick={() => (forecast?.refusal ? build() : begin(command, { typed }))}
      >
        <span>
          {name} {note && <small>{note}</small>}
        </span>
        <span className="rating">
          {rating ?? (forecast && screen.RollSummary && <screen.RollSummary forecast={forecast} />)}
          <small className="screen-only">{outlook}</small>
        </span>
      </button>
      {rights.plays(id) && (
        <IconButton icon={SlidersHorizontal} look="quiet" label={`Set up ${name}`} onClick={build} />
      )}
      {extra}
    </li>
  );
}

interface RollsProps {
  readonly title: string;
  readonly rolls: readonly SheetRoll[];
  /** Controls that hold for all of them, such as a difficulty. */
  readonly children?: ReactNode;
}

/** A section of a sheet. A tap on a line rolls it, or opens its builder if the rules need more. */
export function Rolls({ title, rolls, children }: RollsProps): ReactNode {
  const table = useTable();
  const { id, target } = use(RollerContext);
  const wanted = JSON.stringify(rolls.map(({ name, command }) => [name, { ...command, as: id }]));
  const commands = useMemo(() => {
    const aim = (command: Command): Command => (command.at ? command : aimed(table, command, target ? [target] : []));
    return Object.fromEntries<Command>(JSON.parse(wanted).map(([name, one]: [string, Command]) => [name, aim(one)]));
  }, [table, wanted, target]);
  const forecasts = useForecasts(commands);
  if (rolls.length === 0) return null;
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children && <div className="screen-only">{children}</div>}
      <ul className="rolls">
        {rolls.map((roll) => (
          <Line key={roll.name} {...roll} command={commands[roll.name] ?? {}} forecast={forecasts[roll.name]} />
        ))}
      </ul>
    </section>
  );
}

/** A row of numbers under their names, such as attributes. */
export function Ratings({ ratings }: { ratings: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="card ratings">
      {ratings.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A section of things that are not rolled, such as talents. */
export function Listing({
  title,
  items,
}: {
  title: string;
  items: readonly { name: string; note?: string }[];
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className="listing">
        {items.map(({ name, note }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: equal items may repeat, so their place is their identity.
          <li key={index}>
            {name} {note && <small>{note}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
