import type { SampleScene } from "../../../engine/campaigns/index.js";
import type { FateShapes } from "./shapes.js";

/** A short run: a witness is fetched off a ferry before it sails. */
export const scenes: readonly SampleScene<FateShapes>[] = [
  {
    name: "Pier Nine",
    notes: [
      "A harbor pilot saw what Meridian Shipping dumps at sea, and Meridian has her locked aboard the night ferry. Her sister is paying to get her off before it sails.",
      "A gang is paid to keep the pier empty. They run once their boss takes a consequence.",
      "Have Cinder raise a fog first, and let Tempo spend its free invoke. Then have Gull call a spirit of the docks, which comes at once.",
      "No spell fails. When one falls short, name a cost that will matter later, such as a flare that warns the ferry.",
    ].join("\n"),
    entries: { domain: "the docks" },
    cast: [{ from: "ganger", count: 2 }, { from: "gang-boss" }],
    commands: [{ action: "aspect", name: "Stacks of Containers" }],
  },
  {
    name: "The Car Deck",
    notes: [
      "The ferry is another domain, so Gull's spirit stays on the pier. A new one can be called here.",
      "Two guards walk the rows of trucks, and a watcher hangs over the stairs on the astral plane. A magician who projects can see it, and banish it before it shouts.",
      "The stairs are warded. Cinder's Ward Breaker was made for this.",
      "Stress cleared when the last scene ended, but consequences did not. Compel one for a fate point.",
    ].join("\n"),
    entries: { domain: "the ferry" },
    wards: [
      { name: "Salt on the stairs", strength: 2, note: "It stops anything astral, and wakes the mage on the bridge." },
    ],
    cast: [{ from: "guard", count: 2 }, { from: "watcher" }],
    commands: [{ action: "aspect", name: "Rows of Chained Trucks" }],
  },
  {
    name: "The Bridge",
    notes: [
      "The pilot is in the chart room, behind a ward. The engines have started.",
      "The water elemental shrugs off bullets but is weak to fire, so it is Cinder's to fight. Gull can banish it, or take control of it: nobody holds it now, and it hates the ship.",
      "The corporate mage answers spells with Sorcery. That always stops them, and drains whoever rolled lower, so Tempo should get there first.",
      "The mage concedes rather than take a moderate consequence, and offers the key to the ward for a lifeboat.",
    ].join("\n"),
    entries: { domain: "the ferry" },
    wards: [{ name: "Sealed chart room", strength: 4, note: "It holds the door shut, and keeps all sound in." }],
    cast: [{ from: "corporate-mage" }, { from: "response-trooper" }, { from: "water-elemental" }],
    commands: [{ action: "aspect", name: "Pitching Deck", invokes: 1, for: "gm" }],
  },
];
