import { Minus } from "lucide-react";
import type { ReactNode } from "react";
import { type LeylineError, roughly, signed, total } from "../../../api/engine.js";
import {
  type CasterNumbers,
  characteristicFor,
  costOf,
  type Effect,
  explainEffect,
  explainSpell,
  type Genesys,
  genesys,
  ranksOf,
  ratingOf,
  rules,
  type Skill,
  type Spell,
} from "../../../rulesets/genesys/index.js";
import { useForecasts } from "../../play/forecast.js";
import { favoritesFor } from "../../play/use-command.js";
import type { BuilderProps } from "../../screen.js";
import { useDraft } from "../../storage.js";
import { useTable, useView } from "../../table/context.js";
import { IconButton } from "../../ui/buttons.js";
import { Chip, inWords } from "../../ui/chips.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Toggle } from "../../ui/inputs.js";

interface EffectProps extends BuilderProps<Genesys, "spell"> {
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
  const { spell, skill, offered, chosen, actor, forecast } = props;
  const view = useView(genesys);
  // A fight wants the whole list on one screen.
  const [explains = view.clock.round === 0, setExplains] = useDraft<boolean>(`${useTable().name}/explain-effects`);
  const characteristic = (actor && ratingOf(view, actor, characteristicFor(skill ?? "arcana"))) ?? 0;
  const base = forecast.setup?.attack?.base;
  const numbers: CasterNumbers = {
    characteristic,
    knowledge: actor ? ranksOf(actor, "knowledge-magic") : 0,
    damage: base ? total(base) : characteristic,
  };
  const explain = (effect: Effect): string => explainEffect(spell, effect, numbers);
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
      {skill !== "qi" && <p className="genesys-says">{explainSpell(spell, numbers)}</p>}
      {offered.length > 0 && (
        <fieldset className="genesys-effects">
          <legend>
            {noun} <small>added difficulty · chance of success</small>
          </legend>
          <Toggle label="Say what each does" value={explains} onChange={setExplains} />
          <EffectChips {...props} shown={front} explain={explains ? explain : undefined} />
          {folded.length > 0 && (
            <Disclosure summary={more}>
              <EffectChips {...props} shown={folded} explain={explains ? explain : undefined} />
            </Disclosure>
          )}
        </fieldset>
      )}
      {!explains && picked.length > 0 && (
        <ul className="genesys-says">
          {picked.map((effect) => (
            <li key={effect.id}>
              <b>{effect.name}.</b> {explain(effect)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** A refusal in few enough words for a chip, if it is one that an effect brings about. The roll bar tells it in full. */
function briefly({ rule }: LeylineError, effect: Effect, chosen: readonly Effect[]): string | undefined {
  const rival = chosen.find((other) => other.excludes?.includes(effect.id) || effect.excludes?.includes(other.id));
  const clash = rival && `Not with ${rival.name}`;
  return {
    [rules.difficultyCap.id]: "Too difficult",
    [rules.spellSkills.id]: effect.skill && `${inWords(effect.skill)} only`,
    [rules.adeptEffects.id]: effect.outward && "Not for Qi",
    [rules.mysticLimit.id]: "Above Discipline",
    [rules.furthestBand.id]: effect.repeats && "Too far",
    [rules.exclusions.id]: clash,
    [rules.dependencies.id]: clash ?? (effect.requires && `Needs ${inWords(effect.requires)}`),
  }[rule ?? ""];
}

interface ChipsProps extends EffectProps {
  readonly shown: readonly Effect[];
  readonly explain?: (effect: Effect) => string;
}

/** A chip for each effect, with the chance of success after a tap on it. A tap adds one more of an effect that repeats. */
function EffectChips({ shown, explain, chosen, command, forecast, set }: ChipsProps): ReactNode {
  const view = useView(genesys);
  const ids = chosen.map(({ id }) => id);
  const fewer = ({ id }: Effect): string[] => ids.toSpliced(ids.lastIndexOf(id), 1);
  const removes = (effect: Effect): boolean => ids.includes(effect.id) && !effect.repeats;
  const tapped = (effect: Effect): string[] => (removes(effect) ? fewer(effect) : [...ids, effect.id]);
  const forecasts = useForecasts<Genesys, "spell">(
    Object.fromEntries(shown.map((effect) => [effect.id, { ...command, effects: tapped(effect) }])),
  );
  const choose = (effects: string[]): void => set({ effects: effects.length > 0 ? effects : undefined });

  function outlookOf(effect: Effect): { detail: string; forbidden?: string } {
    const { odds, refusal } = forecasts[effect.id] ?? {};
    const cost = signed(costOf(effect, view).cost);
    if (odds) {
      const when = removes(effect) ? " without" : ids.includes(effect.id) ? " next" : "";
      return { detail: `${cost} · ${roughly(odds.success)}${when}` };
    }
    if (!refusal || removes(effect)) return { detail: cost };
    const isNew = refusal.problem !== forecast.refusal?.problem;
    return { detail: cost, forbidden: isNew ? (briefly(refusal, effect, chosen) ?? "Not allowed here") : undefined };
  }

  return (
    <div className={explain ? "genesys-chips explained" : "genesys-chips"}>
      {shown.map((effect) => {
        const copies = ids.filter((id) => id === effect.id).length;
        const counted = effect.repeats && copies > 0;
        return (
          <div key={effect.id}>
            <Chip pressed={copies > 0} {...outlookOf(effect)} onPress={() => choose(tapped(effect))}>
              {counted ? `${effect.name} ×${copies}` : effect.name}
            </Chip>
            {effect.repeats && (
              <IconButton
                icon={Minus}
                label={`One ${effect.name} fewer`}
                disabled={!counted}
                onClick={() => choose(fewer(effect))}
              />
            )}
            {explain && <p>{explain(effect)}</p>}
          </div>
        );
      })}
    </div>
  );
}
