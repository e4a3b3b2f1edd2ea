import { ofKind } from "../../../../engine/campaigns/index.js";
import { mention, type Phrase, say } from "../../../../engine/facts/index.js";
import { type Grant, hasTrait } from "../../content/index.js";
import { tell } from "../../mechanics/telling.js";
import { pickOne } from "../asking.js";
import { type EffectOf, grantsOf, grantsOn, isFog, spellsOn, statusIn } from "../effects/holdings.js";
import { noteOn } from "../effects/lasting.js";
import { capAtThresholds, injuriesOf, reviveIfAble } from "../harm.js";
import { charactersIn, knowing } from "../roles.js";
import type { ActiveEffect, Character, Game } from "../shapes.js";
import { thresholdOf } from "../stats.js";

/** Something that Heal can end. */
interface Ailment extends Pick<ActiveEffect, "id" | "shown"> {
  readonly label: Phrase;
  end(): void;
}

function whole(game: Game, effect: ActiveEffect, patient: Character): Ailment {
  return {
    id: effect.id,
    label: mention(effect),
    shown: effect.shown,
    end: () => game.liftEffect(effect, patient, "it is healed"),
  };
}

function relieve(game: Game, spell: EffectOf<"spell">, patient: Character, status: string): void {
  spell.data.cured = [...(spell.data.cured ?? []), { of: patient.id, status }];
  if (grantsOn(spell, patient).length === 0) {
    game.liftEffect(spell, patient, "it is healed");
    return;
  }
  const felt = charactersIn(game, spell.on).flatMap((bearer) => grantsOn(spell, bearer));
  spell.data.grants = spell.data.grants.filter((grant) => !statusIn(grant) || felt.includes(grant));
  spell.note = noteOn(spell.data.grants);
  const relief = status === "harm" ? "harmed" : status;
  tell(game, knowing(spell), say`${patient} is no longer ${relief} by ${spell}, the rest of which goes on.`);
}

/** A status that several casts of one spell give counts once, and so ends at once. */
function statusesOf(game: Game, patient: Character): Ailment[] {
  const effects = game.effectsOn(patient).filter((effect) => !isFog(effect) && effect.data?.kind !== "injury");
  const given = ofKind("spell", effects).flatMap((spell) =>
    grantsOn(spell, patient)
      .flatMap((grant) => statusIn(grant) ?? [])
      .map((status) => ({ spell, status })),
  );
  const ofSpells = given.flatMap((one): Ailment[] => {
    const { spell, status } = one;
    const alike = given.filter((other) => other.status === status && other.spell.data.spell === spell.data.spell);
    if (alike[0] !== one) return [];
    const id = given.find((other) => other.spell === spell) === one ? spell.id : `${spell.id}:${status}`;
    const end = (): void => {
      for (const other of alike) relieve(game, other.spell, patient, status);
    };
    return [{ id, label: say`${spell} (${status})`, shown: spell.shown, end }];
  });
  const others = effects.filter((one) => !one.data || (one.data.kind !== "spell" && grantsOf(one).some(statusIn)));
  return [...ofSpells, ...others.map((effect) => whole(game, effect, patient))];
}

export function cure(game: Game, caster: Character, grants: readonly Grant[], patient: Character): void {
  const remove = (what: string, ailments: readonly Ailment[]): void => {
    const isSecret = game.isKeptFrom(caster, patient) || ailments.some(({ shown }) => shown === "hidden");
    const ailment = pickOne(game, "cure", isSecret ? "gm" : caster.id, `The ${what} to heal`, ailments);
    if (ailment) ailment.end();
    else tell(game, patient, say`${patient} has no ${what} to heal.`);
  };
  if (hasTrait(grants, "status-ended")) remove("status", statusesOf(game, patient));
  if (hasTrait(grants, "critical-injury-healed"))
    remove(
      "Critical Injury",
      injuriesOf(game, patient).map((injury) => whole(game, injury, patient)),
    );
  if (hasTrait(grants, "may-be-incapacitated")) reviveIfAble(game, patient);
  if (hasTrait(grants, "resurrected") && patient.condition === "dead") {
    capAtThresholds(game, patient);
    patient.status.wounds = thresholdOf(game, patient, "wounds") ?? patient.status.wounds;
    game.revive(patient, "lives again, with wounds at the threshold");
  }
}

export function dispel(game: Game, magicId: string | undefined, targets: readonly Character[]): void {
  const magic = game.effects().find(({ id }) => id === magicId);
  if (magic) game.endEffect(magic, "it is dispelled");
  for (const target of targets) {
    const spells = spellsOn(game, target);
    if (spells.length === 0) tell(game, target, say`${target} is under no spell.`);
    for (const spell of spells) {
      if (isFog(spell)) {
        // A fog is on a place, and outlasts its last occupant.
        game.changeEffect(spell, { on: spell.on.filter((id) => id !== target.id) });
        tell(game, knowing(spell), say`${target} is free of ${spell}, which still fills its area.`);
      } else game.liftEffect(spell, target, "it is dispelled");
    }
  }
}
