import { ChevronsUp, type LucideIcon, Shield, Sparkles, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { lookUp, signed } from "../../../api/engine.js";
import { findCampaignAction } from "../../../api/table.js";
import {
  aspectsInPlay,
  aspectsToInvoke,
  assensingSkill,
  attack,
  elements,
  type Fate,
  fate,
  type Intent,
  intents,
  invoke,
  mundaneSkillsFor,
  ordinaryIntents,
  overcome,
  ratingOf,
  readRung,
  type SpiritType,
  spell,
  spiritCatalog,
  traditionOf,
  typeCalled,
  usualIntent,
  watcherForce,
} from "../../../rulesets/fate/index.js";
import { useWorkingAhead } from "../../play/forecast.js";
import { Targets } from "../../play/pickers.js";
import { Trailing } from "../../play/trailing.js";
import { aimed, targetsOf } from "../../play/use-command.js";
import type { Builder, BuilderProps } from "../../screen.js";
import { CharacterStatus } from "../../table/character-card.js";
import { useTable, useView } from "../../table/context.js";
import { Icon } from "../../ui/buttons.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { FieldControls, fieldsWhere } from "../../ui/field-control.js";
import { TextInput } from "../../ui/inputs.js";
import { Ladder, OutcomeChances, StuntChips } from "./chances.js";
import { SpiritPreview } from "./spirit.js";
import { intentHelp } from "./teaching.js";

const rollKeys = ["intent", "aspect", "difficulty", "at"];

/** Where the ladder starts when a roll comes to need a difficulty. */
const startingDifficulty = 2;

const looks: Readonly<Record<Intent, { name: string; icon: LucideIcon }>> = {
  overcome: { name: "Overcome", icon: ChevronsUp },
  "create-advantage": { name: "Advantage", icon: Sparkles },
  attack: { name: "Attack", icon: Zap },
  defend: { name: "Defend", icon: Shield },
};

interface RollProps extends BuilderProps<Fate, "spell" | "check" | "assense"> {
  readonly skill: string;
  /** Fate's four actions, or those of them that the roll allows. */
  readonly offered: readonly { id: Intent }[];
  /** Controls that only an attack has. */
  readonly forAttack?: ReactNode;
}

/** What a spell and a skill roll share: the action, who or what opposes it, and how it is likely to go. */
function RollBuilder({ skill, offered, forAttack, ...props }: RollProps): ReactNode {
  const { command, set } = props;
  const table = useTable();
  const view = useView(fate);
  const targets = targetsOf(command);
  const aspect = String(command.aspect ?? "");
  const mayAttack = offered.includes(attack) && targets.length > 0;
  const intent = (lookUp(intents, String(command.intent)) ?? usualIntent(aspect, mayAttack ? attack : overcome)).id;
  const isAimed = intent === "attack" || intent === "defend";

  function picking(next: Intent): Parameters<typeof set>[0] {
    const fresh = { intent: next, aspect: undefined, stunts: undefined, track: undefined, attackElement: undefined };
    if (next === "overcome" || next === "create-advantage")
      return { ...fresh, at: [], difficulty: command.difficulty ?? startingDifficulty };
    const opposed = { ...fresh, difficulty: undefined };
    return { ...opposed, at: aimed(table, { ...command, ...opposed }, targets).at };
  }
  useWorkingAhead(command, offered, ({ id }) => ({ ...command, ...picking(id) }));

  const who = (
    <Targets
      offer={findCampaignAction(table.ruleset, command.action)}
      command={command}
      set={({ at }) => set({ at, intent })}
    />
  );
  const ladder = <Ladder {...props} label="Difficulty" input="difficulty" typed={command.difficulty} lowest={0} />;
  const names = targets.map((id) => view.character(id)?.name).join(", ");
  return (
    <>
      <fieldset className="fate-intents" aria-label="What the roll is for">
        {offered.map(({ id }) => {
          const { name, icon } = looks[id];
          return (
            <button
              type="button"
              key={id}
              aria-pressed={id === intent}
              onClick={() => id !== intent && set(picking(id))}
            >
              <Icon of={icon} size={18} />
              {name}
            </button>
          );
        })}
      </fieldset>
      <Trailing subject={intent}>
        {intent === "create-advantage" && (
          <TextInput
            label="Aspect"
            value={aspect}
            placeholder="What becomes true?"
            suggestions={aspectsInPlay(view).map(({ name }) => name)}
            onChange={(typed) => set({ intent, aspect: typed || undefined })}
          />
        )}
        {isAimed && who}
        <small className="fate-help">{intentHelp[intent]}</small>
        {!isAimed && ladder}
        <OutcomeChances {...props} />
        {targets.length > 0 && command.difficulty !== undefined && (
          <button type="button" onClick={() => set({ difficulty: undefined })}>
            Have {names} roll against it instead
          </button>
        )}
        {intent === "attack" && forAttack}
        <StuntChips {...props} skill={skill} intent={intent} />
        <Disclosure
          key={intent}
          summary={
            <span>
              {isAimed ? "Against a set difficulty" : "At someone"}{" "}
              <small>{isAimed ? String(command.difficulty ?? "") : names}</small>
            </span>
          }
        >
          {isAimed ? ladder : who}
        </Disclosure>
      </Trailing>
    </>
  );
}

function CheckBuilder(props: BuilderProps<Fate, "check">): ReactNode {
  const { command, actor, set } = props;
  const chosen = String(command.skill ?? "");
  return (
    <>
      <Chips label="Skill" scroll>
        {mundaneSkillsFor(actor).map((skill) => {
          const rating = actor && ratingOf(actor, skill);
          return (
            <Chip key={skill} pressed={skill === chosen} onPress={() => set({ skill, stunts: undefined })}>
              {skill} {rating !== undefined && signed(rating)}
            </Chip>
          );
        })}
      </Chips>
      <RollBuilder {...props} skill={chosen} offered={ordinaryIntents} />
    </>
  );
}

export const checkBuilder: Builder<Fate, "check"> = { keys: [...rollKeys, "skill"], View: CheckBuilder };

export const assenseBuilder: Builder<Fate, "assense"> = {
  keys: rollKeys,
  View: (props) => <RollBuilder {...props} skill={assensingSkill} offered={ordinaryIntents} />,
};

const attackKeys = ["track", "attackElement"];

function SpellBuilder(props: BuilderProps<Fate, "spell">): ReactNode {
  const { command, set } = props;
  const attackFields = fieldsWhere(spell.fields, (key) => attackKeys.includes(key));
  return (
    <RollBuilder
      {...props}
      skill={String(command.using ?? spell.fields.using.fallback)}
      offered={intents}
      forAttack={<FieldControls fields={attackFields} values={command} onChange={set} />}
    />
  );
}

export const spellBuilder: Builder<Fate, "spell"> = { keys: [...rollKeys, ...attackKeys], View: SpellBuilder };

/** The plain form, without the GM's own free invokes for a player. */
function InvokeBuilder({ command, actor, set }: BuilderProps<Fate, "invoke">): ReactNode {
  const { isGm } = useTable().rights;
  const aspect = aspectsToInvoke(useView(fate), actor);
  const fields = fieldsWhere(invoke.fields, (key) => isGm || key !== "gm");
  return (
    <>
      <p className="muted">{invoke.summary}</p>
      <FieldControls fields={fields} values={command} suggestions={{ aspect }} onChange={set} />
    </>
  );
}

export const invokeBuilder: Builder<Fate, "invoke"> = { keys: Object.keys(invoke.fields), View: InvokeBuilder };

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
              {type.from || !type.element ? type.name : inWords(type.element)}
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
