import { expect, goTo, openSample, reloadOffline, test } from "./support/app.js";

test("files are read offline in any encoding, and a wrong one is named", async ({ page }) => {
  const give = (name, buffer) => page.getByLabel("Add a pack").setInputFiles({ name, mimeType: "text/plain", buffer });
  await openSample(page, "GURPS");
  await reloadOffline(page);
  await goTo(page, "Settings");
  const review = page.getByRole("region", { name: "Review" });

  await give("ansi.csv", Buffer.from("Name,Type,Drain code\r\nD\xe9tecter l\x92ennemi,mana,(F/2)M\r\n", "latin1"));
  await expect(review).toContainText("Détecter l’ennemi");
  await give("unicode.txt", Buffer.from("\ufeffName\tType\tDrain code\r\nИскра\tmana\t(F/2)M\r\n", "utf16le"));
  await expect(review).toContainText("Искра");

  await give("spells.xlsx", Buffer.from("PK\x03\x04\0\0"));
  await expect(page.getByRole("alert")).toContainText("spells.xlsx is a workbook");
  await give("friday.json", Buffer.from('{"leyline":"campaign","format":1,"count":1,"log":['));
  await expect(page.getByRole("alert")).toContainText("is a campaign export. Open it with “Import a campaign”");
});
