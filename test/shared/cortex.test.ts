import { describe, expect, test } from "vitest";
import { decide } from "../../src/campaign/decide.js";
import { prepareCommand } from "../../src/campaign/prospect.js";
import { oddsOf } from "../../src/engine/library/odds.js";
import { cortex } from "../../src/rulesets/cortex/index.js";
import { describeActions } from "../support/permissions.js";
import { leaks, sharedTable, told } from "../support/shared.js";

describeActions(cortex, [
  "spell",
  "conjure",
  "counterspell",
  "sustain",
  "focus",
  "service",
  "test",
  "attack",
  "recover",
  "buy-asset",
]);

const refused = (words) => expect.objectContaining({ message: expect.stringContaining(words) });

/** Ana plays the mage Cinder, and Ben the shaman Magpie and the samurai Rook. Everyone types their dice. */
async function runners(options) {
  const table = await sharedTable(cortex, { plays: { mage: "ana", shaman: "ben", samurai: "ben" }, ...options });
  for (const id of ["gm", "ana", "ben"]) await table[id].order({ type: "edit-seat", seat: id, asked: true });
  return table;
}

const typed = { typed: true };
const fireball = { as: "mage", at: "guard", name: "Fireball" };
const oddsFor = ({ sight }, command) => oddsOf(cortex, prepareCommand(cortex, sight.state, command)).odds;

test("the GM's traits, tracks, dice and spells reach no player", async () => {
  const table = await runners({ served: true });
  const { gm, ana, ben, edit, playOut } = table;
  const play = async (seat, action, input, options) => {
    await seat.begin(action, input, options);
    await playOut();
  };
  await edit(
    "rival",
    ...["approaches.Qapproach=d12", "skills.Conjuration=d12", "skills.Qskill=d10", "aspects.Qaspect=d12"],
    ...["assets.Qarmor=d8", "defense=Qskill", "plotPoints=87", "stress=d6", "trauma=d4"],
    ...["signatureAssets.Qfocus.die=d12", "signatureAssets.Qfocus.type=focus", "signatureAssets.Qfocus.sustains=yes"],
  );
  await edit("guard", "pool=11d6");
  await gm.begin("add-character", { name: "Qlurker", at: "rival" }, { blind: true });
  await play(gm, "asset", { at: "rival", name: "Qcover" });
  await play(gm, "complication", { at: "rival", name: "Qcurse" }, { blind: true });
  await play(gm, "complication", { at: "mage", name: "Qpoison" }, { blind: true });
  await play(gm, "complication", { name: "Qward" }, { blind: true });
  await play(gm, "asset", { name: "Qleyline" }, { blind: true });
  await play(gm, "asset", { at: "mage", name: "Qblessing" }, { blind: true });
  await play(gm, "add-effect", { at: "rival", name: "Qexposed", modifiers: ["opposing-d6:+1"] });

  const sure = { difficulty: 0, adjustments: ["difficulty:-50"] };
  const own = { as: "rival", purpose: "create", ...sure };
  await play(gm, "spell", { ...own, name: "Qbarrier", sustain: "concentration" });
  await play(gm, "spell", { ...own, name: "Glamour", at: "mage", sustain: "focus", holder: "Qfocus" });
  await play(gm, "counterspell", { as: "qlurker", at: ["rival", "mage"] });
  await table.run(
    { action: "conjure", as: "rival", name: "Watcher", ...sure, with: ["Covert"] },
    { dice: { pool: "4,4,4,1,4,4,4" }, choices: { hitch: ["aura"] } },
  );
  await edit("watcher", "services=93");
  await play(gm, "service", { as: "watcher", task: "Qerrand" });

  for (const [seat, action, input] of [
    [ana, "spell", { as: "mage", at: "rival", defendWith: ["Covert"] }],
    [ana, "spell", fireball],
    [ana, "spell", { as: "mage", difficulty: 7 }],
    [gm, "test", { as: "mage", with: ["aura-of-wage-mage"], ...sure }],
    [gm, "spell", { as: "rival", purpose: "enhance", name: "Qleyline", ...sure }],
    [ben, "spell", { as: "shaman", at: "rival", purpose: "create", trait: "complication", name: "Tangled" }],
    [ben, "spell", { as: "shaman", at: "rival", purpose: "diminish", name: "stress" }],
    [ben, "recover", { as: "shaman", at: "rival", name: "stress" }],
    [ben, "test", { as: "samurai", at: "watcher" }],
    [ben, "attack", { as: "samurai", at: "rival" }],
    [gm, "attack", { as: "guard", at: "samurai" }],
    [gm, "attack", { as: "watcher", at: "mage" }],
    [gm, "spell", { as: "rival", at: "mage", name: "Qbolt", hinder: true, override: true }],
    [gm, "test", { as: "rival", asset: "Qperch", override: true }],
    [gm, "focus", { as: "rival", off: true }],
  ]) {
    // A little stress is a secret to keep, and more would end the fight early.
    for (const id of new Set([input.as, "rival"])) await edit(id, "stress=d6", "trauma=none");
    await play(seat, action, input);
  }
  await edit("mage", "stress=none", "trauma=none");
  await ana.begin("test", { as: "mage", difficulty: "2d4" }, typed);
  await gm.reply("answer", { text: gm.cast.asking.question.dice.map(() => 1).join() });
  await playOut();
  for (const guess of [{ without: ["Qcover"] }, { purpose: "diminish", name: "Qarmor" }]) {
    const error = await ana.begin("spell", { as: "mage", at: "rival", ...guess }).catch((thrown) => thrown);
    expect(error.code).toBe("unknown-name");
  }
  await play(gm, "pass-time", { span: "8h", rest: true });

  const secrets = [
    ...["Qapproach", "Qskill", "Qaspect", "Qfocus", "Qlurker", "Qcurse", "Qpoison", "Qblessing", "Qexposed"],
    ...["Qward", "Qleyline", "Qbarrier", "Qerrand", "Qbolt", "Qperch", "11d6", 87, 93, "Aura of Wage", "aura-of-wage"],
    ...["Wage Mage's stress", "Wage Mage now has", "Wage Mage rolls", "Wage Mage defends", "its focus no longer"],
  ];
  const whole = await gm.export();
  expect(secrets.filter((secret) => leaks(whole, secret).length === 0)).toEqual([]);
  // Ana is told back the two names that she guessed at, and nothing more of them.
  const sent = (await table.sent()).replaceAll(/There is no [a-z ]+\\"Q(cover|armor)\\"/g, "");
  expect(leaks(sent, ...secrets, "Qcover", "Qarmor")).toEqual([]);
  const rollers = [...sent.matchAll(/"by":"(\w+)"/g)].map(([, by]) => by);
  expect(new Set(rollers)).toEqual(new Set(["mage", "shaman", "samurai", "gm"]));
});

