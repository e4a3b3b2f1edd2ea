import type { Field, Fields } from "./fields.js";

const mostOptionsInHelp = 30;

/** A field's help, with what it allows. */
export function helpOf({ help, control, required, fallback, repeats }: Field, asEntry = false): string {
  const notes: string[] = [];
  const one = control.kind === "list" ? control.item.control : control;
  if (one.kind === "integer") notes.push(`${one.min} to ${one.max}`);
  if (one.kind === "choice" && one.options.length <= mostOptionsInHelp) {
    notes.push(one.options.map(({ id }) => id).join(", ") || "none");
  }
  if (required) notes.push("required");
  if (fallback !== undefined && fallback !== 0) notes.push(`default ${fallback}`);
  if (control.kind === "toggle" && asEntry) notes.push("yes or no");
  if (control.kind === "list") notes.push("a list");
  if (repeats) notes.push("repeatable");
  return notes.length > 0 ? `${help} (${notes.join("; ")})` : help;
}

function entryRows(path: string, field: Field): [path: string, help: string][] {
  const { control } = field;
  const inner = control.kind === "list" ? control.item.control : control;
  if (inner.kind === "group") return [[path, helpOf(field, true)], ...entriesOf(inner.fields, `${path}.`)];
  if (control.kind !== "dictionary") return [[path, helpOf(field, true)]];
  const names = helpOf({ ...control.key, help: "", required: false });
  return [[path, `${field.help}${names}`], ...entryRows(`${path}.NAME`, control.value)];
}

/** Every entry of a sheet by its dotted path, with its help. */
export function entriesOf(fields: Fields, prefix = ""): [path: string, help: string][] {
  return Object.entries(fields).flatMap(([key, field]) => entryRows(`${prefix}${key}`, field));
}
