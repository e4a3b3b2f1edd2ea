import { type ReactNode, useEffect, useState } from "react";
import { count, lookUp, type Named } from "../../../api/engine.js";
import {
  aurasOf,
  type Cortex,
  cortex,
  diceInPlay,
  harmOf,
  isMagic,
  isWeapon,
  magicTraits,
  type Opposition,
  ownedName,
  plotPointsForSet,
  poolFields,
  poolRules,
  type Rank,
  type RollSetup,
  type Trait,
  traitsOf,
  type Use,
} from "../../../rulesets/cortex/index.js";
import { useForecasts } from "../../play/forecast.js";
import { targetsOf } from "../../play/use-command.js";
import { useTable, useView } from "../../table/context.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Toggle } from "../../ui/inputs.js";
import { Pool } from "./die.js";
import { type ChipOption, OptionChips, type RollId, type RollProps } from "./option-chips.js";
import { afterTap, isNamed, type Picks, patchOf, picksOf, rolledTraits, toggledName } from "./picks.js";

/** The dice that a command would pick up. While the rules forbid it, they are those that the GM could allow. */
export function useSetup({ command, forecast }: RollProps): RollSetup | undefined {
  const isForbidden = forecast.refusal?.code === "illegal";
  const { allowed } = useForecasts<Cortex, RollId>(isForbidden ? { allowed: { ...command, override: true } } : {});
  return isForbidden ? allowed?.setup : forecast.setup;
}

function drawn(label: string, dice: readonly Rank[]): ReactNode {
  return <Pool key={label} label={label} dice={dice} />;
}

function opposingDice(opposition: Opposition | undefined): ReactNode[] {
  if (opposition?.kind === "dice") return [drawn("Difficulty", opposition.pool)];
  if (opposition?.kind !== "defenders") return [];
  return opposition.pools.map((pool, index, { length }) =>
    drawn(length > 1 ? `Defender ${index + 1}` : "Defender", pool),
  );
}

interface TrayProps {
  readonly setup?: RollSetup;
  readonly caption: string;
  /** Whether the dice come in part from a stand-in for one of the GM's characters. */
  readonly isGuessed: boolean;
}

/** The dice to pick up, and those that they are rolled against. */
function PoolTray({ setup, caption, isGuessed }: TrayProps): ReactNode {
  const opposition = opposingDice(setup?.opposition);
  return (
    <div className="cortex-tray">
      <div>
        {setup ? drawn("Pool", setup.caster.pool) : <span className="muted">No pool yet</span>}
        {opposition.length > 0 && <span className="muted">vs</span>}
        <div className="cortex-against">{opposition}</div>
      </div>
      <small>{isGuessed && opposition.length > 0 ? `${caption}, against a guess` : caption}</small>
    </div>
  );
}

/** The pool as dice, over the traits that can be tapped into it or out of it. */
export function PoolBuilder({ use, setup, ...props }: RollProps & { use: Use; setup?: RollSetup }): ReactNode {
  const { actor: character, command, set } = props;
  const view = useView(cortex);
  const { rights } = useTable();
  const [doubling, setDoubling] = useState(false);
  // A second die costs a plot point, so the next tap swaps again.
  const added = String(command.also ?? "");
  useEffect(() => void (added && setDoubling(false)), [added]);
  if (!character) return null;

  const all = traitsOf(view, character);
  const roller = { view, character, use, traits: all };
  const picks = picksOf(command);
  const rolled = rolledTraits(roller, picks);
  const inPlay = diceInPlay(view);
  const auras = aurasOf(view);
  const fixed = isMagic(use) ? magicTraits(character, use) : [];

  const isArms = (trait: Trait): boolean => isWeapon(trait) || trait.signature?.armor === true;
  const traitsIn = (...sets: Trait["set"][]): ChipOption[] =>
    optionsFor(all.filter((trait) => sets.includes(trait.set) && !isArms(trait)));
  const optionsFor = (traits: readonly Trait[]): ChipOption[] =>
    traits
      .filter(({ id }) => !lookUp(fixed, id) && !lookUp(inPlay, ownedName(character, id)))
      .map((trait) => {
        const pressed = lookUp(rolled, trait.id) !== undefined;
        const next = afterTap(roller, picks, rolled, trait, doubling);
        const price = plotPointsForSet(pressed ? rolled : rolledTraits(roller, next), trait.set);
        const note = price > 0 ? count(price, "plot point") : undefined;
        return { name: trait.id, rank: trait.rank, pressed, note, patch: patchOf(next) };
      });
  const toggling = (key: keyof Picks, die: Named): ChipOption["patch"] =>
    patchOf({ ...picks, [key]: toggledName(picks[key], die) });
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
      patch: toggling("without", die),
    }));
  const tracked = auras.map((aura) => {
    const key = isNamed(picks.with, aura) ? "with" : "also";
    return { name: aura.id, rank: aura.rank, pressed: isNamed(picks[key], aura), patch: toggling(key, aura) };
  });
  // A draft or a favorite can name a die that has since left the table.
  const strays = (["with", "also", "without"] as const).flatMap((key) =>
    picks[key]
      .filter((name) => !lookUp([...all, ...inPlay, ...auras], name))
      .map((name) => ({ name, pressed: true, note: "tap to forget", patch: toggling(key, { id: name }) })),
  );

  const row = (label: string, options: readonly ChipOption[]): ReactNode => (
    <OptionChips {...props} label={label} options={options} />
  );
  const skills = (): ReactNode => row("Skill", traitsIn("skill"));
  const { hinder } = poolFields;
  return (
    <>
      {use === "attack" && row("Weapon", optionsFor(all.filter(isWeapon)))}
      <PoolTray
        setup={setup}
        isGuessed={targetsOf(command).some((id) => !rights.knows(id))}
        caption={rolled.map(({ id }) => id).join(" · ")}
      />
      <div className="cortex-approaches">{row("Approach", traitsIn("Approach"))}</div>
      {!isMagic(use) && skills()}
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
          {() => (
            <>
              {row("Aspect", traitsIn("Aspect"))}
              {isMagic(use) && skills()}
              {row(
                "Weapons and armor",
                optionsFor(all.filter((one) => isArms(one) && !(use === "attack" && isWeapon(one)))),
              )}
              {row("Track by an Aura", tracked)}
              <Toggle
                label="Add, not swap"
                help={poolRules.oneOfEachSet.says}
                value={doubling}
                onChange={setDoubling}
              />
              <Toggle
                label={hinder.label}
                help={hinder.help}
                value={command.hinder === true}
                onChange={(on) => set({ hinder: on || undefined })}
              />
            </>
          )}
        </Disclosure>
      )}
    </>
  );
}
