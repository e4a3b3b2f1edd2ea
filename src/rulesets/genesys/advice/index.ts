import type { Prepared, Spread } from "../../../engine/actions/index.js";
import {
  type Advance,
  type Asked,
  type Candidate,
  defineAdvisor,
  expected,
  type Participants,
  raise,
  type Stakes,
} from "../../../engine/advice/index.js";
import { once, remembering } from "../../../engine/basics/index.js";
import { capitalized, total } from "../../../engine/facts/index.js";
import { reserveOf, wouldFall } from "../campaign/harm.js";
import type { Shapes } from "../campaign/shapes.js";
import { characteristics, skills } from "../content/index.js";
import type { Casting } from "../mechanics/casting/plan.js";
import { castingCost } from "../mechanics/casting/resolve.js";
import { castingOf, effectSets } from "./effects.js";
import { fighting } from "./fighting.js";
import { streetMage } from "./street-mage.js";
import { keyOf, triggerOdds } from "./triggers.js";

/** Most of an Attack's effects change only what its advantage can buy, and so leave its odds as they are. */
function likeness(prepared: Prepared): string | undefined {
  const { attack, check } = castingOf(prepared) ?? {};
  if (!attack || !check) return undefined;
  const { base, perSuccess, track, target, qualities, allyEngaged } = attack;
  return `${keyOf(check)} ${total(base)} ${perSuccess} ${track} ${target.soak} ${target.reduction} ${qualities.pierce} ${allyEngaged}`;
}

/** Tells apart Attacks with the same odds by what their symbols can buy. */
function menuOf({ attack, spends }: Casting): string {
  if (!attack) return "";
  const { qualities, criticalRating, autoFire, target } = attack;
  return `${Object.keys(qualities)} ${criticalRating} ${autoFire} ${target.silhouette} ${spends.map(({ id }) => id)}`;
}

function casterStakes({ view, actor }: Participants<Shapes>): Stakes {
  const { left, added } = reserveOf(view, actor, "strain");
  const drain = castingCost + added;
  if (!Number.isFinite(left)) return { drain };
  const collapse = Number(wouldFall(view, actor, castingCost));
  return { drain, collapse, castsUntilCollapse: Math.floor(Math.max(0, left) / drain) + 1 };
}

function targetStakes({ wounds, strainDealt }: Candidate["odds"], participants?: Participants<Shapes>): Stakes {
  const dealt = (strainDealt ?? wounds) as Spread | undefined;
  if (!dealt) return {};
  const reserve =
    participants?.target && reserveOf(participants.view, participants.target, strainDealt ? "strain" : "wounds");
  if (!reserve || !Number.isFinite(reserve.left)) return { harm: dealt.mean };
  const { left, added } = reserve;
  return { harm: dealt.mean, takeOut: expected(dealt, (amount) => amount !== "0" && Number(amount) + added > left) };
}

function advances({ input, participants }: Asked<Shapes>): Advance[] {
  if (!participants) {
    const { characteristic, ranks, knowledge = 0 } = input;
    const traits = Object.entries({ characteristic, ranks, knowledge });
    return traits.flatMap(([key, rating]) => raise(capitalized(key), [key], rating));
  }
  const { sheet } = participants.actor;
  return [
    ...characteristics.flatMap((name) => raise(capitalized(name), [name], sheet[name])),
    ...[...skills, "knowledge-magic" as const].flatMap((id) =>
      raise(id === "knowledge-magic" ? "Knowledge (Magic)" : capitalized(id), ["skills", id], sheet.skills[id] ?? 0),
    ),
  ];
}

export const advisor = defineAdvisor<Shapes>({
  chooses: { spell: ["effects"] },
  costs: ["despair"],
  terms: () => ({ harm: "Harm past soak", drain: "Strain", cost: "Difficulty" }),
  repeating: "Each cast costs its strain alone. Nothing is recovered, and no threat is spent on more.",
  variants: effectSets,
  likeness,
  weigher({ participants }): (candidate: Candidate) => Stakes {
    const triggersOf = triggerOdds();
    const sharing = once((_odds: Candidate["odds"]) => remembering<Stakes["triggers"]>());
    const own = participants ? casterStakes(participants) : { drain: castingCost };
    return ({ prepared, odds }) => {
      const casting = castingOf(prepared);
      const success = odds.success as number | undefined;
      if (!casting) return { success };
      return {
        success,
        ...targetStakes(odds, participants),
        ...own,
        cost: casting.difficulty,
        triggers: sharing(odds)(menuOf(casting), () => triggersOf(casting)),
      };
    };
  },
  tieOnCost: true,
  advances,
  streetMage,
  fighting,
});
