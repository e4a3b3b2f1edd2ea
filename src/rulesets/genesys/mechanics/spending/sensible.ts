import type { Needs, SymbolName } from "../../dice/index.js";
import { attempt, type Cart, type SpendOption, timesBought, withPurchase } from "./cart.js";

/** An offer by its id, with how often it is wanted if that is not the offer's own say, and the only symbol to pay with. */
type Wish = readonly [id: string, times?: number, symbol?: SymbolName];

const often = Number.POSITIVE_INFINITY;
const facts = ["awakened", "magic", "emotion", "cyberware", "health", "essence", "diagnosis", "bioware"];
const signature = ["signature", "lasting-boost", "analyze", "track", "upgrade-next"];

function wishesFor(offers: readonly SpendOption[], needs: Needs): Wish[] {
  const { strain, named, inFight, hasAllies, heals } = needs;
  const spare: Wish[] = heals
    ? []
    : [
        ["recover", strain, "advantage"],
        ["boost-self", Number(inFight), "advantage"],
        ["boost-next-ally", inFight && hasAllies ? often : 0, "advantage"],
      ];
  return [
    ["critical", undefined, "triumph"],
    ["essence", undefined, "triumph"],
    ...offers.filter(({ ofSpell }) => ofSpell).map(({ id }): Wish => [id]),
    ["blast", named > 1 ? 1 : undefined],
    ["hit-another", named - 1],
    ...["extra-hit", "burn", "stun", "ensnare", "disorient", "critical", "knockdown"].map((id): Wish => [id]),
    ...[...facts, ...signature, "lasting-upgrade"].map((id): Wish => [id]),
    ...spare,
    ["upgrade-self", often],
  ];
}

/** Fills a cart as a sensible player would, going only by what that player knows. */
export function sensibly(offers: readonly SpendOption[], start: Cart, needs: Needs): Cart {
  let cart = start;
  for (const [id, times, symbol] of wishesFor(offers, needs)) {
    const offer = offers.find((one) => one.id === id);
    while (offer && timesBought(offer, cart) < (times ?? offer.wanted ?? 1)) {
      const purchase = attempt(offer, cart, symbol);
      if (typeof purchase === "string") break;
      cart = withPurchase(cart, purchase);
    }
  }
  return cart;
}
