export type ErrorCode =
  /** A rule set, action, input or topic that does not exist. */
  | "unknown-name"
  /** A value that is malformed or outside its stated limits. */
  | "bad-value"
  | "missing-value"
  /** Well-formed, but a rule of the game forbids it. */
  | "illegal"
  | "bad-dice"
  | "bad-choice"
  | "bad-progress"
  /** At a shared table, this is somebody else's to do. */
  | "forbidden"
  /** A campaign of that name is there already. */
  | "name-taken"
  /** An export or a sheet that cannot be read. */
  | "bad-file"
  | "newer-format"
  /** A stored campaign that no longer reads as it was written. */
  | "damaged"
  /** The disk or database refused, as when it is full. Nothing was changed. */
  | "storage";

interface Details {
  /** The input at fault, by its library name. */
  readonly field?: string;
  /** The id of the rule that forbids the action. */
  readonly rule?: string;
  readonly brief?: string;
}

/** Every refusal. Any other error out of Leyline is a bug. */
export class LeylineError extends Error {
  override readonly name = "LeylineError";
  readonly code: ErrorCode;
  /** The message without the field's name, for interfaces that name fields their own way. */
  readonly problem: string;
  /** `problem` without its list of the ids that are allowed, for a screen that has a picker for them. */
  readonly brief: string;
  readonly field?: string;
  readonly rule?: string;

  constructor(code: ErrorCode, problem: string, { field, rule, brief = problem }: Details = {}) {
    super(field === undefined ? problem : `${field}: ${problem}`);
    this.code = code;
    this.problem = problem;
    this.brief = brief;
    this.field = field;
    this.rule = rule;
  }
}

/** An optional input that this action turns out to need. `why` completes "This is needed, because …". */
export function need<Input, Key extends keyof Input & string>(
  input: Input,
  field: Key,
  why: string,
): NonNullable<Input[Key]> {
  const value = input[field];
  if (value !== undefined && value !== null) return value;
  throw new LeylineError("missing-value", `This is needed, because ${why}.`, { field });
}

/** Refuses a value that no ruling could make sense of. What a GM could allow goes through `Context.refuse`. */
export function reject(problem: string, field?: string): never {
  throw new LeylineError("bad-value", problem, { field });
}

/** What `work` gives, or its refusal. */
export function orRefusal<T>(work: () => T): T | LeylineError {
  try {
    return work();
  } catch (error) {
    if (error instanceof LeylineError) return error;
    throw error;
  }
}

/** What `work` gives, or nothing if it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  const result = orRefusal(work);
  return result instanceof LeylineError ? undefined : result;
}
