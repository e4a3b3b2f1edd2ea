export * from "./faces.js";
export * from "./kernel.js";
export * from "./pool.js";
export * from "./reacting.js";
export * from "./roll.js";
export * from "./symbols.js";
export * from "./turning.js";
