import { isCutJson, refuseCutOff, refuseFile } from "../files/file-kinds.js";
import { checkParts, deepestNesting, nestsWithin, refuseTooDeep } from "./limits.js";

/** Engines word their errors differently. Those that give only a position get the line added. */
function faultIn(text: string, { message }: Error): string {
  const [said = "", position] = message.replace(/\s+/g, " ").split(/(?: in JSON)? at position (\d+).*/);
  if (position === undefined) return said.replace(/ is not valid JSON$/, "");
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < Number(position); at = text.indexOf("\n", at + 1)) line++;
  return `${said}, on line ${line}`;
}

/** JSON of a depth that is safe to walk. A `__proto__` key stays an ordinary entry. */
export function readJson(fileName: string, text: string): unknown {
  checkParts(fileName, text, "JSON values");
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    if (isCutJson(text)) refuseCutOff(fileName);
    refuseFile(fileName, `is not valid JSON: ${faultIn(text, error as Error)}. Mend it there, or save it again.`);
  }
  return nestsWithin(deepestNesting, value) ? value : refuseTooDeep(fileName);
}
