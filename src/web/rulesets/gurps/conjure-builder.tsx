import type { ReactNode } from "react";
import { lookUp, textOf } from "../../../api/engine.js";
import type { PartialCommandOf } from "../../../api/table.js";
import {
  conjure,
  conjureLevel,
  domains,
  type Gurps,
  gurps,
  type SpiritTypeId,
  spiritReminders,
  spiritTypes,
  usualSpirit,
} from "../../../rulesets/gurps/index.js";
import type { BuilderProps } from "../../screen.js";
import { useView } from "../../table/context.js";
import { Chip, inWords } from "../../ui/chips.js";
import { FieldControl } from "../../ui/field-control.js";
import { Foci } from "./foci.js";
import { ForceDial } from "./force-dial.js";
import { KarmaAhead } from "./karma.js";
import { PickRow } from "./pick-row.js";
import { SpiritCard } from "./spirit-card.js";
import { Stakes } from "./stakes.js";
import { gist, useVariations, whyNot } from "./variations.js";

function patchFor(spirit: SpiritTypeId): PartialCommandOf<Gurps, "conjure"> {
  return { spirit, focus: undefined, focusOn: undefined, domain: undefined };
}

export function ConjureBuilder({ actor: conjurer, command, forecast, set }: BuilderProps<Gurps, "conjure">): ReactNode {
  const view = useView(gurps);
  const forecasts = useVariations(
    command,
    spiritTypes.map(({ id }) => [id, patchFor(id)]),
  );
  if (!conjurer) return null;
  const { conjuring } = conjurer.sheet;
  const type = lookUp(spiritTypes, String(command.spirit ?? "")) ?? usualSpirit(conjurer);
  const level = conjureLevel(conjurer, type);
  const usual = Math.max(1, level);
  const here = view.scene.domain;
  return (
    <>
      <PickRow label="Spirit" picked={type.id}>
        {spiritTypes
          .toSorted((a, b) => (conjuring[b.id] ?? 0) - (conjuring[a.id] ?? 0))
          .map(({ id }) => (
            <Chip
              key={id}
              pressed={id === type.id}
              detail={gist(forecasts[id], "success", "drain")}
              forbidden={whyNot(forecasts[id])}
              onPress={() => id === type.id || set(patchFor(id))}
            >
              {inWords(id)}
            </Chip>
          ))}
      </PickRow>
      <ForceDial help={`Against Conjure ${level}`} usual={usual} {...{ command, forecast, set }} />
      <Foci owner={conjurer} purpose={{ spirit: type }} command={command} set={set} />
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
        <Stakes caster={conjurer} usual={usual} {...{ command, forecast, set }} />
        <KarmaAhead owner={conjurer} rolls={["cast", "drain"]} command={command} set={set} />
      </div>
    </>
  );
}
