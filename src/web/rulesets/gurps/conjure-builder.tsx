import type { ReactNode } from "react";
import { lookUp, textOf } from "../../../api/engine.js";
import {
  conjure,
  conjureLevel,
  domains,
  type Gurps,
  gurps,
  spiritReminders,
  spiritTypes,
  usualSpirit,
} from "../../../rulesets/gurps/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { inWords } from "../../ui/chips.js";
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
  const type = lookUp(spiritTypes, String(command.spirit ?? "")) ?? usualSpirit(conjurer);
  const level = conjureLevel(conjurer, type);
  const usual = Math.max(1, level);
  const here = view.scene.domain;
  const spirits = spiritTypes
    .toSorted((a, b) => (conjuring[b.id] ?? 0) - (conjuring[a.id] ?? 0))
    .map(({ id }) => {
      const patch = { spirit: id, focus: undefined, focusOn: undefined, domain: undefined };
      return { id, name: inWords(id), pressed: id === type.id, patch, onPress: () => id === type.id || set(patch) };
    });
  return (
    <>
      <PickRow label="Spirit" command={command} options={spirits} />
      <ForceDial help={`Against Conjure ${level}`} usual={usual} {...props} />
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
