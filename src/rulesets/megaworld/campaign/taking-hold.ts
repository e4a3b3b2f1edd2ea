import { lookUp } from "../../../engine/basics/index.js";
import type { Block } from "../../../engine/campaigns/index.js";
import { wardsIn, weakenWard } from "../../../engine/campaigns/index.js";
import { about, aboutEffect, count, joined, mention, modifier, say, warning } from "../../../engine/facts/index.js";
import { banishes, needsTime } from "../mechanics/effects.js";
import { highestPower } from "../mechanics/fields.js";
import { parseDistance, parseDuration } from "../mechanics/quantities.js";
import { harmRules } from "../reference/campaign-rules.js";
import { effectRules, timeRules } from "../reference/rules.js";
import { blocks, plainObject } from "./blocks.js";
import { hurt } from "./harm.js";
import { enchant } from "./items.js";
import {
  attributes,
  type MegaCharacter,
  type MegaGame,
  type MegaView,
  type PendingSpell,
  type Rolled,
} from "./shapes.js";
import { attributeNow, howToSet } from "./traits.js";
import { nameUpkeep, paidDuration, startKeeping, whileKept } from "./upkeep.js";

export const usualAttribute = "build";

export function coversArea({ area }: Rolled): boolean {
  return parseDistance(area).row.step > 0;
}

function strengthOf({ yields, amount, attribute = usualAttribute, potency }: Rolled): string {
  if (yields === "damage") return `${amount} damage`;
  if (yields === "enhancement") return `+${amount} ${attributes[attribute]}`;
  return yields === "intellect" ? `Intellect ${amount}` : `potency ${potency}`;
}

/** "6 damage, range 10 m, area 2 m". */
export function describeRolled(rolled: Rolled): string {
  const { range, area, extraTargets } = rolled;
  return [
    strengthOf(rolled),
    ...(parseDistance(range).row.step > 0 ? [`range ${range}`] : []),
    ...(coversArea(rolled) ? [`area ${area}`] : []),
    ...(extraTargets > 0 ? [count(extraTargets + 1, "target")] : []),
  ].join(", ");
}

function reach(game: MegaGame, caster: MegaCharacter, { name, rolled, targets }: PendingSpell): MegaCharacter[] {
  const present = targets.flatMap((id) => game.character(id) ?? []);
  if (targets.length > 0 && present.length === 0) game.report(about(caster, `${name} finds its target gone.`));
  const most = coversArea(rolled) ? present.length : 1 + rolled.extraTargets;
  const missed = present.slice(most).map(mention);
  const leavesOut = say`${name} reaches ${count(most, "target")}, which leaves out ${joined(missed, ", ")}.`;
  if (missed.length > 0) game.report(about(caster, leavesOut));
  return present.slice(0, most);
}

function banish(game: MegaGame, caster: MegaCharacter, target: MegaCharacter, { potency }: Rolled): void {
  const stays = about(caster, say`${target} stays.`);
  if (target.sheet.kind !== "spirit") {
    game.report(about(caster, say`${target} is no spirit, and is untouched.`));
  } else if (target.sheet.power === undefined) {
    const unknown = say`${target} stays for now, as its Power is unknown. ${howToSet(target, "power")}`;
    game.report(about(target, unknown, stays));
  } else if (attributeNow(game, target, "power") > banishes(potency)) {
    game.report(about(target, say`${target} is too strong, and stays.`, stays));
  } else {
    game.removeCharacter(target, "is driven off");
  }
}

/** The stat blocks that a caster can wake. A player can wake only the open ones. */
export function objectsFor(view: MegaView, caster: MegaCharacter): Block[] {
  return blocks
    .under(view.packs)
    .filter(({ sheet, open }) => sheet.kind === "object" && (open || !view.playerOf(caster)));
}

function animate(game: MegaGame, caster: MegaCharacter, { object = plainObject, rolled }: PendingSpell): MegaCharacter {
  const intellect = Math.min(highestPower, rolled.amount);
  const objects = objectsFor(game, caster);
  const named = lookUp(objects, object);
  const { sheet, favorites } = named ?? lookUp(objects, plainObject) ?? {};
  const name = named?.name ?? object;
  const woken = game.addCharacter({ name, sheet: { ...sheet, kind: "object", intellect, power: 0 }, favorites });
  game.report(about(woken, say`${woken} wakes.`));
  game.joinFight(woken);
  return woken;
}

