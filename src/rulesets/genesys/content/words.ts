export function spaced(id: string): string {
  return id.replaceAll("-", " ");
}
