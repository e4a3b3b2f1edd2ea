export const noteHeadings = { converted: "Converted", guessed: "Guessed", "left-out": "Left out" } as const;

export interface ImportNote {
  readonly kind: keyof typeof noteHeadings;
  readonly text: string;
}

const mostListed = 100;

export function listed(names: readonly string[]): string {
  const more = names.length - mostListed;
  return `${names.slice(0, mostListed).join(", ")}${more > 0 ? `, and ${more} more` : ""}`;
}

/** The notes under each heading that has any. */
export function notesByHeading(notes: readonly ImportNote[]): [heading: string, texts: string[]][] {
  return Object.entries(noteHeadings)
    .map(([kind, heading]): [string, string[]] => [
      heading,
      notes.filter((note) => note.kind === kind).map(({ text }) => text),
    ])
    .filter(([, texts]) => texts.length > 0);
}

/** Collects what an import has to say. A note that comes with a list is made only if the list has something in it. */
export class Notes {
  readonly all: ImportNote[] = [];

  converted(text: string, names?: readonly string[]): void {
    this.add("converted", text, names);
  }

  guessed(text: string, names?: readonly string[]): void {
    this.add("guessed", text, names);
  }

  leftOut(text: string, names?: readonly string[]): void {
    this.add("left-out", text, names);
  }

  private add(kind: ImportNote["kind"], text: string, names?: readonly string[]): void {
    if (names?.length !== 0) this.all.push({ kind, text: names ? `${text}: ${listed(names)}.` : text });
  }
}
