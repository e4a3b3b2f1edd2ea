import type { ReactNode } from "react";
import { count } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  castFields,
  guideTo,
  isHarmful,
  type MegaWorld,
  megaworld,
  nameUpkeep,
  needsTime,
  objectsFor,
  quotients,
  speeds,
  usualActions,
  worksOnItem,
} from "../../../rulesets/megaworld/index.js";
import { Targets } from "../../play/pickers.js";
import { targetsOf } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useTable, useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { Toggle } from "../../ui/inputs.js";
import { ItemPicker } from "./items.js";
import type { CastCommand, CastMove, CastProps } from "./reading.js";
import { chanceOf, rowIn, spellIn, taskNumberOf, useVariations } from "./reading.js";
import { RitualCircle } from "./ritual-circle.js";
import { gistOf } from "./spell-gist.js";
import { SpellPicker } from "./spellbook.js";
import { TaskNumber } from "./task-number.js";

/** A spell and a ritual are declared alike, but one has a speed and the other a circle. */
export function CastBuilder(props: BuilderProps<MegaWorld, CastMove>): ReactNode {
  const { ruleset } = useTable();
  const view = useView(megaworld);
  const { actor, command, forecast, set } = props;
  const lacksTarget = forecast.refusal?.code === "missing-value" && forecast.refusal.field === "at";
  const { unaimed = forecast } = useVariations(command, lacksTarget ? [["unaimed", {}]] : []);
  if (!actor) return null;
  const spell = spellIn(view, command, actor);
  const cast: CastProps = { ...props, actor, spell, forecast: lacksTarget ? unaimed : forecast };
  const isRitual = command.action === "ritual";
  return (
    <>
      <SpellPicker {...cast} />
      <SpellSubject {...cast} />
      {isRitual && spell?.sphere && <RitualCircle {...cast} sphere={spell.sphere} />}
      <Targets offer={findCampaignAction(ruleset, command.action)} command={command} set={set} />
      <Scenery {...cast} />
      <TaskNumber {...cast} />
      {spell && <small>{gistOf(view, actor, spell)}</small>}
      {!isRitual && <CastingTime {...cast} />}
      <Holding {...cast} />
    </>
  );
}

/** The GM's call on a spell that is made up on the spot. */
function Improvised({ command, spell, set }: CastProps): ReactNode {
  const forecasts = useVariations(
    command,
    quotients.map(({ quotient }) => [quotient, { quotient }]),
  );
  return (
    <>
      <Chips label="Reality is">
        {quotients.map(({ quotient, reality }) => (
          <Chip
            key={quotient}
            pressed={quotient === spell?.quotient}
            detail={`×${quotient} · ${chanceOf(forecasts[quotient]) ?? "–"}`}
            onPress={() => set({ quotient })}
          >
            {inWords(reality)}
          </Chip>
        ))}
      </Chips>
      {spell && <small>{guideTo(spell.quotient)}</small>}
      <Toggle
        label="It deals damage"
        value={command.damaging === true}
        onChange={(on) => set({ damaging: on || undefined })}
      />
    </>
  );
}

const askedBy: Readonly<Record<string, keyof typeof castFields>> = { enhancement: "attribute", intellect: "object" };

/** What only some spells need to be told: the attribute, the object, the item, or how far reality bends. */
function SpellSubject(props: CastProps): ReactNode {
  const { actor, command, spell, set } = props;
  const view = useView(megaworld);
  if (!spell) return null;
  const asked = spell.yields && askedBy[spell.yields];
  return (
    <>
      {command.spell === undefined && <Improvised {...props} />}
      {asked === "object" && (
        <Chips label="Wake" scroll>
          {objectsFor(view, actor).map(({ name }) => (
            <Chip key={name} pressed={command.object === name} onPress={() => set({ object: name })}>
              {name}
            </Chip>
          ))}
        </Chips>
      )}
      <FieldControls fields={fieldsWhere(castFields, (key) => key === asked)} values={command} onChange={set} />
      <ItemPicker {...props} />
    </>
  );
}

/** The other answer to whom a harmful spell is aimed at. */
function Scenery({ command, spell, set }: CastProps): ReactNode {
  const waits = command.ready === true || command.item !== undefined;
  if (!isHarmful(spell?.yields) || waits || targetsOf(command).length > 0) return null;
  return (
    <Chips label="Or at">
      <Chip pressed={command.scenery === true} onPress={() => set({ scenery: command.scenery ? undefined : true })}>
        The scenery
      </Chip>
    </Chips>
  );
}

function paceOf(actions: number): string {
  if (actions === usualActions) return "usual";
  return actions < usualActions ? "haste" : "care";
}

/** Haste and care, each with the task number and the chance that it would give. */
function CastingTime({ command, set }: CastProps): ReactNode {
  const patchFor = (actions: number): CastCommand => ({
    actions: actions === usualActions ? undefined : actions,
    reaction: undefined,
  });
  const forecasts = useVariations(
    command,
    speeds.map((actions) => [actions, patchFor(actions)]),
  );
  const chosen = command.reaction ? undefined : Number(command.actions ?? usualActions);
  return (
    <fieldset>
      <legend>Actions to cast</legend>
      <div className="chips megaworld-speeds">
        {speeds.map((actions) => (
          <Chip
            key={actions}
            pressed={actions === chosen}
            detail={
              <>
                TN {taskNumberOf(forecasts[actions])} <b>{chanceOf(forecasts[actions]) ?? "–"}</b>
              </>
            }
            onPress={() => set(patchFor(actions))}
          >
            <b aria-hidden="true">{actions}</b>
            <span className="unseen">{count(actions, "action")},</span> {paceOf(actions)}
          </Chip>
        ))}
      </div>
      <Toggle
        label="As a reaction"
        help="If the GM allows: one action, without haste."
        value={command.reaction === true}
        onChange={(on) => set({ reaction: on || undefined, actions: undefined })}
      />
    </fieldset>
  );
}

/** Readying and keeping up, with the penalty that the caster would then be under. */
function Holding({ actor, command, spell, set }: CastProps): ReactNode {
  const view = useView(megaworld);
  if (worksOnItem(spell?.yields) || command.item !== undefined) return null;
  const { name, step } = rowIn(command, "duration");
  const chip = (key: "ready" | "keepUp", label: string, when: string): ReactNode => (
    <Chip pressed={command[key] === true} detail={when} onPress={() => set({ [key]: command[key] ? undefined : true })}>
      {label}
    </Chip>
  );
  return (
    <>
      <Chips label="Once it is cast">
        {chip("ready", "Hold it ready", "until released")}
        {chip("keepUp", "Keep it up", step === 0 ? "until dropped" : `beyond ${name}`)}
      </Chips>
      {Boolean(command.ready || command.keepUp) && (
        <small>
          While it is held, {actor.name} is at {nameUpkeep(view, actor, 1)}.
        </small>
      )}
      {needsTime(spell?.yields) && step === 0 && !command.keepUp && (
        <small className="megaworld-warning">Give it a duration or keep it up, or it is over at once.</small>
      )}
    </>
  );
}
