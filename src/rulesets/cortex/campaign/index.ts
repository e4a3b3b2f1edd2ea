import { defineCampaign } from "../../../engine/campaigns/index.js";
import { adjustable } from "../mechanics/setup.js";
import { initiative } from "./initiative.js";
import { isIdle, onEffectEnd, onKnockOut, onMoment } from "./moments.js";
import { conjureMove, serviceMove } from "./moves/conjure.js";
import { assetMove, awardMove, complicationMove, stressMove } from "./moves/gm.js";
import { attackMove, recoverMove, testMove } from "./moves/rolls.js";
import { spellMove } from "./moves/spell.js";
import { buyAssetMove, counterspellMove, focusMove, sustainMove } from "./moves/upkeep.js";
import { portray } from "./portray.js";
import { review } from "./review.js";
import { characters } from "./sample.js";
import { scenes } from "./scenes.js";
import { secrets } from "./secrets.js";
import { shapes } from "./shapes.js";
import { conjurerOf } from "./spirits.js";
import { dropIdleSpells } from "./traits/assets.js";
import { returnFromTrauma } from "./traits/harm.js";

const traits = [
  "approaches",
  "skills",
  "aspects",
  "assets",
  "specializations",
  "signatureAssets",
  "attack",
  "defense",
] as const;

export const campaign = defineCampaign(shapes, {
  kinds: {
    magician: { summary: "A full sheet with the Magic aspect.", keys: ["magic", ...traits] },
    mundane: { summary: "A full sheet without magic.", keys: traits },
    extra: { summary: "A quick target, with one pool for everything.", keys: ["pool", "signatureAssets"] },
    spirit: { summary: "A spirit, which rolls its Force.", keys: ["force"] },
  },
  moves: {
    spell: spellMove,
    conjure: conjureMove,
    counterspell: counterspellMove,
    sustain: sustainMove,
    focus: focusMove,
    service: serviceMove,
    test: testMove,
    attack: attackMove,
    recover: recoverMove,
    "buy-asset": buyAssetMove,
    stress: stressMove,
    asset: assetMove,
    complication: complicationMove,
    award: awardMove,
  },
  modifiable: adjustable,
  initiative,
  usualSide: ({ kind }) => (kind === "magician" || kind === "mundane" ? "party" : "foe"),
  roundSeconds: 0,
  sample: { characters, scenes },
  secrets,
  wards: { assense: { action: "test" }, dispel: { action: "spell", purpose: "overcome" } },
  masterOf: conjurerOf,
  serving: (conjurer, services) => ({ conjurer, services }),
  review,
  portray,
  marks: [
    { about: "Take d8 stress", input: { at: ["mage"], track: "stress", amount: 8 } },
    {
      about: "Step trauma down once",
      input: { at: ["samurai"], track: "trauma", amount: -1 },
      after: [{ input: { action: "mark", at: ["samurai"], track: "trauma", amount: 6 } }],
    },
    { about: "Spend a plot point", input: { at: ["shaman"], track: "plot-points", amount: -1 } },
  ],
  onMoment,
  isIdle,
  onEffectEnd,
  onEffectLift: (game, _, bearer) => dropIdleSpells(game, bearer),
  onKnockOut,
  onRevive: returnFromTrauma,
});
