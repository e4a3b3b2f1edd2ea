import { reject } from "../../../engine/errors.js";
import { about } from "../../../engine/telling.js";
import { reminder } from "../../../engine/working.js";
import { highestSkill } from "../fields.js";
import { spiritRules } from "../rules.js";
import { traitsOf } from "../spirits.js";
import { startAspect } from "./aspects.js";
import type { Calling, FateCharacter, FateGame, FateView } from "./shapes.js";
import { isSpirit, type Spirit, sideOf } from "./traits.js";

export function needSpirit(character: FateCharacter): Spirit {
  const { name } = character;
  return isSpirit(character) ? character : reject(`${name} is not a spirit.`, "at");
}

export function needController(view: FateView, spirit: Spirit): FateCharacter {
  const how = "The GM can hand it over by editing its controller.";
  return view.character(spirit.status.controller) ?? reject(`${spirit.name} is Uncontrolled. ${how}`, "at");
}

export function spiritsOf(view: FateView, { id }: FateCharacter): Spirit[] {
  return view
    .characters()
    .filter(isSpirit)
    .filter(({ status }) => status.controller === id);
}

export function setLoose(game: FateGame, { id, name, status }: FateCharacter, master = status.controller): void {
  const loose = `${name} is Uncontrolled, and passes to the GM.`;
  status.controller = undefined;
  status.order = undefined;
  game.report(about(id, loose, about(master ?? id, loose)));
  game.explain(reminder(spiritRules.uncontrolled, `${name} will most likely flee, but may stay for revenge.`));
}

/** Brings a called spirit to the table, under its summoner if they are still on their feet. */
export function arrive(game: FateGame, calling: Calling, summoner: FateCharacter | undefined): void {
  const { name, force, element, domain, skill, aspects, services, styleAspect } = calling;
  const controller = summoner?.condition === "active" ? summoner.id : undefined;
  const spirit = game.addCharacter({
    name,
    sheet: {
      kind: "spirit",
      force,
      element,
      domain,
      aspects,
      skills: { [skill]: Math.min(highestSkill, traitsOf(force).skillPoints) },
    },
    status: { controller, services },
  });
  if (summoner?.shown === "hidden") spirit.shown = "hidden";
  game.report(about(summoner ?? spirit, `${name} is on the astral plane, as "${spirit.id}".`));
  if (controller === undefined) setLoose(game, spirit, summoner?.id);
  if (styleAspect !== undefined) {
    const aspect = startAspect(game, "aspect", {
      name: styleAspect,
      on: [spirit],
      side: sideOf(game, spirit),
      invokes: 1,
    });
    aspect.ends = [{ at: "knockout", of: spirit.id }];
  }
}
