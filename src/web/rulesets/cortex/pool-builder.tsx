import { type ReactNode, useEffect, useState } from "react";
import { count, lookUp } from "../../../api/engine.js";
import {
  aurasOf,
  cortex,
  diceInPlay,
  harmOf,
  isMagic,
  magicTraits,
  ownedName,
  plotPointsForSet,
  poolFields,
  poolRules,
  type RollSetup,
  type Trait,
  traitsOf,
  type Use,
} from "../../../rulesets/cortex/index.js";
import { targetsOf } from "../../play/use-command.js";
import { useTable, useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Toggle } from "../../ui/inputs.js";
import { type ChipOption, OptionChips } from "./option-chips.js";
import { afterTap, isNamed, patchOf, picksOf, rolledTraits, toggledName } from "./picks.js";
import { PoolTray, type RollProps } from "./pool-tray.js";

interface PoolProps extends RollProps {
  readonly use: Use;
  readonly setup?: RollSetup;
}

/** The pool as dice, over the traits that can be tapped into it or out of it. */
export function PoolBuilder({ use, setup, ...props }: PoolProps): ReactNode {
  const { actor: character, command, set } = props;
  const view = useView(cortex);
  const { rights } = useTable();
  const [doubling, setDoubling] = useState(false);
  // A second die costs a plot point, so the next tap swaps again.
  const added = String(command.also ?? "");
  useEffect(() => void (added && setDoubling(false)), [added]);
  if (!character) return null;

  const roller = { view, character, use };
  const picks = picksOf(command);
  const rolled = rolledTraits(roller, picks);
  const all = traitsOf(view, character);
  const inPlay = diceInPlay(view);
  const auras = aurasOf(view);
  const fixed = isMagic(use) ? magicTraits(character, use) : [];

  const traitsIn = (...sets: Trait["set"][]): ChipOption[] =>
    all
      .filter(({ id, set }) => sets.includes(set) && !lookUp(fixed, id) && !lookUp(inPlay, ownedName(character, id)))
      .map((trait) => {
        const pressed = lookUp(rolled, trait.id) !== undefined;
        const next = afterTap(roller, picks, trait, doubling);
        const price = plotPointsForSet(pressed ? rolled : rolledTraits(roller, next), trait.set);
        const note = price > 0 ? count(price, "plot point") : undefined;
        return { name: trait.id, rank: trait.rank, pressed, note, patch: patchOf(next) };
      });
  const guessed = view
    .characters()
    .flatMap((one) => (rights.knows(one.id) ? [] : harmOf(one).map(({ id }) => ownedName(one, id))));
  const joining = inPlay
    .filter(({ id }) => !guessed.includes(id))
    .filter((die) => setup?.inPlay.includes(die.id) || isNamed(picks.without, die))
    .map((die) => ({
      name: die.id,
      rank: die.rank,
      pressed: !isNamed(picks.without, die),
      patch: patchOf({ ...picks, without: toggledName(picks.without, die) }),
    }));
  const tracked = auras.map((aura) => {
    const key = isNamed(picks.with, aura) ? "with" : "also";
    return {
      name: aura.id,
      rank: aura.rank,
      pressed: isNamed(picks[key], aura),
      patch: patchOf({ ...picks, [key]: toggledName(picks[key], aura) }),
    };
  });
  // A draft or a favorite can name a die that has since left the table.
  const strays = (["with", "also", "without"] as const).flatMap((key) =>
    picks[key]
      .filter((name) => !lookUp([...all, ...inPlay, ...auras], name))
      .map((name) => ({
        name,
        pressed: true,
        note: "tap to forget",
        patch: patchOf({ ...picks, [key]: toggledName(picks[key], { id: name }) }),
      })),
  );

  const row = (label: string, options: readonly ChipOption[]): ReactNode => (
    <OptionChips {...props} label={label} options={options} />
  );
  const skills = row("Skill", traitsIn("skill"));
  const { hinder } = poolFields;
  return (
    <>
      <PoolTray
        setup={setup}
        isGuessed={targetsOf(command).some((id) => !rights.knows(id))}
        caption={rolled.map(({ id }) => id).join(" · ")}
      />
      <div className="cortex-approaches">{row("Approach", traitsIn("Approach"))}</div>
      {!isMagic(use) && skills}
      {row("Specializations and assets", traitsIn("specialization", "Signature Asset", "asset"))}
      {row("In play", [...joining, ...strays])}
      {all.length + auras.length > 0 && (
        <Disclosure
          summary={
            <span>
              More dice <small>{command.hinder ? hinder.help : "Aspects, Auras and plot points"}</small>
            </span>
          }
        >
          {row("Aspect", traitsIn("Aspect"))}
          {isMagic(use) && skills}
          {row("Track by an Aura", tracked)}
          <Toggle label="Add, not swap" help={poolRules.oneOfEachSet.says} value={doubling} onChange={setDoubling} />
          <Toggle
            label={hinder.label}
            help={hinder.help}
            value={command.hinder === true}
            onChange={(on) => set({ hinder: on || undefined })}
          />
        </Disclosure>
      )}
    </>
  );
}
