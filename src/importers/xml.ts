import { checkParts } from "./limits.js";
import { numberIn, refuseMissing, tidy } from "./part.js";
import { type Elements, elementsOf } from "./xml-elements.js";

/** An element of another tool's XML. Names repeat at depth, so a path such as "spells/spell" follows direct children. */
export class Tag {
  readonly fileName: string;
  private readonly elements: Elements;
  private readonly index: number;
  private readonly path: string;

  constructor(fileName: string, elements: Elements, index = 0, path = elements.names[index] as string) {
    this.fileName = fileName;
    this.elements = elements;
    this.index = index;
    this.path = path;
  }

  get name(): string {
    return this.elements.names[this.index] as string;
  }

  all(path: string): Tag[] {
    return path.split("/").reduce<Tag[]>((tags, name) => tags.flatMap((tag) => tag.children(name)), [this]);
  }

  /** The elements of this name at any depth. */
  within(name: string, found: Tag[] = []): Tag[] {
    const { names, ends } = this.elements;
    for (const child of this.childIndexes()) {
      if (ends[child] === child + 1 && names[child] !== name) continue;
      const tag = new Tag(this.fileName, this.elements, child, `${this.path}/${names[child]}`);
      if (tag.name === name) found.push(tag);
      tag.within(name, found);
    }
    return found;
  }

  text(path: string): string {
    const [tag] = this.all(path);
    return tag ? tidy(this.elements.texts[tag.index] as string) : "";
  }

  number(path: string): number | undefined {
    return numberIn(this.fileName, `${this.path}/${path}`, this.text(path));
  }

  neededNumber(path: string): number {
    return this.number(path) ?? refuseMissing(this.fileName, `${this.path}/${path}`);
  }

  isOn(path: string): boolean {
    return /^(true|[1-9])$/i.test(this.text(path));
  }

  private childIndexes(name?: string): number[] {
    const { names, ends } = this.elements;
    const found: number[] = [];
    for (let child = this.index + 1; child < (ends[this.index] as number); child = ends[child] as number) {
      if (name === undefined || names[child] === name) found.push(child);
    }
    return found;
  }

  private children(name: string): Tag[] {
    const found = this.childIndexes(name);
    const step = (index: number): string => (found.length > 1 ? `${name}[${index + 1}]` : name);
    return found.map((child, index) => new Tag(this.fileName, this.elements, child, `${this.path}/${step(index)}`));
  }
}

/** The root of an XML file. */
export function readXml(fileName: string, text: string): Tag {
  checkParts(fileName, text, "lines");
  // The parser takes Windows line ends as they are, so a file as its program saved it is not copied here.
  const plain = text.replace(/\r(?!\n)/g, "\n").replaceAll("\u00a0", " ");
  return new Tag(fileName, elementsOf(fileName, plain.trimStart()));
}
