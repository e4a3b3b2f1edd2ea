export * from "./campaign-rules.js";
export * from "./game.js";
export * from "./initiative.js";
export * from "./secrets.js";
export * from "./state.js";
