import { ofKind } from "../../../../engine/campaigns/index.js";
import { about, openly, reminder, say } from "../../../../engine/facts/index.js";
import { textOf } from "../../content/effect.js";
import { hasTrait } from "../../content/grants.js";
import { conjure } from "../../content/spells/conjure.js";
import type { Payload } from "../effects/effect-data.js";
import { isHidden, sideOf, tierOf } from "../roles.js";
import type { ActiveEffect, Character, Game } from "../shapes.js";
import { callsRivals } from "./aim.js";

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
export function summon(game: Game, caster: Character, { creature, grants, count, targets }: Payload): Character[] {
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
  game.report(
    about(
      caster,
      say`${called} appears as ${summons.map(({ id }) => `"${id}"`).join(", ")}.`,
      openly(say`${called} appears.`),
    ),
  );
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
