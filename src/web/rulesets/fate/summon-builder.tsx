import type { ReactNode } from "react";
import { lookUp } from "../../../api/engine.js";
import {
  elements,
  type Fate,
  fate,
  readRung,
  type SpiritType,
  spiritCatalog,
  traditionOf,
  typeCalled,
  watcherForce,
} from "../../../rulesets/fate/index.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { CharacterStatus } from "../../table/character-card.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Ladder, OutcomeChances, StuntChips } from "./chances.js";
import { SpiritPreview } from "./spirit.js";

function SummonBuilder(props: BuilderProps<Fate, "summon">): ReactNode {
  const { command, actor, forecast, set } = props;
  const view = useView(fate);

  const tradition = (actor && traditionOf(actor)) ?? "mage";
  const types = spiritCatalog.under(view.packs);
  const spirit = command.spirit === undefined ? undefined : lookUp(types, String(command.spirit));
  const element = elements.find((one) => one === command.element);
  const called = typeCalled({ spirit, element, tradition, watcher: command.watcher === true }, view.packs);
  const isWatcher = called?.kind === "watcher";
  const force = isWatcher ? watcherForce : readRung(String(command.force));
  const call = ({ id, kind }: SpiritType): void =>
    set({ spirit: id, element: undefined, watcher: undefined, force: kind === "watcher" ? undefined : force });
  return (
    <>
      <Chips label="Spirit" scroll>
        {types
          .filter(({ kind }) => kind !== (tradition === "shaman" ? "elemental" : "nature"))
          .map((type) => (
            <Chip
              key={type.id}
              pressed={type === called}
              detail={type.kind === "nature" && view.scene.domain ? `of ${view.scene.domain}` : type.from?.pack}
              onPress={() => call(type)}
            >
              {type.from ? type.name : inWords(type.element ?? type.id)}
            </Chip>
          ))}
      </Chips>
      {!isWatcher && <Ladder {...props} label="Force" input="force" typed={command.force} lowest={1} />}
      <OutcomeChances {...props} />
      {force !== undefined && forecast.odds && <SpiritPreview force={force} tradition={tradition} type={called} />}
      <StuntChips {...props} skill="Conjuring" intent="overcome" />
      {actor &&
        view.servantsOf(actor).map(({ id, name }) => (
          <div key={id} className="card stack">
            <h2>{name}</h2>
            <CharacterStatus id={id} />
          </div>
        ))}
    </>
  );
}

export const summonBuilder: Builder<Fate, "summon"> = {
  keys: ["force", "element", "watcher", "spirit"],
  View: SummonBuilder,
};
