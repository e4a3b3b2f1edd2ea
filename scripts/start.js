// `npm start` is the command, except that by itself it serves the app.
if (process.argv.length === 2) process.argv.push("serve");
await import("../dist/bin/leyline.js");
