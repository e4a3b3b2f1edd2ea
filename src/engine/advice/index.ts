export * from "./advisor.js";
export * from "./collapse.js";
