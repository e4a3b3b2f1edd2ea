import type { ReactNode } from "react";
import { capitalized, lookUp, roughly, signed, unlessRefused } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  consequencesOf,
  type Fate,
  type FateCharacter,
  fate,
  isSpirit,
  isTreatable,
  ratingOf,
  slots,
  traditionOf,
  usualMeans,
  weaponFor,
  weaponsOf,
} from "../../../rulesets/fate/index.js";
import { useForecasts } from "../../play/forecast.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips } from "../../ui/chips.js";
import { StuntChips } from "./chances.js";

type StrikeProps = BuilderProps<Fate, "strike">;

interface Way {
  readonly name: string;
  readonly skill: string;
  readonly note?: string;
  readonly patch: StrikeProps["command"];
}

const noWay = { weapon: undefined, with: undefined, skill: undefined, track: undefined, stunts: undefined };

function waysOf(attacker: FateCharacter): Way[] {
  const weapons = weaponsOf(attacker).map(({ id, skill, rating }) => ({
    name: id,
    skill: capitalized(skill),
    note: `+${rating} on a hit`,
    patch: { weapon: id },
  }));
  const gun = weapons.some(({ skill }) => skill === "Shoot")
    ? []
    : [{ name: "A gun", skill: "Shoot", patch: { with: "firearm" } }];
  const hands = { name: "Bare hands", skill: "Fight", patch: { with: "unarmed" } };
  const words = { name: "Words", skill: "Provoke", note: "mental", patch: { skill: "Provoke", track: "mental" } };
  return [...weapons, ...gun, hands, words].filter(({ skill }) => ratingOf(attacker, skill) !== undefined);
}

/** The name of the way that a command attacks in, as the rules would read it. */
function wayTaken(attacker: FateCharacter, command: StrikeProps["command"]): string | undefined {
  if (command.track === "mental") return "Words";
  if (command.weapon !== undefined) return lookUp(weaponsOf(attacker), String(command.weapon))?.id;
  const skill = command.skill === undefined ? undefined : String(command.skill);
  const means = fate.actions.strike.fields.with.schema.safeParse(command.with).data;
  const weapon = unlessRefused(() => weaponFor(attacker, { with: means, skill, track: "physical" }));
  const { id } = means ?? usualMeans(attacker, skill);
  return weapon?.id ?? (id === "firearm" ? "A gun" : id === "unarmed" ? "Bare hands" : undefined);
}

function Weapons({ attacker, ...props }: StrikeProps & { attacker: FateCharacter }): ReactNode {
  const { command, set } = props;
  const ways = waysOf(attacker);
  const taken = ways.find(({ name }) => name === wayTaken(attacker, command));
  const forecasts = useForecasts<Fate, "strike">(
    Object.fromEntries(ways.map(({ name, patch }) => [name, { ...command, ...noWay, ...patch }])),
  );
  return (
    <>
      <Chips label="Attack with" scroll>
        {ways.map((way) => {
          const { name, skill, note, patch } = way;
          const odds = forecasts[name]?.odds;
          const detail = [`${skill} ${signed(ratingOf(attacker, skill) ?? 0)}`, note, odds && roughly(odds.success)];
          return (
            <Chip
              key={name}
              pressed={way === taken}
              detail={detail.filter(Boolean).join(" · ")}
              onPress={() => set({ ...noWay, ...patch })}
            >
              {name}
            </Chip>
          );
        })}
      </Chips>
      {taken && <StuntChips {...props} skill={taken.skill} intent="attack" />}
    </>
  );
}

function StrikeBuilder(props: StrikeProps): ReactNode {
  const { command, actor, set } = props;
  const materialize = command.materialize === true;
  return (
    <>
      <Targets offer={findCampaignAction(fate, "strike")} command={command} set={set} />
      {actor && !isSpirit(actor) && <Weapons {...props} attacker={actor} />}
      {actor && isSpirit(actor) && (
        <Chips label="First">
          <Chip
            pressed={materialize}
            detail="and spend a service if it has no order"
            onPress={() => set({ materialize: !materialize || undefined })}
          >
            Take form
          </Chip>
        </Chips>
      )}
    </>
  );
}

export const strikeBuilder: Builder<Fate, "strike"> = { keys: ["at", "weapon", "materialize"], View: StrikeBuilder };

function TreatmentBuilder({ command, actor, set }: BuilderProps<Fate, "recover">): ReactNode {
  const view = useView(fate);
  const patient = view.character(targetsOf(command)[0]) ?? actor;
  const open = (patient ? consequencesOf(view, patient) : [])
    .filter(isTreatable)
    .sort((one, other) => slots[one.data.slot].absorbs - slots[other.data.slot].absorbs);
  const chosen = open.find(({ data }) => data.slot === command.consequence) ?? open[0];
  const bySpell = command.skill === "Sorcery";
  return (
    <>
      <Targets
        offer={findCampaignAction(fate, "recover")}
        command={command}
        set={({ at }) => set({ at, consequence: undefined })}
      />
      {open.length > 0 && (
        <Chips label="Consequence" scroll>
          {open.map((one) => (
            <Chip
              key={one.id}
              pressed={one === chosen}
              detail={capitalized(slots[one.data.slot].severity)}
              onPress={() => set({ consequence: one.data.slot })}
            >
              {one.name}
            </Chip>
          ))}
        </Chips>
      )}
      {actor && traditionOf(actor) && (
        <Chips label="Treat with">
          <Chip pressed={!bySpell} detail="can fail" onPress={() => set({ skill: undefined })}>
            {chosen?.data.track === "mental" ? "Empathy" : "Lore"}
          </Chip>
          <Chip pressed={bySpell} detail="always works, and can drain" onPress={() => set({ skill: "Sorcery" })}>
            A spell
          </Chip>
        </Chips>
      )}
    </>
  );
}

export const treatmentBuilder: Builder<Fate, "recover"> = { keys: ["at", "consequence"], View: TreatmentBuilder };
