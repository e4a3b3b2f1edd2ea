export function spaced(id: string): string {
  return id.replaceAll("-", " ");
}

export function capitalized(words: string): string {
  return words.replace(/^./, (letter) => letter.toUpperCase());
}
