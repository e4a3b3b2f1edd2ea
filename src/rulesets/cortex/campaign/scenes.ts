import type { SampleScene } from "../../../engine/campaigns/index.js";
import type { CortexShapes } from "./shapes.js";

/** A short run: a stolen spirit is fetched back from the firm that has bottled it. */
export const scenes: readonly SampleScene<CortexShapes>[] = [
  {
    name: "The Night Market",
    notes: [
      "Somebody has bottled the old spirit of the Night Market, and the stalls are failing without it. The stallholders have pooled their savings to get it back.",
      "The gang that sold it is here, spending the money. Their boss knows the buyer, Halcyon Glassworks, and says so once a ganger is down.",
      "Let Cinder open with a Fireball. The largest effect die may be above her Magic, and then the Drain is trauma: show the choice between a big spell and a safe one.",
      "If a caster rolls a 1, buy it as an Aura. The mage at Halcyon can track them by it.",
    ].join("\n"),
    entries: { place: "the Night Market" },
    cast: [{ from: "ganger", count: 2 }, { from: "gang-boss" }],
    commands: [{ action: "complication", name: "Shoppers underfoot", die: "d6" }],
  },
  {
    name: "The Loading Dock",
    notes: [
      "Halcyon's back door has two bored guards, a drone and a ward. Nobody here wants a fight.",
      "Invisibility is an asset that joins every roll to sneak. Have Cinder hold it in the Silver ring, since Concentration would add its die against all that she does.",
      "Magpie can conjure a spirit to draw off the drone. That one roll has to pay for its Force, its services and the Drain.",
      "Whoever crosses the ward while it stands gives the mage upstairs time to prepare: let that mage lead in the last scene.",
    ].join("\n"),
    entries: { place: "Halcyon's dock" },
    wards: [
      { name: "Chalk line", strength: 2, note: "It tells the mage upstairs of any spell or spirit that crosses it." },
    ],
    cast: [{ from: "guard", count: 2 }, { from: "security-drone" }],
    commands: [{ action: "asset", name: "Stacked crates", die: "d6" }],
  },
  {
    name: "The Furnace Room",
    notes: [
      "The bottle stands in a ring of molten glass, where the spirit is being boiled down for luck charms.",
      "The corporate mage spends the first turn on a counterspell for the trooper and the fire spirit. That die joins their defenses against magic only, so this is Rook's moment.",
      "Breaking the ward frees the Market's spirit, and the fire spirit then leaves. The mage gives in at d10 stress, and would trade the client list for a head start.",
      "By now the casters have stress, which joins every pool against them. Remind them that a plot point adds a die to the total.",
    ].join("\n"),
    entries: { place: "Halcyon's furnace room" },
    wards: [
      {
        name: "Ring of glass",
        strength: 3,
        note: "It holds the bottled spirit in, and burns any hand that reaches for it.",
      },
    ],
    cast: [{ from: "corporate-mage" }, { from: "response-trooper" }, { from: "fire-spirit" }],
    commands: [{ action: "complication", name: "Furnace heat", die: "d6" }],
  },
];
