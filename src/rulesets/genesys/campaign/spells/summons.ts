import { about, openly } from "../../../../engine/telling.js";
import { reminder } from "../../../../engine/working.js";
import type { SpellResult } from "../../casting/resolve.js";
import { textOf } from "../../content/effect.js";
import { hasTrait } from "../../grants.js";
import { conjure } from "../../spells/conjure.js";
import { isHidden, isKeptFrom } from "../control.js";
import { sideOf, tierOf } from "../roles.js";
import type { Character, Game } from "../shapes.js";
import { type Aim, callsRivals } from "./aim.js";

/** Adds the creatures that a Conjure calls. There are none if it calls an item. */
export function summon(
  game: Game,
  { caster, creature, targets: [model] }: Aim,
  { grants, targets: count }: SpellResult,
): Character[] {
  const name = creature ?? (model && `Conjured ${isHidden(model) ? "creature" : model.name}`);
  if (name === undefined) return [];

  const isMinion = model ? tierOf(model) === "minion" : !callsRivals(grants);
  const sheet = {
    ...structuredClone(model?.sheet),
    ...(model && isKeptFrom(game, caster, model) && { aura: {} }),
    kind: "summon",
    members: isMinion ? 1 : undefined,
    side: hasTrait(grants, "obeys") ? sideOf(caster) : "gm",
  } as const;
  const summons = Array.from({ length: count }, () => game.addCharacter({ name, sheet }));
  game.report(
    about(caster, `${name} appears as ${summons.map(({ id }) => `"${id}"`).join(", ")}.`, openly(`${name} appears.`)),
  );
  if (!model) {
    game.explain(
      reminder(
        textOf(conjure),
        `The GM gives ${name} its numbers by editing its sheet. A later Conjure can copy a sheet, by taking it for the target.`,
      ),
    );
  }
  return summons;
}
