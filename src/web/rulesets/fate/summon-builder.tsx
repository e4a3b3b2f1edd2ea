import type { ReactNode } from "react";
import { spiritsOf } from "../../../rulesets/fate/campaign/spirits.js";
import { traditionOf } from "../../../rulesets/fate/campaign/traits.js";
import { readRung } from "../../../rulesets/fate/ladder.js";
import { type Element, elements, opposingElements } from "../../../rulesets/fate/spirits.js";
import { watcherForce } from "../../../rulesets/fate/summon.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { CharacterStatus } from "../../table/character-card.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Ladder } from "./ladder.js";
import { Prospects } from "./prospects.js";
import { SpiritPreview } from "./spirit-preview.js";
import { StuntChips } from "./stunt-chips.js";
import { asFate, useFateView } from "./use-fate.js";

function SummonBuilder(props: BuilderProps): ReactNode {
  const { command, actor, forecast, set } = props;
  const view = useFateView();
  const summoner = actor && asFate(actor);
  const tradition = (summoner && traditionOf(summoner)) ?? "mage";
  const isWatcher = command.watcher === true;
  const force = isWatcher ? watcherForce : readRung(String(command.force));
  const element = elements.find((one) => one === command.element);
  const call = (next?: Element): void => set({ element: next, watcher: undefined, force });
  return (
    <>
      <Chips label="Spirit" scroll>
        {tradition === "shaman" ? (
          <Chip pressed={!isWatcher} detail={view.scene.domain && `of ${view.scene.domain}`} onPress={() => call()}>
            Nature spirit
          </Chip>
        ) : (
          elements.map((one) => (
            <Chip key={one} pressed={!isWatcher && one === element} onPress={() => call(one)}>
              {inWords(one)}
            </Chip>
          ))
        )}
        <Chip pressed={isWatcher} onPress={() => set({ watcher: true, element: undefined, force: undefined })}>
          Watcher
        </Chip>
      </Chips>
      {!isWatcher && <Ladder {...props} label="Force" input="force" lowest={1} />}
      <Prospects {...props} />
      {force !== undefined && forecast.odds && (
        <SpiritPreview force={force} tradition={tradition} weakTo={element && opposingElements[element]} />
      )}
      <StuntChips {...props} skill="Conjuring" intent="overcome" />
      {summoner &&
        spiritsOf(view, summoner).map(({ id, name }) => (
          <div key={id} className="card stack">
            <h2>{name}</h2>
            <CharacterStatus id={id} />
          </div>
        ))}
    </>
  );
}

export const summonBuilder: Builder = { keys: ["force", "element", "watcher"], View: SummonBuilder };
