import { type ReactNode, useEffect, useState } from "react";
import { inFull, lookUp } from "../../../api/engine.js";
import {
  betweenTraits,
  cortex,
  hasFullSheet,
  nameOf,
  poolRules,
  priced,
  type Trait,
  traitsOf,
} from "../../../rulesets/cortex/index.js";
import { OptionList } from "../../play/choice.js";
import type { ChoiceProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Toggle } from "../../ui/inputs.js";
import { CortexDie } from "./die.js";
import { afterTap, type Picks, type Roller, rolledTraits } from "./picks.js";

const rows: Readonly<Record<string, readonly Trait["set"][]>> = {
  Approach: ["Approach"],
  Skill: ["skill"],
  "Aspects and assets": ["Aspect", "specialization", "Signature Asset", "asset"],
};

type OtherProps = Pick<Roller, "view" | "character"> & Pick<ChoiceProps, "answer" | "draft" | "setDraft" | "propose">;

/** The draft is the answer itself: the traits to roll, by name. */
function OtherTraits({ view, character, answer, draft, setDraft, propose }: OtherProps): ReactNode {
  const [doubling, setDoubling] = useState(false);
  const picks: Picks = { with: draft?.split(betweenTraits) ?? [], also: [], without: [] };
  const all = traitsOf(view, character);
  const roller: Roller = { view, character, use: "defense", traits: all };
  const rolled = rolledTraits(roller, picks);
  const { dice, price } = priced(view, character, { named: picks.with });
  const isAffordable = price <= character.status.plotPoints;
  useEffect(() => propose(isAffordable ? draft : undefined), [draft, isAffordable, propose]);

  function tap(trait: Trait): void {
    // A defense can swap or add to its usual traits, but has no reason to go without one.
    const next = rolledTraits(roller, { ...afterTap(roller, picks, rolled, trait, doubling), without: [] });
    setDraft(next.flatMap(({ id }) => (lookUp(all, id) ? id : [])).join(betweenTraits) || undefined);
  }

  return (
    <Disclosure summary="Other traits" startsOpen={draft !== undefined}>
      <div className="row spread cortex-defense">
        <span role="status">{inFull(dice)}</span>
        <button type="button" className="primary" disabled={!isAffordable} onClick={() => answer(draft ?? "usual")}>
          Defend
        </button>
      </div>
      {Object.entries(rows).map(([label, sets]) => {
        const traits = all.filter(({ set }) => sets.includes(set));
        return (
          traits.length > 0 && (
            <Chips key={label} label={label} scroll>
              {traits.map((trait) => (
                <Chip key={trait.id} pressed={lookUp(rolled, trait.id) !== undefined} onPress={() => tap(trait)}>
                  <span className="cortex-option">
                    <CortexDie die={nameOf(trait.rank)} /> {trait.id}
                  </span>
                </Chip>
              ))}
            </Chips>
          )
        );
      })}
      <Toggle label="Add, not swap" help={poolRules.oneOfEachSet.says} value={doubling} onChange={setDoubling} />
    </Disclosure>
  );
}

/** The usual defense in one tap, over the traits for building any other. */
export function DefendChoice(props: ChoiceProps): ReactNode {
  const { question, answer } = props;
  const view = useView(cortex);
  const character = view.character(question.by);
  return (
    <>
      <OptionList question={question} answer={answer} />
      {character && hasFullSheet(character) && <OtherTraits {...props} view={view} character={character} />}
    </>
  );
}
