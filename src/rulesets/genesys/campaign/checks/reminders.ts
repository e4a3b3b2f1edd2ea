import { about, say } from "../../../../engine/facts/facts.js";
import { count, reminder } from "../../../../engine/facts/working.js";
import { scopeOf } from "../../content/grants.js";
import { mask } from "../../content/spells/mask.js";
import type { CheckTag, Trait } from "../../content/vocabulary.js";
import { campaignRules } from "../../reference/campaign-rules.js";
import { knowing } from "../control.js";
import { grantsOf, held, isFog, ruleOf, spellOf } from "../effects/holdings.js";
import type { Game } from "../shapes.js";
import { statGrants } from "../stats.js";
import type { DeclaredCheck } from "./pool-effects.js";

const closeCombat: readonly CheckTag[] = ["brawl", "melee"];

/** How a trait bears on some checks that are aimed at its holder, after their name. */
const notes: Readonly<Partial<Record<Trait, readonly [readonly CheckTag[], string]>>> = {
  devoted: [["social"], "would do for the caster, or their nominee, all that a dear friend would"],
  gullible: [["social"], "is easily taken in by the caster"],
  compelled: [["social"], "takes whatever the caster says for true"],
  sanctuary: [closeCombat, "is out of reach, if the attacker is an antithesis of the caster's faith"],
  holy: [["combat"], "takes 2 damage per success from an attack that names them an antithesis of the caster's faith"],
  "true-form": [["perception", "vigilance"], "cannot be told from a real beast"],
  traceless: [["tracking"], "leaves no tracks to follow"],
};

/** Tells what effects mean for a check where only the table can put a number on it. */
export function remindAtCheck(game: Game, { roller, tags, targets: [target] = [] }: DeclaredCheck): void {
  const isAmong = (kinds: readonly CheckTag[]): boolean => kinds.some((kind) => tags.includes(kind));
  if (isAmong(["perception", "vigilance"]) && !isAmong(["assensing"])) {
    for (const fog of game.effects().filter(isFog)) {
      const senses = scopeOf(grantsOf(fog), "senses");
      if (senses > 0 && fog.on.some((id) => id === roller.id || id === target?.id))
        game.explain(
          about(
            [roller, knowing(fog)],
            reminder(ruleOf(game, fog), say`${fog} hinders ${count(senses, "sense")} besides sight.`),
          ),
        );
    }
  }
  if (!target || target === roller) return;
  for (const { grant, effect, rule } of held(game, target, "trait")) {
    const [kinds = [], words = ""] = notes[grant.trait] ?? [];
    if (isAmong(kinds))
      game.explain(about([roller, knowing(effect)], reminder(rule, say`${effect}: ${target} ${words}.`)));
  }
  const cover =
    isAmong(closeCombat) &&
    statGrants(game, target, "concealment").find(({ effect }) => !isFog(effect) && spellOf(effect) !== mask.id);
  if (cover) {
    const words = say`${cover.effect} conceals ${target}, which in melee adds setbacks only if the GM says so.`;
    game.explain(about([roller, knowing(cover.effect)], reminder(campaignRules.hiding, words)));
  }
}
