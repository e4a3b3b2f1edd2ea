import { defineMove, findWard, requireWardMeans, wardField, weakenWard } from "../../../../engine/campaigns/index.js";
import { about, inFull, line, mention } from "../../../../engine/facts/index.js";
import { optional, toggle, word } from "../../../../engine/fields/index.js";
import { spell } from "../../actions/spell.js";
import { noDie, type Rank, rankOf } from "../../dice/ranks.js";
import { needsNoHolder, purposes } from "../../mechanics/purposes.js";
import { asDefense } from "../../mechanics/setup.js";
import type { SpellResult } from "../../mechanics/spell-result.js";
import { harmRules } from "../../reference/campaign-rules.js";
import { settleRoll } from "../rolling/aftermath.js";
import { gatherPools } from "../rolling/pools.js";
import { type CortexCharacter, type CortexGame, type EffectOf, type Shift, shapes } from "../shapes.js";
import { askSustainer, findSustainer, noteOf, type Sustainer, sustain } from "../sustaining.js";
import { addAsset } from "../traits/assets.js";
import { addComplication } from "../traits/complications.js";
import { recoveryDifficulty } from "../traits/harm.js";
import {
  defendChoice,
  defendWith,
  holderField,
  holderNames,
  poolFields,
  rollChoices,
  suggestPool,
  text,
} from "./fields.js";
import { type AimedSpell, aimSpell, defendersOf, isHelpful } from "./spell-aim.js";

function spellName({ aim, name = "Spell" }: AimedSpell): string {
  if (aim.purpose === "enhance") return `Enhanced ${inFull(name)}`;
  return aim.purpose === "diminish" ? `Diminished ${inFull(name)}` : inFull(name);
}

/** Lands the spell, and keeps it on the table for as long as it lasts. */
function takeHold(
  game: CortexGame,
  caster: CortexCharacter,
  aimed: AimedSpell,
  result: SpellResult,
  planned?: Sustainer,
): void {
  const effectAt = (index: number): Rank => rankOf(result.targets[index]?.effect ?? "none");
  const shifts: Shift[] = aimed.bearers.flatMap((bearer, index) =>
    effectAt(index) === noDie ? [] : aimed.land(bearer, effectAt(index)),
  );
  if (result.lasts !== "turn" && result.lasts !== "sustained") return;
  // A spell that has only ended others leaves nothing to keep going.
  if (aimed.aim.purpose === "diminish" && shifts.length === 0) {
    if (planned) game.report(about(caster, "Nothing is left to sustain."));
    return;
  }

  const { size } = result;
  const intent = planned ? "if-free" : shifts.length > 0 ? "lasting" : "brief";
  const sustainer = result.sustained ? planned : askSustainer(game, caster, rankOf(size), intent);
  const { round, turn } = game.clock;
  if (!sustainer) {
    game.report(about(caster, "The spell ends with this turn."));
    if (round === 0) return;
  }
  const data = { kind: "spell" as const, size, creates: aimed.aim.purpose === "create", shifts };
  const running = game.startEffect({
    name: spellName(aimed),
    owner: caster.id,
    on: aimed.bearers.flatMap((bearer, index) =>
      bearer && game.character(bearer.id) && effectAt(index) !== noDie ? bearer.id : [],
    ),
    ends: [{ at: "turn-end", of: turn ?? caster.id, count: 1 }],
    note: noteOf(data),
    data,
  });
  if (sustainer) sustain(game, caster, running as EffectOf<"spell">, sustainer);
}

