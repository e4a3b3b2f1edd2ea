import { numbered } from "../../../../dice/chance.js";
import { ofKind } from "../../../../engine/campaigns/game.js";
import { about, openly } from "../../../../engine/facts/facts.js";
import { line } from "../../../../engine/facts/working.js";
import { condition, rounds } from "../../content/builders.js";
import { sourced } from "../../content/grants.js";
import { characteristicFor, nameSkill, tagsOf } from "../../content/skills.js";
import { type DiceCounts, hard } from "../../dice/faces.js";
import { describeTally } from "../../dice/symbols.js";
import { type Hazard, hazards } from "../../mechanics/casting/hazard.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { forcedCheck } from "../checks/attempt.js";
import type { Trial } from "../checks/pool-effects.js";
import { diceFor } from "../checks/skill-check.js";
import { knowing } from "../control.js";
import { applyAll, startLasting } from "../effects/consequences.js";
import type { EffectOf } from "../effects/holdings.js";
import type { ActiveEffect, Character, Game } from "../shapes.js";
import { bodiesOf, howToSet } from "../stats.js";

interface Exposure {
  /** Numbers the roll among those of one command. */
  readonly index?: number;
  /** The victim's dice, where the GM typed them. */
  readonly pool?: DiceCounts;
  /** The id of the spell that holds the hazard. */
  readonly spell?: string;
  /** How many members of a group it reaches. They make one check between them. */
  readonly bodies?: number;
}

/** Has one victim make the check that a hazard forces. */
export function endanger(
  game: Game,
  victim: Character,
  { hazard, amount }: Hazard,
  { index = 0, pool, spell, bodies = 1 }: Exposure,
): void {
  if (victim.condition === "dead") return;
  const { skill, follows } = hazards[hazard];
  const characteristic = characteristicFor(skill);
  // A refusal this late would throw the caster's roll away.
  if (!pool && victim.sheet[characteristic] === undefined) {
    game.report(about(victim, `Play the ${hazard} on ${victim.name} by hand. ${howToSet(victim, characteristic)}`));
    return;
  }
  const trial: Trial = {
    roller: victim,
    tags: tagsOf(skill),
    circumstances: hazard === "terror" ? ["against-fear-or-intimidation"] : [],
  };
  const label = `${victim.name}'s ${nameSkill(skill)}`;
  const dice = pool ? { ...pool, difficulty: pool.difficulty + hard } : diceFor(game, victim, skill, hard);
  const rolled = forcedCheck(game, trial, dice, numbered("resist", index), label);
  const verdict = `${victim.name} ${rolled.success ? "withstands" : "succumbs to"} the ${hazard}`;
  // That a bolt's poison was withstood would show that it got past soak.
  const seen = rolled.success ? undefined : openly(`${verdict}.`);
  game.report(about(victim, `${verdict}, with ${describeTally(rolled)}.`, seen));
  applyAll(game, sourced(hazard, follows(rolled, amount * bodies, { until: "encounter-ends" })), {
    actor: victim,
    targets: [victim],
    about: spell,
  });
}

/** Brings on those who meet a fog or a frightening illusion whatever it does once to each. */
export function expose(game: Game, { id: spell, data }: EffectOf<"spell">, victims: readonly Character[]): void {
  const fresh = victims.filter(({ id }) => !data.exposed?.includes(id));
  data.exposed = [...(data.exposed ?? []), ...fresh.map(({ id }) => id)];
  for (const [index, victim] of fresh.entries()) {
    for (const grant of data.grants) {
      if (grant.kind === "hazard") endanger(game, victim, grant, { index, spell, bodies: bodiesOf(victim) });
      if (grant.kind === "quality" && grant.quality === "ensnare") {
        const snare = { grants: [condition("immobilized")], duration: rounds(grant.amount ?? 0) };
        startLasting(game, { source: "ensnare", kind: "lasting", on: "target", ...snare }, [victim], { actor: victim });
      }
    }
  }
}

/** Ends the fear that an illusion has left in these characters. */
export function dispelTerror(game: Game, illusion: ActiveEffect, victims: readonly Character[], why: string): void {
  for (const fear of ofKind(
    "mark",
    victims.flatMap((victim) => game.effectsOn(victim)),
  )) {
    if (fear.data.source !== "terror" || fear.data.about !== illusion.id) continue;
    game.explain(
      about(knowing(illusion), line(campaignRules.fadingTerror, `The Terror of ${illusion.name} loses its hold.`)),
    );
    game.endEffect(fear, why);
  }
}
