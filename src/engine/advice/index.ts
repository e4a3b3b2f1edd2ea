export * from "./advisor.js";
export * from "./attrition.js";
export * from "./collapse.js";
export * from "./duel.js";
export { byCount, type Endurance, type Harms, noHarm } from "./endurance.js";
