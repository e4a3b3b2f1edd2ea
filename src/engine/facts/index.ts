export * from "../../dice/phrase.js";
export * from "./facts.js";
export * from "./working.js";
