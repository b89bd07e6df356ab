import assert from 'node:assert/strict';
import { PHONE, scenario } from './support/scene.js';
import { eventually, shows } from './support/wait.js';

/** Nothing sticks out sideways, the page does not scroll, and the story has room. */
async function assertFits({ page }) {
  const found = await page.evaluate(({ width, height }) => {
    const drawn = [...document.querySelectorAll('body :not(svg *, #announcer *)')];
    const outside = drawn.filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < -1 || right > width + 1;
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      outside: outside.map((element) => element.outerText),
      scrolls: scrollWidth > width || scrollHeight > height,
      cramped: document.querySelector('#story:not(:empty)')?.clientHeight < 80,
    };
  }, PHONE.viewport);
  assert.deepEqual(found, { outside: [], scrolls: false, cramped: false });
}

async function assertDrawersFit(player) {
  for (const name of ['party', 'chat', 'map', 'things']) {
    await player.at(`#tabs [data-drawer="${name}"]`).tap();
    await player.at(`aside [data-drawer="${name}"]`).first().waitFor();
    await assertFits(player);
  }
  await player.at('#tabs [aria-expanded="true"]').tap();
  await assertFits(player);
}

scenario('a friend on a phone 360 pixels wide joins, chats, votes and wins', async (scene) => {
  const ann = await scene.visit();
  await ann.registers('Wilhelminamaximiliam');
  await ann.types('play cellar');
  const phone = await scene.visit(await ann.partyPath(), PHONE);
  await assertFits(phone);
  await phone.entersAsGuest();
  await phone.isIn('Steps');

  await ann.types(`chat ${'w'.repeat(200)}`);
  await ann.types(`say ${'w'.repeat(200)}`);
  await ann.types('north');
  await phone.reads('[party] Wilhelminamaximiliam: www');
  await shows(phone.at('#exits'), '1 of 2');
  await assertDrawersFit(phone);

  await phone.button(/^north/).tap();
  await phone.isIn('Vault');
  await assertDrawersFit(phone);
  await ann.types('attack');
  await phone.button('Attack').tap();
  await phone.reads('Victory!');
});

scenario(
  'the bundled town fits a phone in every language',
  async (scene) => {
    const phone = await scene.visit('/', PHONE);
    await phone.entersAsGuest();
    await phone.types('map');
    await phone.at('#story .drawing').first().waitFor();
    for (const language of ['es', 'de', 'bg', 'en']) {
      const exits = await phone.at('#exits').innerText();
      await phone.at('#language').selectOption(language);
      await eventually(async () => assert.notEqual(await phone.at('#exits').innerText(), exits));
      assert.equal(await phone.at('html').getAttribute('lang'), language);
      await assertDrawersFit(phone);
    }
  },
  { 'worlds.bundled': 'on', 'worlds.start': 'town' },
);
