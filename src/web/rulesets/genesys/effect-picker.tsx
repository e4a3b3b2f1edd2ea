import type { ReactNode } from "react";
import type { Effect, Skill, Spell } from "../../../rulesets/genesys/content/effect.js";
import type { Genesys } from "../../../rulesets/genesys/index.js";
import { favoritesFor } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { Disclosure } from "../../ui/disclosure.js";
import { EffectChips } from "./effect-chips.js";

export interface EffectProps extends BuilderProps<Genesys, "spell"> {
  readonly spell: Spell;
  readonly skill?: Skill;
  readonly offered: readonly Effect[];
  /** Once for each copy. */
  readonly chosen: readonly Effect[];
}

const mostUnfolded = 14;
const unfoldedOfMany = 8;

/** A spell's effects and what the chosen ones do. Of a long list, those in the caster's favorites stay in front. */
export function EffectPicker(props: EffectProps): ReactNode {
  const { spell, skill, offered, chosen, actor } = props;
  const favored = favoritesFor(actor, "spell").flatMap(([, { effects }]) => [effects].flat());
  const isLong = offered.length > mostUnfolded;
  const rank = ({ id, skill: needed = skill, custom, from }: Effect): number =>
    needed !== skill ? 2 : isLong && !custom && !from && !favored.includes(id) ? 1 : 0;
  const sorted = offered.toSorted((a, b) => rank(a) - rank(b));
  const front = isLong ? sorted.slice(0, unfoldedOfMany) : sorted;
  const folded = sorted.slice(front.length);
  const picked = [...new Set(chosen)];
  const noun = skill === "qi" ? "Powers" : "Effects";
  const more = (
    <span>
      {folded.length} more {noun.toLowerCase()}
      <small>{picked.flatMap((effect) => (folded.includes(effect) ? [effect.name] : [])).join(", ")}</small>
    </span>
  );
  return (
    <>
      {offered.length > 0 && (
        <fieldset className="genesys-effects">
          <legend>
            {noun} <small>added difficulty · chance of success</small>
          </legend>
          <EffectChips {...props} shown={front} />
          {folded.length > 0 && (
            <Disclosure summary={more}>
              <EffectChips {...props} shown={folded} />
            </Disclosure>
          )}
        </fieldset>
      )}
      <ul className="genesys-says">
        {[...(skill === "qi" ? [] : [spell]), ...picked].map(({ name, says, from }) => (
          <li key={name}>
            <b>{name}.</b> {says} {from?.says}
          </li>
        ))}
      </ul>
    </>
  );
}
