import { Composer, type CST, isMap, isScalar, Lexer, LineCounter, type Node, Parser, visit } from "yaml";
import { loosely, quote } from "../dice/index.js";
import { LeylineError } from "../engine/basics/index.js";
import { refuseCutOff, refuseFile } from "../files/file-kinds.js";
import { isCutYaml } from "../files/yaml-text.js";
import { checkParts, deepestNesting } from "../importers/limits.js";

/** Several times what the fullest pack takes. The parser spends far more on each token than the file does. */
const mostTokens = 500_000;
const mostCharacters = 3_000_000;
const mostAliases = 100;

export interface YamlFile {
  readonly value: unknown;
  /** The line of the entry at a dotted path, or of the nearest one above it. */
  lineOf(path: string): number | undefined;
}

export function refuseAt(fileName: string, place: string, problem: string): never {
  throw new LeylineError("bad-file", `${fileName}, ${place}: ${problem}`);
}

function tokensOf(fileName: string, text: string, lines: LineCounter): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let [read, characters] = [0, 0];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    // A comment costs nothing. A block of text can start with a # too, but it has line ends.
    if (!/^#[^\n]*$/.test(lexeme)) characters += lexeme.length;
    if (++read > mostTokens || characters > mostCharacters)
      refuseFile(fileName, "has far more in it than a pack can hold. Split it into several.");
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > deepestNesting) {
      refuseAt(
        fileName,
        `line ${lines.lineStarts.length}`,
        `This is nested over ${deepestNesting} levels deep. Flatten it.`,
      );
    }
  }
  return [...tokens, ...parser.end()];
}

function offsetOf(node: unknown, path: string): number | undefined {
  const steps = path.split(".");
  // A name can have dots of its own, so each way of cutting the path is tried.
  for (let taken = 1; taken <= steps.length && isMap(node); taken++) {
    const wanted = loosely(steps.slice(0, taken).join("."));
    const pair = node.items.find(({ key }) => isScalar(key) && loosely(String(key.value).normalize()) === wanted);
    if (pair) return offsetOf(pair.value, steps.slice(taken).join(".")) ?? (pair.key as Node).range?.[0];
  }
  return undefined;
}

/** Reads YAML, and so also JSON, whose own parser would keep the last of two entries with one name in silence. */
export function readYaml(fileName: string, text: string): YamlFile {
  checkParts(fileName, text, "backslashes");
  const lines = new LineCounter();
  const refuse = (offset: number | undefined, problem: string): never =>
    refuseAt(fileName, `line ${lines.linePos(offset ?? 0).line}`, problem);
  // The library's own check for repeated keys takes time that grows with their square.
  const composer = new Composer({ uniqueKeys: false, stringKeys: true, logLevel: "silent" });
  const [document, second] = composer.compose(tokensOf(fileName, text, lines), true, text.length);
  if (!document) refuseFile(fileName, "is empty.");
  if (second) refuse(second.range[0], "A second document starts here. Give each pack a file of its own.");
  if (isCutYaml(text, document)) refuseCutOff(fileName);
  const [fault] = document.errors;
  const advice = "Indent with spaces, and put quotes around text that has a colon or starts with a bracket.";
  if (fault) refuse(fault.pos[0], `${fault.message.replace(/\.$/, "")}. ${advice}`);
  let aliases = 0;
  visit(document, {
    Map(_, { items }): void {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(String(key.value)))
          refuse(key.range?.[0], `${quote(key.value)} is there twice. Keep one of them.`);
        seen.add(String(key.value));
      }
    },
    Alias(_, { range }): void {
      if (++aliases > mostAliases) refuse(range?.[0], `There are over ${mostAliases} aliases. Write their values out.`);
    },
  });
  const lineOf = (path: string): number | undefined => {
    const offset = offsetOf(document.contents, path);
    return offset === undefined ? undefined : lines.linePos(offset).line;
  };
  try {
    return { value: document.toJS(), lineOf };
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    return refuseFile(fileName, "has an alias that names nothing, or aliases that multiply. Write their values out.");
  }
}