test("nothing of a sheet comes with a name alone", async () => {
  const { ana, edit } = await runners();
  await edit("captain", "kind=spirit", "force=d12", "services=3");
  await edit("rival", "stress=d8", "trauma=d6", "activeFoci+=Issued amulet");
  const [guard, ...others] = ["guard", "captain", "rival"].map((id) => {
    const { sheet, status, favorites } = ana.sight.state.characters[id];
    return { sheet, status, favorites };
  });
  expect(others).toEqual([guard, guard]);
  expect(guard.sheet.pool).not.toBe("3d6");
});

describe("a player", () => {
  test("reads their own working and both totals, but nothing of the guard's dice or stress", async () => {
    const { gm, ana, cat, edit } = await runners();
    await edit("guard", "stress=d6");
    await gm.begin("complication", { at: "guard", name: "Blinded", die: "d8" });
    await ana.begin("spell", fireball, typed);
    await ana.answer("pool", "5,4,3,2,2,2");
    expect(ana.cast.asking.question.detail).toMatchObject({
      seat: { roller: "mage", plotPoints: 1 },
      situation: { hand: { usable: [5, 4, 3, 2, 2, 2].map((face) => ({ face })) } },
    });
    await ana.answer("assign", "total=5+4,effect=d6,drain=d8");
    expect([ana.cast.waitsFor, gm.cast.asking.question.label]).toEqual(["gm", "Defender, to beat 9"]);
    await gm.answer("opposition", "4,3,2");

    const read = told(cat.last).split("\n");
    expect(read).toEqual(
      expect.arrayContaining([
        "Cinder: An attack spell (Fireball) → Guard",
        "Cinder rolls Dynamic d10, Sorcery d10, Magic d8, Ash wand d6.",
        expect.stringMatching(/^Pool: .* \(\+1 d6 from the GM, \+1 d8 Guard's Blinded\)$/),
        "Total 5 + 4 = 9 beats 7.",
        "The defense steps the d6 down to d4.",
        "Success, 9 against 7. The effect is d4.",
        "No Drain.",
      ]),
    );
    expect(leaks(read.join("\n"), "3d6", ": 4,3,2", "defender's d6", "Guard's stress", "Guard now")).toEqual([]);
    expect(told(gm.last)).toContain("Guard now has d8 stress.");
  });

  test("sees a plain difficulty rolled, but not one that holds the stress of one of the GM's", async () => {
    const { gm, ana, edit, playOut } = await runners();
    await ana.begin("spell", { as: "mage" });
    await gm.answer("opposition", "3,4");
    expect(ana.cast.working).toContainEqual(expect.objectContaining({ label: "Difficulty", text: "3,4" }));
    await playOut();

    await edit("guard", "stress=d12");
    await ana.begin("recover", { as: "mage", at: "guard" }, typed);
    await gm.reply("answer", { text: gm.cast.asking.question.dice.map(() => 2).join() });
    expect(told(gm.cast)).toContain("d12");
    expect(leaks(told(ana.cast), "d12", "Difficulty")).toEqual([]);
  });

  test("picks their defense against the GM's caster, and reads what happened to them", async () => {
    const { gm, ana } = await runners();
    await gm.begin("spell", { as: "rival", at: "mage", name: "Stunbolt" }, typed);
    await expect(ana.answer("defend", "Covert;Daring;Dynamic")).rejects.toEqual(refused("takes 2 plot points"));
    await ana.answer("defend", "Perception");
    expect(ana.cast.title).toBe("Wage Mage: An attack spell → Cinder");
    await gm.answer("pool", "7,6,3,2");
    await gm.answer("assign", "total=7+6,effect=d8,drain=d6");
    expect(ana.cast.asking.question).toMatchObject({ label: "Defender, to beat 13", dice: ["d8", "d8", "d8"] });
    await ana.answer("opposition", "3,3,2");
    expect(ana.last.outcome).toEqual(["Cinder now has d10 stress.", "Success, 13 against 6. The effect is d10."]);
    expect(told(ana.last)).toContain("Total 13 beats 6.");
    expect(leaks(told(ana.last), "7 \\+ 6", "Drain", "Stunbolt", "amulet")).toEqual([]);
  });

  test("has the same odds as the GM for a cast that hangs on no secret", async () => {
    const { gm, ana, run } = await runners();
    await gm.begin("complication", { name: "Smoke" });
    await gm.begin("stress", { at: "mage", die: "d6" });
    for (const spell of [
      { as: "rival", at: ["mage"], name: "Luck" },
      { as: "mage", name: "Shimmer" },
    ]) {
      const command = { action: "spell", purpose: "create", sustain: "concentration", difficulty: 0, ...spell };
      await run(command, { dice: { pool: spell.as === "mage" ? "6,6,5,4,4" : "6,6,5,4" } });
    }
    expect(Object.values(ana.sight.state.effects).map(({ name, data }) => [name, data.holder?.by])).toEqual([
      ["Luck", undefined],
      ["Shimmer", "concentration"],
      ["Smoke", undefined],
    ]);
    for (const command of [{ action: "conjure" }, { action: "spell" }, { action: "spell", at: "samurai" }]) {
      expect(oddsFor(ana, { ...command, as: "mage" })).toEqual(oddsFor(gm, { ...command, as: "mage" }));
    }
    expect(oddsFor(ana, { action: "spell", ...fireball }).success).toBeGreaterThan(0);
    expect(decide(cortex, ana.sight.state, { action: "attack", as: "mage", at: "rival" }, []).status).toBe("waiting");
  });

  test("plays the spirit that they conjure", async () => {
    const { ana, ben } = await runners();
    await ben.begin("conjure", { as: "shaman", name: "Soot", difficulty: 3 }, typed);
    await ben.answer("pool", "5,5,5,5");
    await ben.answer("assign", "effect=d8,services=d10");
    await expect(ana.begin("service", { as: "soot" })).rejects.toEqual(refused("your own characters"));
    await ben.begin("service", { as: "soot" });
    expect(ana.last.outcome).toEqual(["Soot gives a service, and still owes 3 services."]);
  });

  test("learns nothing of a spirit of theirs that the GM has hidden", async () => {
    const { gm, ben, run, edit } = await runners();
    const spell = { action: "spell", as: "shaman", purpose: "create", difficulty: 0 };
    for (const name of ["Qsoot", "Qash"]) {
      await run({ action: "conjure", as: "shaman", name, difficulty: 0 }, { dice: { pool: "5,5,5,5" } });
      await edit("shaman", "stress=none", "trauma=none");
    }
    await run({ ...spell, name: "Mist", sustain: "spirit", holder: "qsoot" }, { dice: { pool: "5,5,5,5" } });
    for (const which of ["qsoot", "qash"]) await gm.order({ type: "show", part: "characters", which, shown: "hidden" });
    const holders = ({ sight }) => Object.values(sight.state.effects).map(({ data }) => data.holder);
    expect(holders(gm)).toEqual([{ by: "spirit", key: "qsoot" }]);
    expect(holders(ben)).toEqual([{ by: "spirit" }]);

    await gm.begin("counterspell", { as: "mage", at: ["qash", "samurai"] });
    expect(ben.last.outcome).toEqual([expect.stringMatching(/by: Cinder, Rook\.$/)]);

    await ben.begin("spell", { as: "shaman", purpose: "create", name: "Fog", difficulty: 0, without: ["Mist"] }, typed);
    await ben.answer("pool", "5,5,5,5");
    await ben.answer("assign");
    expect(ben.cast.asking.question.options.map(({ id }) => id)).toEqual(["concentration", "none"]);
    expect(leaks(JSON.stringify(ben.sight.state), "Qsoot", "qsoot", "Qash")).toEqual([]);
  });

  test("pays for an asset that they buy", async () => {
    const { ana } = await runners();
    await expect(ana.begin("buy-asset", { as: "mage", at: "samurai", name: "Map" })).rejects.toEqual(
      refused("needs 2 plot points"),
    );
    await ana.begin("buy-asset", { as: "mage", name: "Map" });
    expect(ana.last.outcome).toEqual([
      "Cinder spends 1 plot point on Map.",
      "Map is a d6 asset of Cinder for the scene.",
    ]);
  });
});

describe("a roll passes", () => {
  test("to the GM for its hitches", async () => {
    const { gm, ana } = await runners();
    await ana.begin("spell", { as: "mage", difficulty: 3 }, typed);
    await ana.answer("pool", "6,5,4,1");
    await ana.answer("assign");
    await ana.answer("hold");
    expect([ana.cast.waitsFor, ana.cast.asking]).toEqual(["gm", undefined]);
    await gm.answer("hitch", "aura");
    expect(ana.last.outcome).toEqual(
      expect.arrayContaining(["Aura of Cinder is a d6 complication.", "Cinder earns 1 plot point for the hitch."]),
    );
  });

  test("to the defender before their plot points are spent, and cannot leave them with the roller's debt", async () => {
    const { ana, ben } = await runners();
    await ana.begin("spell", { as: "mage", at: "samurai", defendWith: ["Covert", "Daring"] }, typed);
    expect(ben.cast.asking.question).toMatchObject({ suggested: "usual", options: [{ id: "usual" }, { id: "asked" }] });
    await ben.answer("defend");
    await ana.answer("pool", "5,4,3,2");
    await expect(ana.answer("assign", "total=5+4+3+2,effect=d4")).rejects.toEqual(refused("takes 2 plot points"));
    await ana.answer("assign");
    await ben.answer("opposition", "2,2,2,2");
    expect(ben.sight.state.characters.samurai.status.plotPoints).toBe(1);
  });

  test("to the GM for a proposed defense, whether or not the defender has that trait", async () => {
    for (const at of ["guard", "rival"]) {
      const { gm, ana } = await runners();
      await ana.begin("attack", { as: "mage", at, defendWith: ["Firearms"] });
      expect([ana.cast.waitsFor, gm.cast.asking.question.id]).toEqual(["gm", "defend"]);
    }
  });

  test("to nobody for a defense while nobody has a player", async () => {
    const { gm } = await sharedTable(cortex, { plays: {} });
    await gm.begin("attack", { as: "guard", at: "mage", defendWith: ["Daring"] }, typed);
    expect(gm.cast.asking.question.id).toBe("pool");
  });
});
