export * from "./duration.js";
export * from "./errors.js";
export * from "./groups.js";
export * from "./inert.js";
export * from "./memo.js";
export * from "./names.js";
export * from "./rule.js";
