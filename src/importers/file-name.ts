/** A file's name without its folder or its extension. */
export function stemOf(fileName: string): string {
  return (fileName.split(/[\\/]/).at(-1) ?? "").replace(/\.\w+$/, "");
}
