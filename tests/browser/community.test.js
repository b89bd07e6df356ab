import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PASSWORD } from './support/player.js';
import { FAILED_ATTEMPT, PHONE, scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

const SQUARE = { 'worlds.dir': fileURLToPath(new URL('community-worlds', import.meta.url)), 'worlds.start': 'square' };
const MARKUP = '<img src=x onerror=alert(1)>';

/** A player, with the dialog's controls to hand. */
async function arrive(scene, name, device) {
  const player = await scene.visit('/', device);
  await (name ? player.registers(name) : player.entersAsGuest());
  const dialog = player.at('#community');
  const button = (text) => dialog.getByRole('button', { name: text, exact: true });
  return Object.assign(player, {
    field: (text) => dialog.getByRole('textbox', { name: text, exact: true }),
    // By keyboard, since quick presses at one spot would count as a double click.
    picks: (text) => button(text).press('Enter'),
    sees: (text) => shows(player.at('#community-section'), text),
    isTold: (text) => shows(player.at('#community-answer'), text),
    async opens(section) {
      if (!(await dialog.isVisible())) await player.at('#community-button').press('Enter');
      await player.at(`#community-tabs [data-section="${section}"]`).press('Enter');
    },
    async shuts() {
      await player.page.keyboard.press('Escape');
      await dialog.waitFor({ state: 'hidden' });
    },
  });
}

const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel ?? (document.activeElement.name || document.activeElement.id));

scenario(
  'a letter outlasts a refusal, new mail, a restart and a reload, and no alias diverts it',
  async (scene) => {
    scene.expected = FAILED_ATTEMPT;
    const [ann, ben] = [await arrive(scene, 'Ann'), await arrive(scene, 'Ben')];
    await ann.types('alias mail say');
    await ann.opens('mail');
    await ann.picks('Write a letter');
    await ann.page.keyboard.type('Bne');
    await ann.field('Letter').fill(`Friday; quit\n${MARKUP}`);
    await ann.picks('Send');
    await ann.isTold('There is no account');

    await ann.field('To').fill('Ben');
    await ben.types('mail ann Hello');
    await shows(ann.at('#community-tabs'), 'Mail 1');
    assert.equal(await focused(ann), 'name');
    await scene.server.restartInPlace();
    await ann.is('online');
    await ann.page.reload();
    await shows(ann.at('#community-count'), '1');
    await ann.opens('mail');
    await ann.picks('Write a letter');
    await ann.picks('Send');
    await ann.isTold('Your letter to Ben is sent.');
    await ann.picks('Done');

    await shows(ben.at('#community-count'), '1');
    await ben.opens('mail');
    await ben.picks(/^Ann new/);
    await shows(ben.at('.post > p'), `Friday; quit ${MARKUP}`);
    await ben.at('#community-count').waitFor({ state: 'hidden' });
    assert.equal(await ben.at('.post > :focus').count(), 1);
    await ben.picks('Reply: Ann');
    await ben.page.keyboard.type('Agreed.');
    await ben.picks('Send');
    await ann.sees('Agreed.');
    await ben.picks('Done');
    await ben.picks(/^Ann /);
    await ben.picks('Delete: Ann');
    await ben.sees('No letters.');
    await ben.shuts();
    assert.equal(await focused(ben), 'community-button');
  },
  SQUARE,
);

scenario(
  'friends, a channel, a listed party and a report',
  async (scene) => {
    const [ann, ben] = [await arrive(scene, 'Ann'), await arrive(scene, 'Ben')];
    await ann.opens('friends');
    await ann.field("Player's name").fill('ben');
    await ann.picks('Add friend');
    await becomes(() => ann.field("Player's name").inputValue(), '');
    await ben.opens('friends');
    await ben.picks('Accept: Ann');
    await ben.picks('Tell: Ann');
    await ben.page.keyboard.type('Psst\n');
    await ann.reads('Psst');

    await ann.opens('channels');
    await ann.field("Channel's name").fill('Wardens');
    await ann.picks('Create private');
    await ann.picks('Name tag: Wardens');
    await ann.isTold('[Wardens]');
    await ann.shuts();
    await ann.types('channel invite wardens ben');
    await ben.opens('channels');
    await ben.picks('Accept: Wardens');
    await ben.picks('Speak: Wardens');
    await ben.page.keyboard.type('Eels; all of you\n');
    await shows(ann.at('#chat-log'), '[Wardens] Ben Eels; all of you');
    assert.doesNotMatch(await ann.at('#story').innerText(), /Eels/);
    await ben.opens('channels');
    await ben.picks('Leave: Wardens');
    await becomes(() => ben.at('#chat-input').isDisabled(), true);

    await ann.opens('parties');
    await ann.field('Whom you are looking for').fill('Two more');
    await ann.picks('List my party');
    await ben.opens('parties');
    await ben.sees('Two more');
    await ben.picks('Join: Ann');
    await ann.sees('Members: 2');
    await ann.picks('Unlist');
    await ben.sees('No party is asking');

    scene.server.grant('Ben', 'admin');
    await ann.shuts();
    await ann.presses('#chat-log .player');
    await ann.picks('Report…: Ben');
    await ann.field('What happened').fill('Rude');
    await ann.picks('Report…');
    await ann.isTold('Eels; all of you');
    await ann.picks('Go ahead');
    await ann.isTold('Your report is with the admins.');
    await ben.opens('staff');
    await ben.sees('Open reports: 1');
    await ben.picks('Show reports');
    await ben.reads('Ann about Ben: Rude');
  },
  SQUARE,
);

