// The screens that players have, as options for `scene.visit` or for Playwright's `newContext`.

export const SCREENS = {
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
};

/** The phone, turned on its side. */
export const LANDSCAPE = { width: 720, height: 390 };
