import { type ReactNode, useState } from "react";
import { count, inFull, lookUp } from "../../../api/engine.js";
import {
  asHelper,
  highestPower,
  highestSkill,
  isMagicUser,
  isSheetless,
  megaworld,
  parseHelper,
  ritualMinutes,
  type Share,
  type Sphere,
  shareOf,
  spheres,
} from "../../../rulesets/megaworld/index.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, toggled } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Stepper } from "../../ui/stepper.js";
import { type CastProps, chanceOf, useVariations } from "./reading.js";

interface PossibleHelper {
  readonly key: string;
  readonly name: string;
  /** Nothing for one of the GM's, whose numbers a player lacks. */
  readonly share?: Share;
  readonly taken: boolean;
  readonly forbidden?: string;
  /** The command's helpers once this one has joined or left. */
  readonly helpers: readonly string[];
}

/** Who stands in the circle, and the dice that each brings to this spell's sphere. */
export function RitualCircle({ actor, command, forecast, sphere, set }: CastProps & { sphere: Sphere }): ReactNode {
  const view = useView(megaworld);
  const { knows } = useTable().rights;
  const everyone = view.characters();
  const typed = [command.helpers ?? []].flat().map(String);
  // One who has left the campaign drops out at the next change.
  const helpers = typed.flatMap((one) => (isSheetless(one) ? one : (lookUp(everyone, one)?.id ?? [])));
  const known = everyone
    .filter((one) => one.id !== actor.id && one.sheet.power !== undefined)
    .filter((one) => isMagicUser(one) || helpers.includes(one.id) || !knows(one.id))
    .map(
      (one): PossibleHelper => ({
        key: one.id,
        name: one.name,
        share: knows(one.id) ? shareOf(asHelper(view, one, sphere)) : undefined,
        taken: helpers.includes(one.id),
        forbidden: one.condition === "active" ? undefined : "Cannot act",
        helpers: toggled(helpers, one.id),
      }),
    );
  const guests = helpers.flatMap((one, index): PossibleHelper[] => {
    if (!isSheetless(one)) return [];
    const helper = parseHelper(one);
    const name = helper.name ?? `Power ${helper.power}`;
    const rest = helpers.toSpliced(index, 1);
    return [{ key: `${index}:${one}`, name: inFull(name), share: shareOf(helper), taken: true, helpers: rest }];
  });
  const candidates = [...known, ...guests];
  const outside = candidates.filter(({ taken, share }) => share && !taken);
  const forecasts = useVariations(
    command,
    outside.map(({ key, helpers }) => [key, { helpers }]),
  );
  const withThem = (key: string): string => {
    const chance = chanceOf(forecasts[key]);
    return chance ? ` → ${chance}` : "";
  };
  const chip = ({ key, name, share, taken, forbidden, helpers: next }: PossibleHelper): ReactNode => (
    <Chip
      key={key}
      pressed={taken}
      forbidden={forbidden}
      detail={share && `+${count(share.dice, "die", "dice")}, ${share.kind}${taken ? "" : withThem(key)}`}
      onPress={() => set({ helpers: next })}
    >
      {name}
    </Chip>
  );
  const strangers = candidates.filter(({ share }) => !share);
  const asked = strangers.filter(({ taken }) => taken).map(({ name }) => name);
  return (
    <fieldset className="megaworld-circle">
      <legend>The circle, for {count(ritualMinutes, "minute")}</legend>
      <CircleArt
        dice={forecast.setup?.dice}
        shares={candidates.flatMap(({ taken, share }) => (taken && share ? [share] : []))}
      />
      <div className="chips">{candidates.filter(({ share }) => share).map(chip)}</div>
      {strangers.length > 0 && (
        <Disclosure
          summary={
            <span>
              Ask one of the GM's <small>{asked.join(", ")}</small>
            </span>
          }
        >
          <small>The GM says whether they join. The odds leave out their dice.</small>
          <div className="chips">{strangers.map(chip)}</div>
        </Disclosure>
      )}
      <Disclosure summary="A helper without a sheet">
        <GuestHelper sphere={sphere} onAdd={(helper) => set({ helpers: [...helpers, helper] })} />
      </Disclosure>
    </fieldset>
  );
}

const radius = 56;
const mostLabeled = 10;

/** The helpers around the pool that they feed. A half share is drawn dashed. */
function CircleArt({ dice, shares }: { dice?: number; shares: readonly Share[] }): ReactNode {
  const isCrowd = shares.length > mostLabeled;
  const pool = dice === undefined ? "" : `, rolling ${count(dice, "die", "dice")}`;
  return (
    <svg viewBox="-72 -72 144 144" role="img" aria-label={`The leader and ${count(shares.length, "helper")}${pool}`}>
      <circle className="ring" r={radius} />
      {shares.map((share, index) => {
        const angle = (2 * Math.PI * index) / shares.length;
        const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
        return (
          <g key={angle} className={share.kind === "half" ? "half" : undefined}>
            <line x2={x} y2={y} />
            <circle cx={x} cy={y} r={isCrowd ? 3 : 14} />
            {!isCrowd && (
              <text x={x} y={y}>
                +{share.dice}
              </text>
            )}
          </g>
        );
      })}
      <circle className="pool" r="29" />
      <text className="total" y="-6">
        {dice ?? "–"}
      </text>
      <text y="14">{dice === 1 ? "die" : "dice"}</text>
    </svg>
  );
}

function GuestHelper({ sphere, onAdd }: { sphere: Sphere; onAdd(helper: string): void }): ReactNode {
  const [helper, setHelper] = useState({ power: 3, skill: 1, prime: 0 });
  const stepper = (key: keyof typeof helper, label: string, max: number): ReactNode => (
    <Stepper
      label={label}
      min={0}
      max={max}
      value={helper[key]}
      onChange={(value = 0) => setHelper({ ...helper, [key]: Math.min(max, Math.max(0, Math.trunc(value))) })}
    />
  );
  const { dice, kind } = shareOf(helper);
  return (
    <>
      {stepper("power", "Their Power", highestPower)}
      {stepper("skill", `Their ${spheres[sphere].name}`, highestSkill)}
      {sphere !== "prime" && stepper("prime", `Their ${spheres.prime.name}`, highestSkill)}
      <button type="button" onClick={() => onAdd([helper.power, helper.skill, helper.prime].join(":"))}>
        Add them: +{count(dice, "die", "dice")}, {kind}
      </button>
    </>
  );
}
