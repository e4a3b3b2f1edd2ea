import { campaigns, importCharacter, memoryStore } from "../../src/index.js";

export function imported(text, ruleset, fileName = "hero.file") {
  const result = importCharacter(text, { ruleset, fileName });
  const said = (kind) => result.notes.flatMap((note) => (note.kind === kind ? note.text : [])).join("\n");
  return { ...result, sheet: result.character.sheet, said };
}

/** Confirms the proposed sheet, with no override, in a sample campaign. */
export async function confirmed(text, ruleset) {
  const campaign = await campaigns(memoryStore()).create("test", { ruleset, sample: true });
  await campaign.run({ action: "load-character", document: { ...imported(text, ruleset).character, id: "hero" } });
  return campaign;
}

/** Plays each favorite from a fresh start, at the guard or else at nobody. Gives the names of those that were played. */
export async function playFavorites(text, ruleset) {
  const campaign = await confirmed(text, ruleset);
  const favorites = Object.entries(imported(text, ruleset).character.favorites);
  const played = [];
  for (const [favorite, { action }] of favorites) {
    const play = (at) => campaign.run({ action, favorite, as: "hero", at }, { seed: 1 });
    try {
      await play("guard").catch(() => play(undefined));
    } catch (error) {
      // There is nothing to heal in a fresh campaign.
      if (!/has no (stress|injury|consequence)/.test(error.message)) throw new Error(`${favorite}: ${error.message}`);
      continue;
    }
    await campaign.undo();
    played.push(favorite);
  }
  return played;
}
