import { own } from "../campaign/events.js";
import { plainMinus, quote } from "../dice/index.js";
import { isRecord } from "../engine/fields/index.js";
import { refuseFile } from "../files/file-kinds.js";
import { plainWords } from "./lookup.js";

export const longestText = 200;

/** Text as a name: on one line, with its accents composed, and never very long. */
export function tidy(text: string): string {
  return text.trim().slice(0, longestText).replace(/\s+/g, " ").normalize();
}

/** A number as a tool writes one in text. None writes a thousands separator, so a comma is a decimal one. */
export function numberIn(fileName: string, path: string, written: unknown): number | undefined {
  const text = typeof written === "string" ? plainMinus(tidy(written)).replace(",", ".") : undefined;
  if (written === undefined || written === null || text === "") return undefined;
  const number = text === undefined ? written : Number(text);
  if (typeof number === "number" && Number.isFinite(number)) return number;
  return refuseValue(fileName, path, written, "a number");
}

function refuseValue(fileName: string, path: string, found: unknown, wanted: string): never {
  refuseFile(
    fileName,
    `has ${quote(found)} at ${path}, where ${wanted} belongs. Correct it, or export the file again.`,
  );
}

export function refuseMissing(fileName: string, path: string): never {
  refuseFile(fileName, `has no ${path}. Open it in the program that made it, and save it again.`);
}

/** A place in another tool's JSON. What is absent reads as empty, and what has the wrong type is refused by its path. */
export class Part {
  readonly fileName: string;
  readonly value: unknown;
  private readonly path: string;

  constructor(fileName: string, value: unknown, path = "") {
    this.fileName = fileName;
    this.value = value ?? undefined;
    this.path = path;
  }

  /** Dots lead further in. */
  at(keys: string): Part {
    return keys.split(".").reduce<Part>((part, key) => part.entry(key), this);
  }

  entry(key: string): Part {
    const { value = {} } = this;
    if (!isRecord(value)) refuseValue(this.fileName, this.path, value, "a group of named entries");
    const path = this.path ? `${this.path}.${key}` : key;
    return new Part(this.fileName, own(value, key), path);
  }

  /** This part, or `other` if it is absent. */
  or(other: Part): Part {
    return this.value === undefined ? other : this;
  }

  text(): string {
    const { value = "" } = this;
    if (typeof value === "object") refuseValue(this.fileName, this.path, value, "text");
    return tidy(String(value));
  }

  /** One of a tool's own terms, such as a type, however it was retyped. */
  word(): string {
    return plainWords(this.text()).trim();
  }

  number(): number | undefined {
    return numberIn(this.fileName, this.path, this.value);
  }

  neededNumber(): number {
    return this.number() ?? refuseMissing(this.fileName, this.path);
  }

  isOn(): boolean {
    return this.word() === "true";
  }

  *items(): Generator<Part> {
    const { value = [] } = this;
    if (!Array.isArray(value)) refuseValue(this.fileName, this.path, value, "a list");
    for (const [index, item] of value.entries()) yield new Part(this.fileName, item, `${this.path}[${index}]`);
  }
}
