import { about, mention, type Phrase, reminder, say } from "../../../../engine/facts/index.js";
import { rounds, trait } from "../../content/builders.js";
import { hasTrait, scopeOf, statOf } from "../../content/grants.js";
import { beguilement } from "../../content/spells/beguilement.js";
import { conjure } from "../../content/spells/conjure.js";
import { type EffectOf, grantsOn, isSpared, ruleOf, sourceOf } from "../effects/holdings.js";
import { mark } from "../effects/lasting.js";
import { type Excess, settleHarm, suffer } from "../harm.js";
import { knowing } from "../roles.js";
import type { Character, Game } from "../shapes.js";
import { thresholdOf } from "../stats.js";

function remindOfMemory(game: Game, spell: EffectOf<"spell">, character: Character): void {
  const grants = grantsOn(spell, character);
  const remind = (words: Phrase): void =>
    game.explain(about([character, knowing(spell)], reminder(ruleOf(game, spell), words)));
  if (hasTrait(grants, "forgets")) remind(say`${character} remembers nothing of the time under ${spell}.`);
  else if (hasTrait(grants, "unsuspecting")) remind(say`${character} suspects nothing.`);
  else if (hasTrait(grants, "compelled")) remind(say`${character} knows that their mind was tampered with.`);
  else if (spell.data.spell === beguilement.id) remind(say`${character} realizes that they have not been themself.`);
}

/** How far past their thresholds a character was while the spell still moved them. */
function excessUnder(game: Game, { data: { grants } }: EffectOf<"spell">, character: Character): Excess {
  const past = (track: keyof Excess, shift: number): number => {
    const threshold = thresholdOf(game, character, track);
    return threshold === undefined ? 0 : Math.max(0, character.status[track] - Math.max(0, threshold + shift));
  };
  return {
    wounds: past("wounds", statOf(grants, "wound-threshold")),
    strain: past("strain", statOf(grants, "strain-threshold")),
  };
}

/** What follows when one character is no longer under a spell. */
export function afterSpell(game: Game, spell: EffectOf<"spell">, character: Character): void {
  const { grants, aftermath, source } = spell.data;
  if (source === conjure.id) {
    if (character.sheet.kind === "summon" && character.condition !== "dead")
      game.removeCharacter(character, "vanishes");
    return;
  }
  const flight = hasTrait(grants, "flies") && sourceOf(game, character, "aloft");
  if (flight) game.endEffect(flight, "the wings are gone");
  if (character.condition === "dead") return;
  remindOfMemory(game, spell, character);
  const left = { source, on: [character], owner: game.character(spell.owner) };
  mark(game, {
    ...left,
    name: "Still fleeing",
    grants: [trait("flees")],
    duration: rounds(scopeOf(grants, "flight-rounds")),
  });
  if (aftermath && !isSpared(spell, character))
    mark(game, { ...left, name: "Resentment", grants: aftermath, duration: { until: "forever" } });
  settleHarm(game, character, excessUnder(game, spell, character));
  for (const grant of grants) {
    if (grant.kind === "harm" && grant.at === "the-end")
      suffer(game, character, grant.track, grant.amount, mention(spell));
  }
}
