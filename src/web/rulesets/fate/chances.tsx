import { type CSSProperties, type ReactNode, useState } from "react";
import { roughly, signed } from "../../../api/engine.js";
import {
  drainRules,
  type Fate,
  fate,
  type Intent,
  ladder,
  magicOutcomes,
  outcomes,
  readRung,
  stuntsFor,
} from "../../../rulesets/fate/index.js";
import { useForecasts } from "../../play/forecast.js";
import type { BuilderProps, Forecast } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, inWords, toggled } from "../../ui/chips.js";

/** The moves whose rolls are drawn on the ladder. */
type LadderMove = "spell" | "check" | "assense" | "summon";

const trackRules = [drainRules.drainTrack.id, drainRules.opposedDrain.id];

/** The four outcomes of a roll, from the worst up. Only magic drains. */
function sharesOf({ odds }: Partial<Forecast<Fate, LadderMove>> = {}): { id: string; chance: number }[] {
  if (!odds) return [];
  return ("drain" in odds ? magicOutcomes : outcomes).map((id) => ({ id, chance: odds.outcome.distribution[id] ?? 0 }));
}

/** "62% no drain" for magic, or "62% success" for any other roll. */
function goodChance(forecast?: Forecast<Fate, LadderMove | "strike">): { chance: string; of: string } | undefined {
  const odds = forecast?.odds;
  if (!odds) return undefined;
  return "noDrain" in odds
    ? { chance: roughly(odds.noDrain), of: "no drain" }
    : { chance: roughly(odds.success), of: "success" };
}

/** The outcomes' shares as one bar. It is only a picture: the numbers stand beside it. */
function OutcomeBar({ forecast }: { forecast?: Forecast<Fate, LadderMove> }): ReactNode {
  return (
    <span className="fate-bar" aria-hidden="true">
      {sharesOf(forecast).map(
        ({ id, chance }, rank) =>
          chance > 0 && <span key={id} data-rank={rank} style={{ "--share": chance } as CSSProperties} />,
      )}
    </span>
  );
}

/** Each outcome's chance for the roll as it stands, which track the drain would take, and any warning. */
export function OutcomeChances({ forecast }: BuilderProps<Fate, LadderMove>): ReactNode {
  const shares = sharesOf(forecast);
  const notes = forecast.working.filter(({ rule, tone }) => tone === "warning" || trackRules.includes(rule));
  if (shares.length === 0) return null;
  return (
    <div className="fate-prospects">
      <table aria-label="Each outcome's chance">
        <thead>
          <tr>
            {shares.map(({ id }, rank) => (
              <th key={id} scope="col" data-rank={rank}>
                {inWords(id)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {shares.map(({ id, chance }) => (
              <td key={id}>{roughly(chance)}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {notes.map(({ text, tone }) => (
        <small key={text} className={tone && "fate-warning"}>
          {text}
        </small>
      ))}
    </div>
  );
}

interface LadderProps extends BuilderProps<Fate, LadderMove> {
  readonly label: string;
  /** The input that a rung sets. */
  readonly input: "difficulty" | "force";
  readonly typed?: number | string;
  readonly lowest: number;
}

/** The rungs from `lowest` up, each with how a roll against it would go, and a box for any other number. */
export function Ladder({ label, input, typed, lowest, command, set }: LadderProps): ReactNode {
  const rungs = ladder.filter(({ value }) => value >= lowest).toReversed();
  const chosen = readRung(String(typed));
  const forecasts = useForecasts<Fate, LadderMove>(
    Object.fromEntries(rungs.map(({ value }) => [value, { ...command, [input]: value }])),
  );
  // A number on its way to two digits may pass a rung, and must stay in the box meanwhile.
  const [isTyping, setTyping] = useState(false);
  const isOnRung = rungs.some(({ value }) => value === chosen);

  const measured = Object.values(forecasts).map(goodChance).find(Boolean);
  return (
    <fieldset className="fate-ladder">
      <legend>
        {label} <small>{measured && `with the chance of ${measured.of}`}</small>
      </legend>
      <div>
        {rungs.map(({ value, name }) => (
          <button type="button" key={value} aria-pressed={value === chosen} onClick={() => set({ [input]: value })}>
            <span>{name}</span>{" "}
            <span className="fate-rung">
              <b>{input === "force" ? value : signed(value)}</b> <span>{goodChance(forecasts[value])?.chance}</span>
            </span>
            <OutcomeBar forecast={forecasts[value]} />
          </button>
        ))}
        <input
          type="number"
          aria-label={`${label} as a number`}
          placeholder="Other"
          value={isOnRung && !isTyping ? "" : (chosen ?? "")}
          onBlur={() => setTyping(false)}
          onChange={({ target }) => {
            setTyping(true);
            set({ [input]: target.value === "" ? undefined : Number(target.value) });
          }}
        />
      </div>
    </fieldset>
  );
}

interface StuntProps extends BuilderProps<Fate, LadderMove | "strike"> {
  readonly skill: string;
  readonly intent: Intent;
}

/** The stunts that count only if the player says that their condition is met. */
export function StuntChips({ skill, intent, command, actor, set }: StuntProps): ReactNode {
  const view = useView(fate);
  const stunts = actor ? stuntsFor(view, { actor, skill, intent }).filter(([, { when }]) => when !== undefined) : [];
  const named = [command.stunts ?? []].flat().map(String);
  const forecasts = useForecasts<Fate, LadderMove | "strike">(
    Object.fromEntries(stunts.map(([name]) => [name, { ...command, stunts: toggled(named, name) }])),
  );
  if (stunts.length === 0) return null;
  return (
    <Chips label="Stunts">
      {stunts.map(([name, { when }]) => {
        const pressed = named.includes(name);
        const odds = goodChance(forecasts[name]);
        return (
          <Chip
            key={name}
            pressed={pressed}
            detail={odds ? `${when}: ${odds.chance} ${odds.of}${pressed ? " without it" : ""}` : when}
            onPress={() => set({ stunts: toggled(named, name) })}
          >
            {name}
          </Chip>
        );
      })}
    </Chips>
  );
}
