import { hour, lookUp } from "../../../engine/basics/index.js";
import type { Block, Effect, Scene } from "../../../engine/campaigns/index.js";
import { about, capitalized, count, openly, say } from "../../../engine/facts/index.js";
import { describeStay, type Spirit, type SpiritType, spiritTypes } from "../content/spirits.js";
import { blocks } from "./blocks.js";
import type { GurpsGame, GurpsShapes, GurpsView, Person } from "./shapes.js";

const longestDaylight = 12 * hour;

export const mostServices = 99;

export function spiritTypeOf(id = "other"): SpiritType {
  return lookUp(spiritTypes, id) as SpiritType;
}

/** Players are not told who is a spirit, so every stand-in has a Force for their odds to go by. */
export function mayBeSpirit({ sheet }: Person): boolean {
  return sheet.kind === "spirit" || sheet.force !== undefined;
}

export function masterOf(view: GurpsView, { sheet, status }: Person): Person | undefined {
  return sheet.kind === "spirit" ? view.character(status.master) : undefined;
}

/** The stat blocks that a conjurer can call. A player can call only the open ones. */
export function formsFor(view: GurpsView, conjurer?: Person): Block[] {
  return blocks
    .under(view.packs)
    .filter(({ sheet, open }) => sheet.kind === "spirit" && (open || !view.playerOf(conjurer)));
}

export function typeOfForm({ sheet }: Block): SpiritType {
  return spiritTypeOf(sheet.spirit as string | undefined);
}

/** The form of a spirit for which none is picked: the one that has the name of its type. */
export function plainForm(forms: readonly Block[], type: SpiritType): Block | undefined {
  return lookUp(forms, type.name);
}

const fromForce = { st: undefined, dx: undefined, iq: undefined, ht: undefined, will: undefined };

export type Arrival = Omit<Spirit, "controlled"> & { readonly form?: string };

export function bringSpirit(game: GurpsGame, master: Person | undefined, spirit: Arrival): void {
  const { type, force, domain, leaves, hours } = spirit;
  const forms = formsFor(game, master);
  const plain = plainForm(forms, spiritTypeOf(type));
  const form = forms.find(({ id }) => id === spirit.form) ?? plain;
  const generic = domain ? `${domain} spirit` : spiritTypeOf(type).name;
  const kind = form && form !== plain ? form.name : generic;
  const services = master ? Math.min(mostServices, spirit.services) : 0;
  const added = game.addCharacter({
    name: capitalized(kind),
    sheet: { ...form?.sheet, ...fromForce, kind: "spirit", spirit: type, force, domain },
    status: { master: master?.id, services },
    favorites: form?.favorites,
  });
  const { id } = added;
  const terms = master ? say`owing ${master} ${count(services, "service")}` : "uncontrolled";
  const conjurer = master ?? "caster";
  game.report(about(conjurer, say`${added} appears at Force ${force}, ${terms}.`, openly(say`${added} appears.`)));
  game.joinFight(added);
  if (!leaves) return;
  const seconds = game.clock.seconds + (hours === undefined ? longestDaylight : hours * hour);
  game.startEffect({
    name: `${capitalized(kind)}'s stay`,
    on: [id],
    ends: [{ at: "time", seconds }, ...(hours === undefined ? [{ at: "rule", when: "dawn or dusk" } as const] : [])],
    data: { kind: "stay" },
  });
  game.report(about(conjurer, describeStay(hours)));
}

/** A ritual that has run its time brings its spirit, and a stay that ends takes one away. */
export function afterSpiritEffect(game: GurpsGame, { data, on, owner, ends }: Effect<GurpsShapes>): void {
  const spirit = game.character(on[0]);
  if (data?.kind === "stay" && spirit && spirit.condition !== "dead") game.removeCharacter(spirit, "leaves");
  const conjurer = game.character(owner);
  const isDue = ends.some((expiry) =>
    expiry.at === "time" ? expiry.seconds <= game.clock.seconds : "count" in expiry && expiry.count <= 0,
  );
  if (data?.kind === "ritual" && isDue && conjurer?.condition === "active") {
    bringSpirit(game, conjurer, { type: data.spirit, force: data.force, services: data.services, form: data.form });
  }
}

export function freeSpirits(game: GurpsGame, master: Person): void {
  for (const spirit of game.servantsOf(master)) {
    spirit.status.master = undefined;
    spirit.status.services = 0;
    game.report(about(master, say`${spirit} breaks free, and is uncontrolled.`));
  }
}

export function releasePaidSpirits(game: GurpsGame): void {
  for (const spirit of game.characters()) {
    if (game.masterOf(spirit) && spirit.status.services === 0)
      game.removeCharacter(spirit, "owes nothing more, and leaves");
  }
}

export function loseNatureSpirits(game: GurpsGame, before: Scene<GurpsShapes>): void {
  const { night, domain } = game.scene;
  for (const spirit of game.characters()) {
    const { kind, spirit: type, domain: home } = spirit.sheet;
    if (kind !== "spirit" || spiritTypeOf(type).leaves !== "dawn-or-dusk") continue;
    if (night !== before.night) game.removeCharacter(spirit, `leaves at ${night ? "dusk" : "dawn"}`);
    else if (domain && home && domain !== before.domain && domain !== home)
      game.removeCharacter(spirit, "stays behind in its domain");
  }
}
