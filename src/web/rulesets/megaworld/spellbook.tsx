import { type MouseEvent, type ReactNode, useRef, useState } from "react";
import { count, lookUp } from "../../../api/engine.js";
import {
  isHarmful,
  itemsOf,
  megaworld,
  quotients,
  type Spell,
  type Sphere,
  spellbookOf,
  sphereIds,
  spheres,
  worksOnItem,
} from "../../../rulesets/megaworld/index.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { type CastCommand, type CastProps, chanceOf, taskNumberOf, useVariations } from "./reading.js";

/** The inputs that a spell seldom wants, and would pay for unnoticed if the last spell left them set. */
function unwantedBy({ buys, yields }: Spell): string[] {
  return [
    ...(["range", "area"] as const).filter((dimension) => !buys.includes(dimension)),
    ...(isHarmful(yields) || worksOnItem(yields) ? ["duration", "keepUp"] : []),
    ...(worksOnItem(yields) ? ["ready", "at"] : []),
  ];
}

/** Clears the inputs that belong to one spell, so that they do not follow the caster to the next. */
function freshFor(next?: Spell): Record<string, undefined> {
  const keys = ["spell", "quotient", "sphere", "name", "damaging", "attribute", "item", "object"];
  return Object.fromEntries([...keys, ...(next ? unwantedBy(next) : [])].map((key) => [key, undefined]));
}

/** Every spell under its sphere, the caster's best sphere first. */
function Spellbook({ actor, command, spell, set }: CastProps): ReactNode {
  const book = spellbookOf(useView(megaworld), actor);
  const isChosen = (known: Spell): boolean => command.spell !== undefined && known.name === spell?.name;
  const inHand = lookUp(itemsOf(actor), String(command.item));
  const picking = (id: string, known: Spell): CastCommand =>
    isChosen(known) ? {} : { ...freshFor(known), spell: id, ...(inHand?.item.unfinished && { item: inHand.id }) };
  const forecasts = useVariations(
    command,
    book.map(({ id, known }) => [id, picking(id, known)]),
  );
  const skillIn = (sphere: Sphere): number => actor.sheet.spheres[sphere] ?? 0;
  const bestFirst = sphereIds.toSorted((one, other) => skillIn(other) - skillIn(one));
  const oddsOf = (id: string, quotient: number): string => {
    const chance = chanceOf(forecasts[id]);
    return chance ? `TN ${taskNumberOf(forecasts[id])} · ${chance}` : `quotient ${quotient}`;
  };
  return (
    <div className="stack">
      {bestFirst.map((sphere) => {
        const { name, covers } = spheres[sphere];
        const forbidden = skillIn(sphere) === 0 ? `No skill in ${name}` : undefined;
        return (
          <fieldset key={sphere}>
            <legend className="row">
              <SphereMark sphere={sphere} /> {name} {skillIn(sphere)} <small>{covers}</small>
            </legend>
            <div className="chips">
              {book
                .filter(({ known }) => known.sphere === sphere)
                .map(({ id, known }) => (
                  <Chip
                    key={id}
                    pressed={isChosen(known)}
                    detail={oddsOf(id, known.quotient)}
                    forbidden={forbidden}
                    onPress={() => set(picking(id, known))}
                  >
                    {known.name}
                  </Chip>
                ))}
            </div>
          </fieldset>
        );
      })}
      <Chips label="Or improvise a spell in">
        {bestFirst.map((sphere) => (
          <Chip
            key={sphere}
            pressed={command.spell === undefined && spell?.sphere === sphere}
            onPress={() => set({ ...freshFor(), sphere, quotient: quotients[0].quotient })}
          >
            {spheres[sphere].name}
          </Chip>
        ))}
      </Chips>
    </div>
  );
}

/** Repeats the settings that lie below the fold, so that none is cast by oversight. */
function mannerOf({ actions, reaction, ready, keepUp }: CastProps["command"]): string {
  const pace = reaction ? "reaction" : actions && count(Number(actions), "action");
  return [pace, ready && "held ready", keepUp && "kept up"].flatMap((words) => (words ? ` · ${words}` : [])).join("");
}

/** The chosen spell on one line, which opens to the whole book and closes on a pick. */
export function SpellPicker(props: CastProps): ReactNode {
  const { actor, command, spell, set } = props;
  const [open, setOpen] = useState(spell === undefined);
  const summary = useRef<HTMLElement>(null);
  const pick: CastProps["set"] = (patch) => {
    set(patch);
    setOpen(false);
    summary.current?.focus();
  };
  // The browser's toggle event comes late, and can be lost between a pick and a quick tap.
  const flip = (click: MouseEvent): void => {
    click.preventDefault();
    setOpen(!open);
  };
  const sphere = spell?.sphere;
  return (
    <details className="megaworld-spell" open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button already. */}
      <summary ref={summary} onClick={flip}>
        {sphere && <SphereMark sphere={sphere} />}
        <span>
          <b>{spell?.name ?? "Choose a spell"}</b>
          {sphere && (
            <small>{`${spheres[sphere].name} ${actor.sheet.spheres[sphere] ?? 0} · quotient ${spell.quotient}${mannerOf(command)}`}</small>
          )}
        </span>
        <small>{open ? "Close" : "Spells"}</small>
      </summary>
      {open && <Spellbook {...props} set={pick} />}
    </details>
  );
}

const marks: Readonly<Record<Sphere, string>> = {
  matter: "M12 3 20 7.5v9L12 21 4 16.5v-9ZM4 7.5 12 12l8-4.5M12 12v9",
  flow: "M3 7c6-6 12 6 18 0M3 12c6-6 12 6 18 0M3 17c6-6 12 6 18 0",
  mind: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  energy: "M14 2 5 14h6l-1 8 9-12h-6Z",
  prime: "M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10Z",
};

function SphereMark({ sphere }: { sphere: Sphere }): ReactNode {
  return (
    <svg className={`megaworld-mark ${sphere}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={marks[sphere]} />
    </svg>
  );
}
