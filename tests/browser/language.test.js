import assert from 'node:assert/strict';
import { PASSWORD } from './support/player.js';
import { scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

scenario("the page and the game follow the browser's language, the picker and `set language`", async (scene) => {
  const guest = await scene.visit('/', { locale: 'es-MX' });
  await shows(guest.at('#prompt'), 'Nombre');
  await guest.button('Entrar como invitado').click();
  await guest.button('norte').click();
  await guest.isIn('Lane');

  await guest.page.getByLabel('Idioma').selectOption('de');
  await shows(guest.at('#exits'), /süden/i);
  await guest.button('Gruppe gründen').waitFor();

  await guest.types('set language bg');
  await guest.button('Създай група').waitFor();
  await guest.page.reload();
  await shows(guest.at('#exits'), 'юг');
  await becomes(() => guest.at('html').getAttribute('lang'), 'bg');
  assert.equal(await guest.at('#language').inputValue(), 'bg');
});

scenario("a browser's language is only a default, and an account keeps the one that was picked", async (scene) => {
  const home = await scene.visit();
  await home.registers('Ann');
  const away = await scene.visit('/', { locale: 'de-DE' });
  await away.answers('Name:', `connect ann ${PASSWORD}`);
  await shows(away.at('#exits'), /norden/i);
  await away.page.reload();
  await away.is('online');
  assert.doesNotMatch(await away.at('#story').innerText(), /guest|gast/i);

  const comesHome = async (north, language) => {
    await home.at('#reconnect').click();
    await home.answers('Name:', `connect ann ${PASSWORD}`);
    await shows(home.at('#exits'), north);
    assert.equal(await home.at('#language').inputValue(), language);
  };
  await comesHome('north', 'en');

  await home.types('set language es');
  await shows(home.at('#exits'), 'norte');
  await home.types('quit');
  await comesHome('norte', 'es');
});

scenario('every language has every label, with the same placeholders', async (scene) => {
  const { page } = await scene.visit();
  const labels = await page.evaluate(async () => (await import('/labels.js')).LABELS);
  const placeholders = (language) =>
    Object.fromEntries(Object.entries(labels[language]).map(([key, text]) => [key, String(text).match(/\{\w+\}/g)?.sort()]));
  for (const language of ['es', 'de', 'bg']) assert.deepEqual(placeholders(language), placeholders('en'), language);
});
