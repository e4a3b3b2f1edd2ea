import { LeylineError } from "../../../engine/basics/index.js";
import { about, line, say } from "../../../engine/facts/index.js";
import { forOneRoll, toggle } from "../../../engine/fields/index.js";
import { isHarmful, type Sphere, type Yield } from "../content/spells.js";
import { playRules } from "../reference/campaign-rules.js";
import { switches } from "../reference/rules.js";
import { accepts } from "./consent.js";
import type { MegaCharacter, MegaGame } from "./shapes.js";
import { attributeNow } from "./traits.js";

export const willingField = forOneRoll(
  toggle({
    label: "Willing",
    help: "The targets do not resist, at a table where spells can be resisted.",
  }),
);

interface Aimed {
  readonly caster: MegaCharacter;
  readonly targets: readonly MegaCharacter[];
  readonly yields: Yield | undefined;
}

/** Who rolls against a spell, if anyone does. `input` is read only where it matters. */
export function resisterOf(
  game: MegaGame,
  { caster, targets, yields }: Aimed,
  input: { willing: boolean },
): MegaCharacter | undefined {
  const able = targets.filter((target) => target !== caster && target.condition === "active");
  if (yields === "enhancement" || able.length === 0) return undefined;
  if (!game.isOn(switches.resistedSpells)) return undefined;
  const unwilling = input.willing ? able.filter((target) => !accepts(game, caster, target, isHarmful(yields))) : able;
  if (unwilling.length === 0) return undefined;
  const power = (target: MegaCharacter): number => attributeNow(game, target, "power");
  const strongest = unwilling.reduce((best, target) => (power(target) > power(best) ? target : best));
  if (power(strongest) === 0) return undefined;
  if (able.length > 1)
    game.explain(about([caster, ...able], line(playRules.oneResists, say`${strongest} resists for all.`)));
  return strongest;
}

export function skillToResist({ sheet }: MegaCharacter, sphere: Sphere | undefined): number {
  return (sphere && sheet.spheres[sphere]) ?? 0;
}

export const sceneryField = forOneRoll(
  toggle({ label: "At the scenery", help: "A harmful spell is aimed at something without a sheet, such as a door." }),
);

/** Asks for the target of a spell that would otherwise hurt nobody. `input` is read only where it matters. */
export function requireAim(
  { name, yields }: { name: string; yields?: Yield },
  targets: readonly MegaCharacter[],
  input: { scenery: boolean },
): void {
  if (targets.length > 0 || !isHarmful(yields) || input.scenery) return;
  throw new LeylineError("missing-value", `Name who ${name} is aimed at, or aim it at the scenery.`, { field: "at" });
}
