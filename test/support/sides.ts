/** A state as format 1 first gave it out, before characters had sides. */
export function withoutSides(state) {
  const characters = Object.entries(state.characters).map(([id, { side: _, ...character }]) => [id, character]);
  return { ...state, characters: Object.fromEntries(characters) };
}
