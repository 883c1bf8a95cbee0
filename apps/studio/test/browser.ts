import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { vowelWav } from "../../cli/test/program.ts";

export { vowelWav, workplace } from "../../cli/test/program.ts";

/** A test that is skipped without a browser. */
export const browserTest = test.skipIf(inject("browser") === "");

/** Starts Chromium for a file's tests. Its microphone hears a breathy vowel at 180 Hz, over and over. */
export function useBrowser() {
  let browser: Browser;
  let folder: string;
  beforeAll(async () => {
    if (inject("browser") === "") return;
    folder = mkdtempSync(join(tmpdir(), "vq-microphone-"));
    const voice = join(folder, "voice.wav");
    writeFileSync(voice, vowelWav({ quality: "breathy", f0: 180, seconds: 4, rate: 48_000, paddingSeconds: 0.1 }));
    const microphone = ["--use-fake-device-for-media-stream", `--use-file-for-fake-audio-capture=${voice}`];
    browser = await chromium.launch({
      executablePath: inject("browser"),
      args: [...microphone, "--disable-gpu", "--disable-quic"],
    });
  });
  afterAll(async () => {
    await browser?.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  });

  /** A page in a fresh profile. The test fails if the page throws, or asks anything of another address. */
  return async function open(path = "", options = { permissions: ["microphone"] }) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(90_000);
    const url = new URL(path, inject("address")).href;
    const faults = [];
    const isOwn = (other) =>
      other === url || other.replace(/^blob:/, "").startsWith(inject("address")) || other.startsWith("data:");
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    context.on("weberror", (error) => faults.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Files for an input, by name. */
export const filesOf = (files) =>
  Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  }));

/** The bytes that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path());
}

/** Waits until what is visible under a selector has a text. */
export const sees = (page, selector, hasText) =>
  page.locator(selector, { hasText }).filter({ visible: true }).first().waitFor();
