// "leyline/sqlite": campaigns and hosted tables in a folder. It needs Node.

export { sqliteStore } from "../stores/sqlite.js";
export { backUp } from "../stores/sqlite-backup.js";
export { dataFolder } from "../stores/sqlite-folder.js";
export { type Grant, HostFile, type TableRecord } from "../stores/sqlite-host.js";