export interface Origin {
  readonly caster: MegaCharacter;
  /** Nobody can keep up a spell that comes from an item. */
  readonly fromItem?: boolean;
}

/** Tracks a spell that outlasts its casting. */
function linger(
  game: MegaGame,
  work: PendingSpell,
  reached: readonly MegaCharacter[],
  { caster, fromItem }: Origin,
): void {
  const keeper = !fromItem && caster.condition === "active" ? caster : undefined;
  const { name, rolled } = work;
  const { yields, amount, attribute = usualAttribute } = rolled;
  const { size: turns, name: duration } = parseDuration(rolled.duration).row;
  const keeps = work.keepUp && turns !== null ? keeper : undefined;
  if (turns === 0 && !keeps) {
    const fleeting = warning(timeRules.paidDuration, "With no duration and no upkeep, it is over at once.");
    if (needsTime(yields)) game.explain(about(caster, fleeting));
    return;
  }
  const under = yields === "intellect" ? [animate(game, caster, work)] : reached;
  const effect = game.startEffect({
    name,
    owner: keeper?.id,
    on: under.map(({ id }) => id),
    ends: turns === 0 ? [] : paidDuration(game, caster, turns),
    note: yields === "damage" ? "lingers, as the GM sees fit" : describeRolled(rolled),
    data: {
      kind: "spell",
      upkeep: keeps ? "promised" : "paid",
      ...(yields === "enhancement" && { raises: { attribute, by: amount } }),
      ...(yields === "intellect" && { animates: true }),
      ...(fromItem && { user: caster.id }),
    },
  });
  const whom = under.length > 0 ? say` on ${joined(under.map(mention), ", ")}` : "";
  const raised = yields === "enhancement" ? ` (${strengthOf(rolled)})` : "";
  const lasting = turns === 0 ? "" : turns === null ? " for good" : ` for ${duration}`;
  const runs = say`${name}${raised} runs${whom}`;
  const whole = say`${runs}${lasting}${keeps && turns !== 0 ? ", and will then be kept up" : ""}.`;
  game.report(about(caster, whole, raised ? aboutEffect(effect, say`${runs}.`) : undefined));
  if (keeps && turns === 0) startKeeping(game, keeps, effect);
}

/** Applies a rolled spell to its targets. */
export function takeHold(game: MegaGame, work: PendingSpell, origin: Origin): void {
  const { name, rolled } = work;
  const { caster } = origin;
  const ward = wardsIn(game).find(({ id }) => id === work.ward);
  if (ward) weakenWard(game, caster, ward, rolled.potency, "each point of potency");
  const reached = reach(game, caster, work);
  for (const target of reached) {
    if (rolled.yields === "banishment") banish(game, caster, target, rolled);
    if (rolled.yields === "damage") {
      const terms = [modifier(effectRules.damage, name, rolled.amount)];
      hurt(game, target, { terms, dealer: caster, armorRule: harmRules.armorAgainstSpells });
    }
  }
  const remaining = reached.filter(({ id }) => game.character(id));
  if (work.targets.length > 0 && remaining.length === 0) return;
  linger(game, work, remaining, origin);
}

function holdReady(game: MegaGame, caster: MegaCharacter, work: PendingSpell): void {
  game.startEffect({
    name: `Readied ${work.name}`,
    owner: caster.id,
    on: [caster.id],
    ends: whileKept(caster, "it is released"),
    note: describeRolled(work.rolled),
    data: { kind: "readied", work },
  });
  const penalty = nameUpkeep(game, caster);
  game.report(about(caster, say`${caster} holds ${work.name} ready, and is at ${penalty} until its release.`));
}

/** What a casting comes to once its time is spent. */
export function applyCasting(game: MegaGame, caster: MegaCharacter, work: PendingSpell): void {
  if (work.item !== undefined) enchant(game, game.character(work.targets[0]), work.item, work);
  else if (work.ready) holdReady(game, caster, work);
  else takeHold(game, work, { caster });
}
