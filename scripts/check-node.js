// Refuses a Node that cannot build Leyline. It uses only syntax that the versions which it refuses can read.
const [major, minor] = process.versions.node.split(".").map(Number);

// The same range as `engines` in package.json. On any other, npm leaves out the bundler's binary in silence.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Leyline needs Node 20.19 or a later 20, or Node 22.12 or later, and this is Node ${process.versions.node}.\n` +
      "Install the LTS version from https://nodejs.org, and run this again.",
  );
  process.exit(1);
}
