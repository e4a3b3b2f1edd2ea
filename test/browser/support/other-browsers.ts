// Playwright drives only its own builds of these two, which no Linux distribution ships. So Firefox goes by Puppeteer and
// WebKitGTK by WebDriver, and both are brought to the few things that the short suite does.
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { firefoxPath, webKitDriverPath } from "./installed.js";

const patience = 20_000;

async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 390, height: 800 },
  });
  const page = await browser.newPage();
  const at = (xpath) => page.waitForSelector(`xpath/${xpath}`, { timeout: patience });
  const isUncovered = (element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    tap: (xpath) => page.locator(`xpath/${xpath}`).setTimeout(patience).filter(isUncovered).click(),
    type: async (xpath, text) => (await at(xpath)).type(text),
    upload: async (xpath, path) => (await at(xpath)).uploadFile(path),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function launchWebKit(driverPath) {
  const port = await findFreePort("127.0.0.1");
  // Its own process group, so that the display and the browser end with it.
  const group = spawn("xvfb-run", ["--auto-servernum", driverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-group.pid);
  const server = `http://127.0.0.1:${port}`;
  const driver = await waitForServer(server, patience)
    .then(() => new Builder().usingServer(server).withCapabilities({ browserName: "MiniBrowser" }).build())
    .catch((error) => {
      stop();
      throw error;
    });
  const at = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), patience, xpath, 50);
  async function tap(xpath) {
    const element = await at(xpath);
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
    await element.click();
    return true;
  }
  // The app covers a spot that was just tapped, and redraws as the table changes.
  const notYet = (error) => (/Intercepted|Stale|NotInteractable/.test(error.name) ? false : Promise.reject(error));
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    tap: (xpath) => driver.wait(() => tap(xpath).catch(notYet), patience, xpath, 100),
    type: async (xpath, text) => (await at(xpath)).sendKeys(text),
    upload: async (xpath, path) => (await at(xpath)).sendKeys(path),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    close: () => driver.quit().finally(stop),
  };
}

export const otherBrowsers = [
  { name: "WebKit", find: webKitDriverPath, launch: launchWebKit },
  { name: "Firefox", find: firefoxPath, launch: launchFirefox },
];
