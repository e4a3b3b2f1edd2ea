import { ofKind } from "../../../../engine/campaigns/index.js";
import { capitalized, openly, reminder, say } from "../../../../engine/facts/index.js";
import { conjure, type Grant, hasTrait, scopeOf, spaced, textOf } from "../../content/index.js";
import { type DiceCounts, succeeds } from "../../dice/index.js";
import { note, tell } from "../../mechanics/telling.js";
import { displaced, landBlow } from "../checks/blow.js";
import { applyAll } from "../effects/consequences.js";
import type { Blow, Payload } from "../effects/effect-data.js";
import { type EffectOf, ruleOf, spellsOn } from "../effects/holdings.js";
import { expiriesOf, isUsedUp, noteOn } from "../effects/lasting.js";
import { excessOf, settleHarm, takeHit } from "../harm.js";
import { charactersIn, isHidden, knowing, namesOf, sideOf, tierOf } from "../roles.js";
import type { ActiveEffect, Character, Game } from "../shapes.js";
import { callsRivals } from "./aim.js";
import { cure, dispel } from "./cures.js";
import { endanger, expose } from "./exposure.js";

type Part = Payload["apart"][number] & { readonly name: string; readonly aftermath?: Grant[] };

/** Moves each summon's place in the order to right after its caster's. */
export function seatSummons(game: Game, spells: readonly ActiveEffect[]): void {
  const { order } = game.clock;
  for (const { data, owner = "", on } of ofKind("spell", spells)) {
    if (data.source !== conjure.id || !order.includes(owner)) continue;
    const others = order.filter((id) => !on.includes(id));
    order.splice(0, order.length, ...others.toSpliced(others.indexOf(owner) + 1, 0, ...on));
  }
}

/** Adds the creatures that a Conjure calls. There are none if it calls an item. */
function summon(game: Game, caster: Character, { creature, grants, count, targets }: Payload): Character[] {
  const model = game.character(targets[0]);
  const name = creature ?? (model && `Conjured ${isHidden(model) ? "creature" : model.name}`);
  if (name === undefined) return [];

  const isMinion = model ? tierOf(model) === "minion" : !callsRivals(grants);
  const sheet = {
    ...structuredClone(model?.sheet),
    ...(model && game.isKeptFrom(caster, model) && { aura: {} }),
    kind: "summon",
    members: isMinion ? 1 : undefined,
    side: hasTrait(grants, "obeys") ? sideOf(caster) : "gm",
  } as const;
  const summons = Array.from({ length: count }, () => game.addCharacter({ name, sheet }));
  const called = summons[0] ?? name;
  const ids = summons.map(({ id }) => `"${id}"`).join(", ");
  tell(game, caster, say`${called} appears as ${ids}.`, openly(say`${called} appears.`));
  if (!model) {
    game.explain(
      reminder(
        textOf(conjure),
        say`The GM gives ${called} its numbers by editing its sheet. A later Conjure can copy a sheet, by taking it for the target.`,
      ),
    );
  }
  return summons;
}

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
  if (hasTrait(grants, "spells-ended")) dispel(game, payload.magic, targets);
}
