import { lookUp } from "../../../engine/basics/index.js";
import type { Aim } from "../../../engine/campaigns/index.js";
import { worksOnItem, type Yield } from "../content/spells.js";
import { castingFields } from "../mechanics/fields.js";
import { itemsOf, storedIn } from "./items.js";
import type { MegaCharacter, MegaView } from "./shapes.js";
import { spellbookOf } from "./spellbook.js";
import { readiedBy } from "./upkeep.js";

type Typed = Readonly<Record<string, unknown>>;

function aimFor({ yields, area }: { readonly yields?: Yield; readonly area?: unknown } = {}): Aim {
  const step = castingFields.area.schema.safeParse(area).data?.row.step ?? 0;
  return { friendly: yields === "enhancement" || worksOnItem(yields), several: step > 0 };
}

/** The one that is named, or else the first. */
function meant<T extends { readonly id: string }>(all: readonly T[], typed: unknown): T | undefined {
  return typed === undefined ? all[0] : lookUp(all, String(typed));
}

export function aimOfCasting(view: MegaView, { spell, area, item }: Typed, caster?: MegaCharacter): Aim {
  if (item !== undefined) return { friendly: true };
  return aimFor({ yields: caster && lookUp(spellbookOf(view, caster), String(spell ?? ""))?.known.yields, area });
}

export function aimOfRelease(view: MegaView, { spell }: Typed, caster?: MegaCharacter): Aim {
  return aimFor(caster && meant(readiedBy(view, caster), spell)?.work.rolled);
}

export function aimOfItem(view: MegaView, typed: Typed, user?: MegaCharacter): Aim {
  const held = user && meant(itemsOf(user), typed.item);
  return aimFor(held && meant(storedIn(view, held.item), typed.spell)?.rolled);
}