scenario(
  'the board, the bank, a title, a parked adventure, the export and the end of an account',
  async (scene) => {
    const ann = await arrive(scene, 'Ann');
    await ann.types('take pebble');
    await ann.button('Board').click();
    await ann.field('Your message').fill('x'.repeat(1001));
    await ann.picks('Post');
    await ann.isTold('the most is 1');
    assert.equal((await ann.field('Your message').inputValue()).length, 1001);
    await ann.field('Your message').fill('Lost:\none boot');
    await ann.picks('Post');
    await becomes(() => ann.field('Your message').inputValue(), '');
    await ann.picks(/^Ann .*Lost: one boot/);
    await ann.picks('Take down: Ann');
    await ann.sees('Nothing is posted');

    await ann.opens('bank');
    await ann.picks('Deposit all');
    await ann.at('#community [name="gold"] input').fill('5');
    await ann.picks('Withdraw');
    await ann.sees(/25 gold\s+in the bank/);
    await ann.picks('Put in locker: pebble');
    await ann.picks('Take out: pebble');
    await ann.isTold('You take from your locker');
    await ann.opens('achievements');
    await ann.sees(/Earned: 1 of 2[^]*Thrift[^]*Still secret: 1/);

    await ann.opens('profile');
    await ann.field('What others read when they look at you').fill('Damp.');
    await ann.field('A title of your own').fill('of the Fen');
    await ann.picks('Save title');
    await ann.sees('Ann "of the Fen"');
    await ann.picks('Wear: the Careful');
    await ann.sees('Ann, the Careful');
    await ann.picks('Save description');
    await ann.isTold('Others will read that');
    const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.picks('Download my data')]);
    assert.equal(download.suggestedFilename(), 'rushlight-Ann.json');
    assert.match(JSON.stringify(JSON.parse(readFileSync(await download.path(), 'utf8'))), /Damp\./);
    await ann.shuts();

    const parks = async () => {
      for (const name of ['Actions', 'Park']) await ann.button(name).press('Enter');
    };
    await ann.types('play loft');
    await ann.isIn('Ladder');
    await parks();
    await ann.button('Resume…').press('Enter');
    await ann.picks('Resume: The Loft');
    await ann.isIn('Ladder');
    await parks();
    await ann.isIn('Square');
    await ann.types('resume 1');
    await ann.isIn('Ladder');
    await ann.page.keyboard.press('ArrowUp');
    assert.equal(await ann.at('#command:visible').inputValue(), 'resume 1');
    await ann.page.keyboard.press('Escape');

    await ann.opens('profile');
    await ann.field('A title of your own').fill('Private draft');
    await ann.picks('Delete my account…');
    await becomes(() => focused(ann), 'Password');
    await ann.page.keyboard.type(`${PASSWORD}\n`);
    await ann.is('offline');
    assert.doesNotMatch(await ann.traces(), /Private draft|Damp\.|sesame/);
  },
  SQUARE,
);

scenario(
  'on a phone, in German, every section fits and has named controls, and a guest is told what needs an account',
  async (scene) => {
    const phone = await arrive(scene, '', PHONE);
    await phone.presses('#community-button');
    await phone.sees('need an account');
    await phone.picks('Keep this hero');
    await phone.page.keyboard.type('Wilhelminamaximiliam\n');
    await phone.answers('New password:', PASSWORD);
    await phone.answers('Repeat password:', PASSWORD);
    await shows(phone.at('.who b'), 'Wilhelminamaximiliam');
    for (const verb of ['mail Wilhelminamaximiliam', 'board post', 'parties open']) await phone.types(`${verb} ${'w'.repeat(100)}`);
    await phone.at('#language').selectOption('de');

    for (const section of ['mail', 'boards', 'friends', 'channels', 'parties', 'bank', 'achievements', 'parked', 'profile', 'report']) {
      await phone.opens(section);
      const outside = await phone.at('#community *').evaluateAll(
        (all, width) => all.filter((one) => one.getBoundingClientRect().right > width + 1).map((one) => one.textContent),
        PHONE.viewport.width,
      );
      assert.deepEqual(outside, [], section);
      assert.doesNotMatch(await phone.at('#community').ariaSnapshot(), /- (button|textbox|spinbutton|dialog|navigation)\b(?! ")/);
    }
    await phone.opens('bank');
    await phone.picks('Alles einzahlen');
    await phone.sees(/30 Gold\s+auf der Bank/);
  },
  SQUARE,
);

scenario('a tap runs none of the help’s examples that would send or change something', async (scene) => {
  const { page } = await scene.visit();
  const run = ['mail', 'mail read 2', 'board read 2', 'resume 2', 'friends'];
  const held = ['mail bob Friday at eight?', 'mail delete 2', 'board remove 2', 'resume forget 2', 'title 2', 'unregister', 'deposit all'];
  const ran = await page.evaluate(async (lines) => {
    const { readSuggestion } = await import('/suggestions.js');
    return lines.filter((line) => readSuggestion(line).needs === 'nothing');
  }, [...run, ...held]);
  assert.deepEqual(ran, run);
});
