import { defineCampaign } from "../../../engine/campaigns/index.js";
import { injuryChoice } from "./consequence-gauge.js";
import { replaceChoice } from "./harm.js";
import { initiative } from "./initiative.js";
import { isIdle, onKnockOut, onMoment, onSceneEdit } from "./moments.js";
import { aspect, invoke } from "./moves/aspects.js";
import { materialize, project } from "./moves/astral.js";
import { assense, check } from "./moves/checks.js";
import { fullDefense } from "./moves/full-defense.js";
import { concede, costMove, hit, milestone, recover } from "./moves/harm.js";
import { spell } from "./moves/spell.js";
import { banish, control, dismiss, independent, order } from "./moves/spirits.js";
import { strike } from "./moves/strike.js";
import { summon } from "./moves/summon.js";
import { portray } from "./portray.js";
import { review } from "./review.js";
import { sample } from "./sample.js";
import { secrets } from "./secrets.js";
import { shapes } from "./shapes.js";
import { isSpirit } from "./traits.js";

const keys = ["npc", "aspects", "skills", "stunts", "refresh", "weapons", "armor"] as const;

export const campaign = defineCampaign(shapes, {
  kinds: {
    mage: { summary: "A hermetic magician, who calls elementals by ritual.", keys },
    shaman: { summary: "A magician who calls the spirits of the place.", keys },
    adept: { summary: "One whose magic is all in stunts.", keys },
    mundane: { summary: "A full character without magic.", keys },
    target: {
      summary: "Quick opposition, who needs only a defense.",
      keys: ["defense", "armor", "slots", "skills", "weapons"],
    },
    spirit: {
      summary: "An elemental, a nature spirit or a watcher.",
      keys: ["force", "element", "domain", "aspects", "skills"],
    },
  },
  moves: {
    spell,
    strike,
    "full-defense": fullDefense,
    check,
    hit,
    concede,
    recover,
    aspect,
    invoke,
    "name-cost": costMove,
    summon,
    order,
    independent,
    dismiss,
    banish,
    control,
    project,
    materialize,
    assense,
    milestone,
  },
  modifiable: {
    roll: "their own rolls",
    defense: "their rolls to defend or oppose",
    stress: "the stress of their hits",
  },
  initiative,
  usualSide: ({ kind, npc }) => (npc || kind === "target" || kind === "spirit" ? "foe" : "party"),
  roundSeconds: 0,
  sample,
  serving: (controller, services) => ({ controller, services }),
  review,
  secrets,
  wards: { assense: { action: "assense", difficulty: 2 }, dispel: { action: "spell", difficulty: 2 } },
  masterOf: (view, character) => (isSpirit(character) ? view.character(character.status.controller) : undefined),
  portray,
  marks: [
    { about: "Check the second mental box", input: { at: ["mage"], track: "mental", amount: 2 } },
    { about: "A mild consequence, which absorbs 2", input: { at: ["mage"], track: "consequences", amount: 2 } },
    { about: "Accept a compel", input: { at: ["mage"], track: "fate-points", amount: 1 } },
  ],
  markChoices: { ...injuryChoice, ...replaceChoice },
  onMoment,
  isIdle,
  onKnockOut,
  award: "milestone",
  onSceneEdit,
});
