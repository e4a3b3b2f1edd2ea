import { defineCampaign, type Sheet } from "../../../engine/campaigns/index.js";
import { characteristics, modifiables } from "../content/index.js";
import { typedSymbols } from "../dice/index.js";
import { injuryRolls } from "../mechanics/injury.js";
import { choices } from "./asking.js";
import { dateAuras } from "./astral/auras.js";
import { initiative } from "./initiative.js";
import { isIdle, onEffectEnd, onFightEnd, onKnockOut, onMoment, onRelease, onRevive } from "./moments.js";
import { assenseMove, perceiveMove, projectMove, returnMove, senseBodyMove } from "./moves/astral.js";
import { attackMove } from "./moves/attack.js";
import { checkMove, recoverMove } from "./moves/check.js";
import { exposeMove, seeThroughMove, shakeOffMove } from "./moves/effects.js";
import { advanceMove, awardMove } from "./moves/experience.js";
import { criticalMove, hitMove, treatMove } from "./moves/harm.js";
import { medicineMove, painkillerMove, treatInjuryMove } from "./moves/healing.js";
import { counterspellMove, maneuverMove } from "./moves/maneuvers.js";
import { spellMove } from "./moves/spell.js";
import { portray } from "./portray.js";
import { review } from "./review.js";
import { masterOf } from "./roles.js";
import { sample } from "./sample.js";
import { secrets } from "./secrets.js";
import { type Shapes, shapes } from "./shapes.js";
import { holdSummons } from "./spells/conjuring.js";
import { storyPools } from "./story-points.js";

type Keys = readonly (keyof Sheet<Shapes>)[];

const growth: Keys = ["careerSkills", "otherTalents", "xp", "atCreation"];
const player: Keys = [...characteristics, "skills", "armor", "naturalSoak", "essence", "talents", "weapons", ...growth];
const caster: Keys = [...player, "foci", "powers"];
const opponent: Keys = [...characteristics, "skills", "soak", "woundThreshold", "weapons"];

const npcKinds = ["minions", "rival", "nemesis", "summon"];

export const campaign = defineCampaign(shapes, {
  kinds: {
    mage: { summary: "A player character who casts with Arcana.", keys: [...caster, "spells"] },
    shaman: { summary: "A player character who casts with Primal.", keys: [...caster, "spells"] },
    adept: { summary: "A player character whose Qi augments only themself.", keys: caster },
    "mystic-adept": { summary: "A player character with Qi and a few chosen spells.", keys: [...caster, "actions"] },
    mundane: { summary: "A player character without magic.", keys: player },
    minions: { summary: "A group that shares its wounds and has no strain.", keys: [...opponent, "members"] },
    rival: { summary: "An opponent who takes strain as wounds.", keys: [...opponent, "adversary"] },
    nemesis: { summary: "An opponent with both tracks.", keys: [...opponent, "adversary", "strainThreshold"] },
    summon: { summary: "A conjured minion or rival.", keys: [...opponent, "members", "silhouette"] },
  },
  moves: {
    spell: spellMove,
    check: checkMove,
    attack: attackMove,
    maneuver: maneuverMove,
    counterspell: counterspellMove,
    "shake-off": shakeOffMove,
    "see-through": seeThroughMove,
    expose: exposeMove,
    hit: hitMove,
    critical: criticalMove,
    medicine: medicineMove,
    "treat-injury": treatInjuryMove,
    painkiller: painkillerMove,
    treat: treatMove,
    recover: recoverMove,
    perceive: perceiveMove,
    project: projectMove,
    return: returnMove,
    assense: assenseMove,
    "sense-body": senseBodyMove,
    award: awardMove,
    advance: advanceMove,
  },
  rolls: {
    ...injuryRolls,
    resist: `A victim's check against poison or Terror. ${typedSymbols}`,
    reply: `The attack of a Counterstrike. ${typedSymbols}`,
  },
  choices,
  modifiable: Object.fromEntries([...modifiables].map(([id, { what }]) => [id, what])),
  initiative,
  usualSide: (sheet) => (sheet.side === "players" || (!sheet.side && !npcKinds.includes(sheet.kind)) ? "party" : "foe"),
  roundSeconds: 0,
  sample,
  secrets,
  masterOf,
  review,
  portray,
  pools: storyPools,
  marks: [
    { about: "Two strain", input: { at: ["mage"], track: "strain", amount: 2 } },
    { about: "A knife in the dark", input: { at: ["guard"], track: "wounds", amount: 7 } },
    { about: "The players spend a story point", input: { track: "player-points", amount: -1 } },
  ],
  onMoment,
  onFightEnd,
  isIdle,
  onEffectEnd,
  onEffectLift: onRelease,
  onKnockOut,
  onRevive,
  onRoundsBegin: holdSummons,
  wards: { assense: { action: "assense" }, dispel: { action: "spell", spell: "dispel" } },
  award: "award",
  carriedOver: ["playerPoints", "gmPoints"],
  onSceneEdit: dateAuras,
});
