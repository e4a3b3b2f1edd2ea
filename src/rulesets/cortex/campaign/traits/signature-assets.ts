import { about } from "../../../../engine/facts/facts.js";
import { line } from "../../../../engine/facts/working.js";
import { rankOf } from "../../dice/ranks.js";
import { signatureRules } from "../../reference/campaign-rules.js";
import type { CortexCharacter, CortexGame } from "../shapes.js";
import type { Rated } from "./rated.js";

export type SignatureAsset = Rated & CortexCharacter["sheet"]["signatureAssets"][string];

export function signatureAssetsOf({ sheet }: CortexCharacter): SignatureAsset[] {
  return Object.entries(sheet.signatureAssets).map(([id, asset]) => ({ id, rank: rankOf(asset.die), ...asset }));
}

export function fociOf(character: CortexCharacter): SignatureAsset[] {
  return signatureAssetsOf(character).filter(({ type }) => type === "focus");
}

/** Readies a Signature Asset for use, which matters only to a focus. */
export function activate(game: CortexGame, bearer: CortexCharacter, { id, type, unbound }: SignatureAsset): void {
  const { name, status } = bearer;
  if (type !== "focus" || status.activeFoci.includes(id)) return;
  if (unbound) game.refuse(signatureRules.foci, `${name} has not bound ${id}, and cannot use it.`);
  status.activeFoci.push(id);
  game.explain(
    about(bearer, line(signatureRules.activeFoci, `${id} becomes active, and shows astrally until it is put away.`)),
  );
}
