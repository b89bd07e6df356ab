import assert from 'node:assert/strict';
import { scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

const MOST_STOPS = 40;

const focusedId = ({ page }) => page.evaluate(() => document.activeElement.id);

/** Tabs to a control, which must show that it has the focus, and presses Enter. */
async function activate({ page }, control, key = 'Shift+Tab') {
  await control.waitFor();
  for (let stops = 0; !(await control.evaluate((element) => element === document.activeElement)); stops += 1) {
    assert.ok(stops < MOST_STOPS, `${key} does not reach ${control}`);
    await page.keyboard.press(key);
  }
  assert.equal(await control.evaluate((element) => getComputedStyle(element).outlineStyle), 'solid');
  await page.keyboard.press('Enter');
}

scenario('an adventure can be won by keyboard alone', async (scene) => {
  const guest = await scene.visit();
  const { keyboard } = guest.page;
  await becomes(() => guest.at('#guest').getAttribute('aria-disabled'), 'false');
  await activate(guest, guest.at('#guest'));
  await guest.isIn('Quay');
  await becomes(() => focusedId(guest), 'command');

  await activate(guest, guest.button(/The Cellar/));
  await guest.isIn('Steps');
  await becomes(() => focusedId(guest), 'command');
  await activate(guest, guest.button('Take: candle'), 'Tab');
  await shows(guest.at('#carried'), 'candle');

  await keyboard.press('F2');
  await keyboard.type('Onward\n');
  await shows(guest.at('#chat-log'), 'Onward');
  await keyboard.press('Escape');
  await becomes(() => focusedId(guest), 'command');

  await activate(guest, guest.button('north'));
  await activate(guest, guest.button('Attack'));
  await shows(guest.at('.fighter[data-foe]'), '2/4');
  await keyboard.press('Enter');
  await guest.reads('Victory!');
  await becomes(() => focusedId(guest), 'command');
});

scenario('the command line recalls and completes, and lets Tab go on', async (scene) => {
  const guest = await scene.visit();
  await guest.entersAsGuest();
  await guest.isIn('Quay');
  const { keyboard } = guest.page;
  const lineAfter = async (key) => {
    await keyboard.press(key);
    return guest.at('#command').inputValue();
  };

  await keyboard.type('exam');
  assert.equal(await lineAfter('Tab'), 'examine');
  await keyboard.type(' FER');
  assert.equal(await lineAfter('Tab'), 'examine ferryman');
  await keyboard.type('\nscore\nunsent');
  assert.equal(await lineAfter('ArrowUp'), 'score');
  assert.equal(await lineAfter('ArrowUp'), 'examine ferryman');
  assert.equal(await lineAfter('ArrowUp'), 'examine ferryman');
  assert.equal(await lineAfter('ArrowDown'), 'score');
  assert.equal(await lineAfter('ArrowDown'), 'unsent');
  assert.equal(await lineAfter('Escape'), '');
  await keyboard.press('Tab');
  assert.notEqual(await focusedId(guest), 'command');
});

scenario('a screen reader is told of the story, questions and chat, and every control has a name', async (scene) => {
  const [ann, ben] = await scene.partyOfTwo();
  const heard = () => ben.at('[aria-live="polite"] > :not([aria-hidden])').allTextContents();
  await ann.types('chat Listen.');
  await ann.types('north');
  await ben.reads('Ann votes');
  for (const line of ['Repeat password:', '[party] Ann: Listen.', 'Ann votes to go north (1 of 2 needed).']) {
    assert.equal((await heard()).filter((text) => text === line).length, 1, line);
  }

  const tree = await ben.at('body').ariaSnapshot();
  assert.match(tree, /- textbox "Command"/);
  assert.doesNotMatch(tree, /- (button|textbox|combobox|log|img|group|complementary)\b(?! ")/);
});
