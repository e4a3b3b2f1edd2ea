import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { refuseCutOff, refuseFile } from "../files/file-kinds.js";
import { plainText } from "../files/plain-text.js";
import { checkParts, deepestNesting, refuseTooDeep } from "./limits.js";
import { numberIn, refuseMissing, tidy } from "./part.js";

/** An element of another tool's XML. Names repeat at depth, so a path such as "spells/spell" follows direct children. */
export class Tag {
  readonly fileName: string;
  private readonly element: XmlElement;
  private readonly path: string;

  constructor(fileName: string, element: XmlElement, path = element.name) {
    this.fileName = fileName;
    this.element = element;
    this.path = path;
  }

  get name(): string {
    return this.element.name;
  }

  all(path: string): Tag[] {
    return path.split("/").reduce<Tag[]>((tags, name) => tags.flatMap((tag) => tag.children(name)), [this]);
  }

  /** The elements of this name at any depth. */
  within(name: string, found: Tag[] = []): Tag[] {
    for (const child of this.element.children) {
      if (!(child instanceof XmlElement) || (child.children.length === 0 && child.name !== name)) continue;
      const tag = new Tag(this.fileName, child, `${this.path}/${child.name}`);
      if (child.name === name) found.push(tag);
      tag.within(name, found);
    }
    return found;
  }

  text(path: string): string {
    return tidy(this.all(path)[0]?.element.text ?? "");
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

  private children(name: string): Tag[] {
    const found = this.element.children.filter((child) => child instanceof XmlElement && child.name === name);
    const step = (index: number): string => (found.length > 1 ? `${name}[${index + 1}]` : name);
    return found.map((child, index) => new Tag(this.fileName, child as XmlElement, `${this.path}/${step(index)}`));
  }
}

function isTooDeep({ children }: XmlElement, depth = 0): boolean {
  return (
    depth >= deepestNesting || children.some((child) => child instanceof XmlElement && isTooDeep(child, depth + 1))
  );
}

/** Whether the first element is never closed. */
function isCut(text: string): boolean {
  const [, root] = /<([a-z][\w.:-]*)/i.exec(text) ?? [];
  return root === undefined || !text.includes(`</${root}>`);
}

/** The root of an XML file. The parser neither fetches nor expands a file's own entities. */
export function readXml(fileName: string, text: string): Tag {
  checkParts(fileName, text, "XML elements and attributes");
  checkParts(fileName, text, "lines");
  // The parser's own way with Windows line ends takes time that grows with their square.
  const plain = plainText(text.trimStart());
  try {
    const { root } = parseXml(plain);
    if (root && !isTooDeep(root)) return new Tag(fileName, root);
  } catch (error) {
    if (error instanceof XmlError) {
      if (isCut(plain)) refuseCutOff(fileName);
      const fault = tidy(error.message.split(" (line ")[0] ?? "");
      refuseFile(fileName, `is not valid XML: ${fault}, on line ${error.line}. Mend it there, or save it again.`);
    }
    // The parser recurses, and so a file that is deep enough overflows the stack. Firefox has its own error for that.
    if (!(error instanceof RangeError) && (error as Error).name !== "InternalError") throw error;
  }
  refuseTooDeep(fileName);
}
