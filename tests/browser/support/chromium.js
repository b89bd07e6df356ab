// Starts the Chromium that $CHROMIUM names, or else the one on PATH.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM || paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('There is no chromium on PATH. Install it, or set CHROMIUM to its path.');
  return path;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    // The last keeps it from looking up any host.
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
