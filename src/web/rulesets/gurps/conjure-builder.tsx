import type { ReactNode } from "react";
import { lookUp } from "../../../engine/basics/names.js";
import { textOf } from "../../../engine/facts/facts.js";
import { conjure } from "../../../rulesets/gurps/actions/conjure.js";
import { conjureLevel, usualSpirit } from "../../../rulesets/gurps/campaign/moves/conjure.js";
import { spiritsOf } from "../../../rulesets/gurps/campaign/spirits.js";
import { spiritReminders, spiritTypes } from "../../../rulesets/gurps/content/spirits.js";
import type { BuilderProps } from "../../screen.js";
import { Chip, inWords } from "../../ui/chips.js";
import { FieldControl } from "../../ui/field-control.js";
import { Foci } from "./foci.js";
import { ForceDial } from "./force-dial.js";
import { KarmaAhead } from "./karma-ahead.js";
import { PickRow } from "./pick-row.js";
import { SpiritCard } from "./spirit-card.js";
import { Stakes } from "./stakes.js";
import { personOf, useView } from "./table.js";
import { gist, type Patch, useVariations, whyNot } from "./variations.js";

function patchFor(spirit: string): Patch {
  return { spirit, focus: undefined, focusOn: undefined, domain: undefined };
}

export function ConjureBuilder({ actor, command, forecast, set }: BuilderProps): ReactNode {
  const view = useView();
  const forecasts = useVariations(
    command,
    spiritTypes.map(({ id }) => [id, patchFor(id)]),
  );
  if (!actor) return null;
  const conjurer = personOf(actor);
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
          onChange={(domain) => set({ domain })}
        />
      )}
      {spiritReminders(type, Number(command.force ?? usual))
        .map(textOf)
        .map((text) => (
          <small key={text}>{text}</small>
        ))}
      {spiritsOf(view, conjurer).map((spirit) => (
        <SpiritCard key={spirit.id} spirit={spirit} titled orders />
      ))}
      <div className="gurps-folds">
        <Stakes caster={conjurer} usual={usual} {...{ command, forecast, set }} />
        <KarmaAhead owner={conjurer} rolls={["cast", "drain"]} command={command} set={set} />
      </div>
    </>
  );
}
