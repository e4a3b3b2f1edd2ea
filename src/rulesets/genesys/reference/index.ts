export * from "./campaign-rules.js";
export * from "./rules.js";
export * from "./switches.js";
