import type { ReactNode } from "react";
import { lookUp, textOf } from "../../../api/engine.js";
import {
  conjure,
  conjureLevel,
  domains,
  formsFor,
  type Gurps,
  gurps,
  plainForm,
  spiritBase,
  spiritReminders,
  spiritTypes,
  typeOfForm,
  usualSpirit,
} from "../../../rulesets/gurps/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, Chips, inWords } from "../../ui/chips.js";
import { FieldControl } from "../../ui/field-control.js";
import { Foci } from "./foci.js";
import { ForceDial } from "./force-dial.js";
import { KarmaAhead } from "./karma.js";
import { PickRow } from "./odds-chips.js";
import { SpiritCard } from "./spirit-card.js";
import { Stakes } from "./stakes.js";

export function ConjureBuilder(props: BuilderProps<Gurps, "conjure">): ReactNode {
  const { actor: conjurer, command, set } = props;
  const view = useView(gurps);

  if (!conjurer) return null;
  const { conjuring } = conjurer.sheet;
  const callable = formsFor(view, conjurer);
  const picked = lookUp(callable, String(command.form ?? ""));
  const type =
    lookUp(spiritTypes, String(command.spirit ?? "")) ?? (picked ? typeOfForm(picked) : usualSpirit(conjurer));
  const forms = callable.filter((one) => typeOfForm(one) === type);
  const form = picked ?? plainForm(forms, type);
  const level = conjureLevel(conjurer, type);
  const usual = Math.max(1, level);
  const here = view.scene.domain;
  const spirits = spiritTypes
    .toSorted((a, b) => (conjuring[b.id] ?? 0) - (conjuring[a.id] ?? 0))
    .map(({ id }) => {
      const patch = { spirit: id, form: undefined, focus: undefined, focusOn: undefined, domain: undefined };
      return { id, name: inWords(id), pressed: id === type.id, patch, onPress: () => id === type.id || set(patch) };
    });
  return (
    <>
      <PickRow label="Spirit" command={command} options={spirits} />
      {forms.length > 1 && (
        <Chips label="Form" scroll>
          {forms.map((one) => (
            <Chip
              key={one.id}
              pressed={one === form}
              detail={Object.keys(one.sheet.weapons ?? {}).join(", ")}
              forbidden={
                here && one.sheet.domain && one.sheet.domain !== here ? `only in the ${one.sheet.domain}` : undefined
              }
              onPress={() => set({ form: one.name })}
            >
              {one.name}
            </Chip>
          ))}
        </Chips>
      )}
      <ForceDial help={`Against Conjure ${level}`} usual={usual} {...props} />
      <small>
        {form?.summary} It has {spiritBase + Number(command.force ?? usual)} in each attribute, and owes a service for
        each 2 you make the roll by.
      </small>
      <Foci owner={conjurer} purpose={{ spirit: type }} {...props} />
      {type.id === "nature" && (
        <FieldControl
          field={{ ...conjure.fields.domain, help: here ? `The scene lies in the ${here}.` : "", fallback: here }}
          value={command.domain}
          onChange={(domain) => set({ domain: domains.find((one) => one === domain) })}
        />
      )}
      {spiritReminders(type, Number(command.force ?? usual))
        .map(textOf)
        .map((text) => (
          <small key={text}>{text}</small>
        ))}
      {view.servantsOf(conjurer).map((spirit) => (
        <SpiritCard key={spirit.id} spirit={spirit} titled orders />
      ))}
      <div className="gurps-folds">
        <Stakes caster={conjurer} usual={usual} {...props} />
        <KarmaAhead owner={conjurer} {...props} />
      </div>
    </>
  );
}
