import type { ReactNode } from "react";
import { lookUp } from "../../../engine/basics/names.js";
import { itemsOf } from "../../../rulesets/megaworld/campaign/items.js";
import { spellbookOf } from "../../../rulesets/megaworld/campaign/spellbook.js";
import {
  isHarmful,
  quotients,
  type Spell,
  type Sphere,
  sphereIds,
  spheres,
  worksOnItem,
} from "../../../rulesets/megaworld/content/spells.js";
import { megaworld } from "../../../rulesets/megaworld/index.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import type { CastCommand } from "./reading.js";
import { type CastProps, chanceOf, taskNumberOf, useVariations } from "./reading.js";
import { SphereMark } from "./sphere-mark.js";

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
export function Spellbook({ actor, command, spell, set }: CastProps): ReactNode {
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
