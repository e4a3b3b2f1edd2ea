export const noteHeadings = { converted: "Converted", guessed: "Guessed", "left-out": "Left out" } as const;

export interface ImportNote {
  readonly kind: keyof typeof noteHeadings;
  readonly text: string;
}

export interface Titled {
  readonly name: string;
}

const mostListed = 100;

export function listed(names: readonly string[]): string {
  const more = names.length - mostListed;
  return `${names.slice(0, mostListed).join(", ")}${more > 0 ? `, and ${more} more` : ""}`;
}

/** The notes under each heading that has any. */
export function notesByHeading(notes: readonly ImportNote[]): [heading: string, texts: string[]][] {
  return Object.entries(noteHeadings).flatMap(([kind, heading]) => {
    const texts = notes.filter((note) => note.kind === kind).map(({ text }) => text);
    return texts.length > 0 ? [[heading, texts]] : [];
  });
}

/** Collects what an import has to say. A note that comes with a list is made only if the list has something in it. */
export class Notes {
  readonly all: ImportNote[] = [];
  readonly converted = this.noting("converted");
  readonly guessed = this.noting("guessed");
  readonly leftOut = this.noting("left-out");

  private noting(kind: ImportNote["kind"]): (text: string, items?: readonly (string | Titled)[]) => void {
    return (text, items) => {
      const names = items?.map((item) => (typeof item === "string" ? item : item.name));
      if (names?.length !== 0) this.all.push({ kind, text: names ? `${text}: ${listed(names)}.` : text });
    };
  }
}
