import { numbered } from "../../../../dice/index.js";
import { ofKind } from "../../../../engine/campaigns/index.js";
import { mention, type Phrase, say } from "../../../../engine/facts/index.js";
import { characteristicFor, condition, nameSkill, rounds, tagsOf } from "../../content/index.js";
import { type DiceCounts, hard } from "../../dice/index.js";
import { againstHazard, describeResistance, type Hazard, hazards, resist } from "../../mechanics/casting/hazard.js";
import { note, tell } from "../../mechanics/telling.js";
import { campaignRules } from "../../reference/index.js";
import type { DeclaredCheck } from "../checks/pool-effects.js";
import { diceFor, forceCheck } from "../checks/rolling.js";
import { applyAll, startLasting } from "../effects/consequences.js";
import type { EffectOf } from "../effects/holdings.js";
import { knowing } from "../roles.js";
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
  const { skill } = hazards[hazard];
  const characteristic = characteristicFor(skill);
  // A refusal this late would throw the caster's roll away.
  if (!pool && victim.sheet[characteristic] === undefined) {
    tell(game, victim, say`Play the ${hazard} on ${victim} by hand. ${howToSet(victim, characteristic)}`);
    return;
  }
  const declared: DeclaredCheck = {
    roller: victim,
    tags: tagsOf(skill),
    circumstances: hazard === "terror" ? ["against-fear-or-intimidation"] : [],
  };
  const { check, settle } = forceCheck(game, declared, pool ? againstHazard(pool) : diceFor(game, victim, skill, hard));
  const name = { id: numbered("resist", index), label: say`${victim}'s ${nameSkill(skill)}` };
  const threat = { kind: "hazard", hazard, amount: amount * bodies } as const;
  const resistance = settle(game.ask(resist(threat, check, { until: "encounter-ends" }, name)));
  game.report(describeResistance(mention(victim), resistance, victim));
  applyAll(game, resistance.consequences, { actor: victim, targets: [victim], about: spell });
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
export function dispelTerror(game: Game, illusion: ActiveEffect, victims: readonly Character[], why: Phrase): void {
  for (const fear of victims.flatMap((victim) => ofKind("mark", game.effectsOn(victim)))) {
    if (fear.data.source !== "terror" || fear.data.about !== illusion.id) continue;
    note(game, knowing(illusion), campaignRules.fadingTerror, say`The Terror of ${illusion} loses its hold.`);
    game.endEffect(fear, why);
  }
}
