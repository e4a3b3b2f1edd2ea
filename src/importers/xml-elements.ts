import sax from "sax";
import { refuseCutOff, refuseFile } from "../files/file-kinds.js";
import { checkParts, deepestNesting, refuseTooDeep } from "./limits.js";
import { longestText, tidy } from "./part.js";

/** A file's elements in their order, as columns: an object for each would take several times the file's size. */
export interface Elements {
  readonly names: readonly string[];
  /** The start of an element's own text. */
  readonly texts: readonly string[];
  /** The index after an element's last descendant. */
  readonly ends: Int32Array;
}

/** The parser checks between two pieces that no name, attribute or comment has outgrown its buffer. */
const pieceLength = 16 * 1024;

const mostShared = 10_000;

/** Names and values such as "True" come up all through a file, and are kept once. */
function sharing(): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    if (known.size < mostShared && !known.has(text)) known.set(text, text);
    return known.get(text) ?? text;
  };
}

/** Whether the first element is never closed. */
function isCut(text: string): boolean {
  const [, root] = /<([a-z][\w.:-]*)/i.exec(text) ?? [];
  return root === undefined || !text.includes(`</${root}>`);
}

/** The parser neither fetches nor expands a file's own entities. */
export function elementsOf(fileName: string, text: string): Elements {
  // Columns that grew would leave as much again behind them.
  const room = checkParts(fileName, text, "XML elements and attributes");
  const names = new Array<string>(room);
  const texts = new Array<string>(room).fill("");
  const ends = new Int32Array(room);
  let count = 0;
  const shared = sharing();
  const open: number[] = [];
  const parser = sax.parser(true);

  function refuse(fault: string): never {
    if (isCut(text)) refuseCutOff(fileName);
    const near = tidy(text.slice(Math.max(0, parser.position - 20), parser.position));
    const where = `on line ${parser.line + 1}`;
    refuseFile(fileName, `is not valid XML: ${fault} at "${near}", ${where}. Mend it there, or save it again.`);
  }

  parser.onerror = ({ message }) => refuse(tidy(message.replace(/\.?\n.*/s, "")));
  parser.onopentag = ({ name }) => {
    if (open.length === deepestNesting) refuseTooDeep(fileName);
    if (open.length === 0 && count > 0) refuse("A second root element");
    open.push(count);
    names[count++] = shared(name);
  };
  parser.onclosetag = () => {
    ends[open.pop() as number] = count;
  };
  parser.ontext = (more) => {
    const index = open.at(-1);
    if (index === undefined) return;
    const sofar = texts[index] as string;
    if (sofar.length < longestText) texts[index] = shared((sofar + more).trimStart().slice(0, longestText));
  };
  parser.oncdata = parser.ontext;
  for (let start = 0; start < text.length; start += pieceLength) parser.write(text.slice(start, start + pieceLength));
  parser.close();
  if (count === 0) refuseCutOff(fileName);
  return { names, texts, ends };
}
