import { defineCampaign } from "../../../engine/campaigns/campaign-rules.js";
import type { Moment } from "../../../engine/campaigns/game.js";
import type { Effect } from "../../../engine/campaigns/state.js";
import { pastD12, rankOf } from "../dice/ranks.js";
import { adjustable } from "../mechanics/setup.js";
import { dropIdleSpells } from "./dispelling.js";
import { conjureMove, serviceMove } from "./moves/conjure.js";
import { assetMove, awardMove, complicationMove, stressMove } from "./moves/gm.js";
import { attackMove, recoverMove, testMove } from "./moves/rolls.js";
import { spellMove } from "./moves/spell.js";
import { buyAssetMove, counterspellMove, focusMove, sustainMove } from "./moves/upkeep.js";
import { topUpPlotPoints } from "./plot-points.js";
import { portray } from "./portray.js";
import { review } from "./review.js";
import { characters } from "./sample.js";
import { secrets } from "./secrets.js";
import { type Cortex, type CortexCharacter, type CortexGame, shapes } from "./shapes.js";
import { releaseSpirits, spiritsOf } from "./spirits.js";
import { spellsOf, stopConcentrating } from "./sustaining.js";
import { fadeAuras, relieve } from "./traits/complications.js";
import { comeRound, rest, returnFromTrauma } from "./traits/harm.js";
import { conjurerOf } from "./visibility.js";

function onMoment(game: CortexGame, moment: Moment<Cortex>): void {
  if (moment.kind === "scene-end") {
    releaseSpirits(game);
    for (const character of game.characters()) comeRound(game, character);
  } else if (moment.kind === "session-end") {
    for (const character of game.characters()) if (character.condition !== "dead") topUpPlotPoints(game, character);
  } else if (moment.kind === "time") {
    fadeAuras(game);
    for (const character of moment.resting) {
      stopConcentrating(game, character);
      rest(game, character, moment.seconds);
    }
  }
}

function onEffectEnd(game: CortexGame, { data, on }: Effect<Cortex>): void {
  const bearer = game.character(on[0]);
  if (bearer && data?.kind === "complication" && rankOf(data.die) === pastD12) relieve(game, bearer);
  if (data?.kind !== "spell" && data?.kind !== "asset") return;
  for (const id of on.length > 0 ? on : [undefined]) dropIdleSpells(game, game.character(id));
}

function onKnockOut(game: CortexGame, character: CortexCharacter): void {
  if (character.condition !== "dead") return;
  for (const spell of spellsOf(game, character)) game.endEffect(spell, `${character.name} is gone`);
  for (const spirit of spiritsOf(game, character)) {
    spirit.status.conjurer = undefined;
    game.removeCharacter(spirit, "is freed, and leaves");
  }
}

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
    extra: { summary: "A quick target, with one pool for everything.", keys: ["pool"] },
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
  roundSeconds: 0,
  sample: { characters },
  secrets,
  masterOf: conjurerOf,
  serving: (conjurer, services) => ({ conjurer, services }),
  review,
  portray,
  onMoment,
  onEffectEnd,
  onEffectLift: (game, _, bearer) => dropIdleSpells(game, bearer),
  onKnockOut,
  onRevive: returnFromTrauma,
});
