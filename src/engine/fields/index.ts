export * from "./field-help.js";
export * from "./fields.js";
export * from "./input.js";
export * from "./sheet-fields.js";