export const spellMove = defineMove(shapes, {
  name: "Cast a spell",
  summary: "Casts a spell from the sheet, and applies its effect, its hitches and its Drain.",
  action: spell,
  as: "The caster.",
  at: "Each target. Without one, an asset is the caster's own and a complication is on the place.",
  takesTurn: true,
  fields: {
    purpose: optional(
      word({ label: "Purpose", help: "What the spell is for: attack at a target, or else overcome.", words: purposes }),
    ),
    trait: { ...spell.fields.trait, help: "What the spell creates." },
    name: optional(
      text(
        "Name",
        "What the spell is called, or the trait to create, enhance or diminish. Diminish stress to heal.",
        "Invisibility",
        "Lined coat",
        "stress",
        "aura",
      ),
    ),
    place: toggle({ label: "On the place", help: "The asset belongs to the place, not to the caster." }),
    ...poolFields,
    defendWith,
    difficulty: {
      ...spell.fields.difficulty,
      help: `${spell.fields.difficulty.help} A target who resists rolls it in place of their own traits.`,
    },
    sustain: spell.fields.sustain,
    holder: holderField,
    ward: wardField("A ward to overcome. It loses 1 strength for a d4 of effect, and 1 more for each step above."),
  },
  choices: {
    ...rollChoices,
    ...defendChoice,
    "extra-effect": "The name of a complication to buy with the defender's hitches, or none.",
    hold: "What sustains the spell: concentration, the name of a focus, metamagic or spirit, or none.",
  },
  examples: [
    { about: "A fireball at the guard", input: { as: "mage", at: ["guard"], with: ["Fire"] } },
    { about: "One at two targets, for a plot point", input: { as: "mage", at: ["guard", "captain"] } },
    { about: "Force a lock", input: { as: "mage", difficulty: "hard" } },
    {
      about: "Invisibility, held by a focus",
      input: { as: "mage", purpose: "create", name: "Invisibility", sustain: "focus" },
    },
    {
      about: "Harden a friend's armor",
      input: { as: "mage", at: ["samurai"], purpose: "enhance", name: "Armor jacket" },
    },
    {
      about: "Tangle the guard",
      input: { as: "shaman", at: ["guard"], purpose: "create", trait: "complication", name: "Tangled" },
    },
    {
      about: "Heal a friend",
      input: { as: "mage", at: ["samurai"], purpose: "diminish", name: "stress" },
      after: [{ input: { action: "stress", at: ["samurai"], die: "d8" } }],
    },
  ],
  aim: (view, typed) => ({ friendly: isHelpful(view, typed) }),
  suggest: (view, caster) => ({ ...suggestPool(view, caster), holder: holderNames(view, caster) }),
  run(game, request): void {
    const { input } = request;
    const caster = request.actor();
    const aimed = aimSpell({ game, caster, targets: request.targets(), input });
    const { aim, bearers, ailment } = aimed;
    const ward = findWard(game, caster, input.ward);
    if (ward) requireWardMeans(aim.purpose === "overcome", "a spell that overcomes");
    const healed = ailment?.kind === "complication" ? undefined : ailment;
    const defenders = defendersOf(aimed, caster);
    const { difficulty } = input;
    const standIn = defenders.length > 0 && difficulty ? asDefense(difficulty, game) : undefined;
    const pools = gatherPools(game, caster, input, {
      use: "Sorcery",
      defenders,
      standIn,
      subject: ailment && { bearer: bearers[0], name: ailment.id },
    });
    if (healed && !difficulty)
      game.explain(about(caster, line(harmRules.healingSpells, "Healing is as hard as a recovery test.")));
    const by = needsNoHolder(aim) ? undefined : input.sustain;
    const planned = by && findSustainer(game, caster, by, () => input.holder);

    const result = game.perform(spell, {
      circumstances: pools.circumstances,
      name: aimed.name,
      bearers: bearers.map((bearer) => bearer && { id: bearer.id, name: mention(bearer) }),
      pool: pools.roller.pool,
      magic: rankOf(caster.sheet.magic ?? "d4"),
      purpose: aim.purpose,
      ...("trait" in aim && { trait: aim.trait, rating: aim.rating === noDie ? undefined : aim.rating }),
      difficulty: difficulty ?? (healed && recoveryDifficulty(healed)),
      defenders: pools.defenses,
      targets: bearers.length,
      sustain: by,
      sustainRating: planned?.rank,
    });
    const { slot } = game.flags(spell.fields, {});
    settleRoll(game, pools, result, result.targets, () => {
      if (ward) weakenWard(game, caster, ward, rankOf(result.effect), "each step of the effect die");
      else takeHold(game, caster, aimed, result, planned);
      const die = rankOf(result.slot ?? "none");
      if (!slot || die === noDie) return;
      if (slot.creates === "asset") addAsset(game, [caster], slot.name, die, "scene");
      if (slot.creates === "complication")
        addComplication(game, bearers[0] === caster ? undefined : bearers[0], slot.name, die);
    });
  },
});
