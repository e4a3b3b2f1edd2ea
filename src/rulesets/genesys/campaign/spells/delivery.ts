import { spaced } from "../../../../engine/basics/index.js";
import { wardsIn, weakenWard } from "../../../../engine/campaigns/index.js";
import { capitalized, reminder, say } from "../../../../engine/facts/index.js";
import { type Grant, hasTrait, scopeOf } from "../../content/index.js";
import { type DiceCounts, succeeds } from "../../dice/index.js";
import { note, tell } from "../../mechanics/telling.js";
import { displaced, landBlow } from "../checks/blow.js";
import { applyAll } from "../effects/consequences.js";
import type { Blow, Payload } from "../effects/effect-data.js";
import { type EffectOf, ruleOf, spellsOn } from "../effects/holdings.js";
import { expiriesOf, isUsedUp, noteOn } from "../effects/lasting.js";
import { excessOf, settleHarm, takeHit } from "../harm.js";
import { charactersIn, knowing, namesOf } from "../roles.js";
import type { Character, Game } from "../shapes.js";
import { seatSummons, summon } from "./conjuring.js";
import { cure, dispel } from "./cures.js";
import { endanger, expose } from "./exposure.js";

type Part = Payload["apart"][number] & { readonly name: string; readonly aftermath?: Grant[] };

function startPart(
  game: Game,
  caster: Character,
  { spell, successes }: Payload,
  on: readonly Character[],
  part: Part,
): EffectOf<"spell"> {
  const { name, source, grants, duration, aftermath } = part;
  const extended = duration.until === "concentration-lapses" ? 0 : undefined;
  return game.startEffect({
    name,
    owner: caster.id,
    on: on.map(({ id }) => id),
    ends: expiriesOf(game, duration, caster, on[0] ?? caster),
    note: noteOn(grants),
    data: { kind: "spell", spell, source, successes, grants: [...grants], extended, aftermath, ...isUsedUp(duration) },
  }) as EffectOf<"spell">;
}

/** Puts the spell on the table, with those of its effects that keep their own clocks. */
function startSpell(game: Game, caster: Character, payload: Payload, on: readonly Character[]): void {
  const { spell, name, replaces, apart, grants, duration } = payload;
  for (const target of replaces ? on : []) {
    for (const earlier of spellsOn(game, target)) {
      if (earlier.data.spell === spell && (replaces === "any" || earlier.owner === caster.id))
        game.liftEffect(earlier, target, "the new one replaces it");
    }
  }
  const isLater = (part: Pick<Part, "duration">): boolean => part.duration.until === "forever-after-spell";
  for (const part of apart.filter((one) => !isLater(one)))
    startPart(game, caster, payload, on, { ...part, name: capitalized(spaced(part.source)) });
  if (!duration) return;
  const before = on.map((target) => [target, excessOf(game, target)] as const);
  const aftermath = apart.find(isLater)?.grants;
  const started = startPart(game, caster, payload, on, { name, source: spell, grants, duration, aftermath });
  if (payload.weapon !== undefined) started.data.weapon = payload.weapon;
  const rule = ruleOf(game, started);
  if (hasTrait(grants, "compelled") && on[0] && on.length > 1) {
    started.data.compelled = on[0].id;
    note(game, caster, rule, say`Compulsion takes one target, so it falls on ${on[0]} alone.`);
  }
  for (const [target, excess] of before) settleHarm(game, target, excess);
  seatSummons(game, [started]);
  if (payload.on === "area") {
    tell(game, knowing(started), say`Inside: ${namesOf(on) || "nobody"}.`);
    expose(game, started, on);
  } else if (grants.some(({ kind }) => kind === "hazard")) {
    game.explain(reminder(rule, "Whoever takes it for real faces its Terror. Use the Expose action on them."));
  }
}

function strike(game: Game, caster: Character, payload: Payload, blow: Blow, targetPool?: DiceCounts): void {
  const poison = payload.grants.find((grant) => grant.kind === "hazard");
  const others = charactersIn(game, payload.others);
  for (const target of charactersIn(game, payload.targets)) {
    const isThrough = landBlow(game, blow, payload.consequences, { actor: caster, targets: [target], others });
    if (poison && isThrough) endanger(game, target, poison, { pool: blow.asRolled && targetPool });
  }
  for (const stray of charactersIn(game, payload.strays)) {
    const isThrough = landBlow(game, { ...displaced(blow), criticals: 0 }, [], { actor: caster, targets: [stray] });
    if (poison && isThrough) endanger(game, stray, poison, { index: 1 });
  }
  const { damage, track } = blow;
  if (payload.reflected && damage > 0)
    takeHit(game, caster, { damage, track, attacker: caster, cause: "the reflection" });
}

/** Does to its targets all that a spell does. `targetPool` is the dice that the GM typed for a victim of its poison. */
export function deliver(game: Game, caster: Character, payload: Payload, targetPool?: DiceCounts): void {
  const { blow, grants, on } = payload;
  if (blow) {
    strike(game, caster, payload, blow, targetPool);
    return;
  }
  const works = succeeds(payload.successes);
  const targets = on !== "summon" ? charactersIn(game, payload.targets) : works ? summon(game, caster, payload) : [];
  if (works) startSpell(game, caster, payload, targets);
  applyAll(game, payload.consequences, { actor: caster, targets });
  if (scopeOf(grants, "wounds-healed") > 0) for (const patient of targets) cure(game, caster, grants, patient);
  if (!hasTrait(grants, "spells-ended")) return;
  const ward = wardsIn(game).find(({ id }) => id === payload.magic);
  if (ward) weakenWard(game, caster, ward, payload.successes, "each success");
  dispel(game, ward ? undefined : payload.magic, targets);
}
