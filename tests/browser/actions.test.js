import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { Hand } from './hand.js';
import { onEachScreen, scenario } from './support/scene.js';
import { SCREENS } from './support/screens.js';
import { becomes, shows } from './support/wait.js';

const FAIR = { 'worlds.dir': fileURLToPath(new URL('action-worlds', import.meta.url)), 'worlds.start': 'gate' };

/** A guest who has started the fair and chosen its one class. */
async function atTheFair(scene, device) {
  const player = await scene.visit('/', device);
  const name = await player.entersAsGuest();
  const hand = new Hand(player);
  await hand.starts('The Fair');
  await hand.pressesIn('#choices', '1*');
  return { player, hand, name };
}

/** The story has at least this share of the screen's height, and nothing sticks out sideways. */
async function assertRoomForStory({ page }, share) {
  const { story, wide } = await page.evaluate(() => ({
    story: document.getElementById('story').clientHeight / innerHeight,
    wide: [...document.querySelectorAll('#dock *')].some((one) => one.getBoundingClientRect().right > innerWidth),
  }));
  assert.ok(story >= share, `The story has only ${story} of the screen`);
  assert.equal(wide, false);
}

/** From the green, with the key still in the chest. */
async function winTheFair(hand) {
  await hand.handles('Open: chest', 'Take all: chest');
  await hand.handles('Options: wicket', 'Unlock: wicket');
  await hand.handles('Open: wicket');
  await hand.walks('n');
  await hand.walks('u');
  await hand.handles('Options: bell', 'Ring: bell');
}

onEachScreen(
  'containers, shops, gifts and tools need no keyboard',
  async (scene) => {
    const { player, hand } = await atTheFair(scene);
    await assertRoomForStory(player, 0.5);

    await hand.handles('Options: chest');
    assert.doesNotMatch(await player.at('#sheet').innerText(), /spoon/);
    await hand.presses('Open: chest');
    await shows(player.at('#sheet'), /tin key[^]*spoon ×2[^]*oil can[^]*3 gold/);
    await hand.presses('Take: 3 gold', 'Take: spoon', 'Take: oil can', 'Put something in…', 'bun', 'Back');
    await shows(player.at('#sheet'), /tin key\s+Take\s+spoon\s+Take\s+bun\s+Take\s+Put/);
    await hand.presses('Dismiss', 'Shop');

    await shows(player.at('#sheet'), /13 gold[^]*<i>big<\/i> mallet\s+3 damage\s+6 gold/);
    assert.equal(await player.button('Buy: crown, 500 gold').getAttribute('aria-disabled'), 'true');
    await assertRoomForStory(player, 0.33);
    await hand.presses('Buy: <i>big</i> mallet, 6 gold', 'Sell', 'Sell: spoon, 2 gold');
    await shows(player.at('#sheet-head'), '9 gold');
    await hand.presses('Dismiss');

    await hand.handles('Equip: <i>big</i> mallet');
    await becomes(() => player.at('#carried [data-attrib*="w"] .name').textContent(), '<i>big</i> mallet');
    await hand.handles('Options: ticket', 'Give to…', 'pedlar');
    await player.reads('The pedlar clips it.');
    await hand.handles('Options: oil can', 'Use on…', 'crank');
    await player.reads('The crank stops squeaking.');
    await hand.handles('Options: oil can', 'Put in…', 'chest');
    await player.reads('You put the oil can in the chest.');
  },
  FAIR,
);

onEachScreen(
  "a world's own verbs and its secrets are found only by looking, and a win shows its time and rank",
  async (scene) => {
    const { player, hand } = await atTheFair(scene);
    assert.doesNotMatch(await player.page.content(), /\b(wind|whistle|needle|thread)\b/i);

    await hand.handles('Options: crank', 'Wind: crank');
    await player.reads('An organ plays.');
    await hand.handles('Options: straw', 'Search: straw');
    await hand.handles('Options: needle', 'Thread: needle');
    await player.reads('Missed.');
    await hand.presses('Actions', 'Try something…', 'Whistle');
    await player.reads('A dog looks round.');
    await hand.presses('Actions', 'Try something…', 'Say a word…', 'R', 'roll', 'U', 'up', 'Say: roll up');
    await player.reads('A crowd gathers.');
    await hand.presses('Actions', 'Quests');
    await player.reads(/Quests\s+Opening Day[^]*Climb the tower/);
    assert.equal(await player.button('Hint').getAttribute('data-command'), 'hint');

    await winTheFair(hand);
    await shows(player.at('#victory'), /Won: The Fair\s+Time 2 · Rank 1/);
    await hand.presses('Scores');
    await player.reads(/Scores\s+.*The Fair.*\s+1\. \w+/);
    await hand.presses('Dismiss');
    assert.equal(await player.at('#victory').isVisible(), false);
  },
  FAIR,
);

onEachScreen(
  'a fight takes targets, skills and items, and afterwards the hero loots, rests and learns',
  async (scene) => {
    const { player, hand } = await atTheFair(scene);
    await hand.walks('e');
    await shows(player.at('#round'), 'Your turn');
    await assertRoomForStory(player, 0.45);

    const goat = player.at('.fighter').filter({ hasText: 'goat' });
    await hand.pressesIn('#order', (await goat.innerText()).replace(/\s+/g, ' '));
    await hand.presses('Sharp jab*');
    await shows(goat, '2/7');
    assert.equal(await player.button(/Sharp jab\s*ready in 9/).getAttribute('aria-disabled'), 'true');
    await hand.presses('Items', 'Use: bun');
    await player.reads('Currants.');
    await hand.presses('Attack');
    await becomes(() => player.at('.fighter[data-foe] .name').allInnerTexts(), ['goose']);
    await hand.presses('Attack', 'Auto');

    await hand.presses('Loot');
    await shows(player.at('#hero'), '12 gold');
    await hand.presses('Rest');
    await shows(player.at('#hero'), '30/30');
    await hand.presses('Actions', 'Search', 'Learn', 'Learn: clang');
    await shows(player.at('#sheet'), /Points to spend: 0[^]*clang\s+Deafens every foe.\s+Use[^]*solder/);
  },
  FAIR,
);

scenario(
  'friends give to each other and heal each other, in any language',
  async (scene) => {
    const { player: host, name } = await atTheFair(scene);
    const friend = await scene.visit(await host.partyPath(), { ...SCREENS.phone, locale: 'bg' });
    await friend.entersAsGuest();
    const hand = new Hand(friend);
    await hand.pressesIn('#choices', '1*');
    await assertRoomForStory(friend, 0.5);

    await hand.handles('Избор: bun', 'Дай на…', name);
    await shows(host.at('#carried'), /bun\s+×2/);
    await hand.presses('Действия', 'Умения', 'Ползвай върху… patch', `patch: ${name}`);
    await host.reads(/uses patch on you/);
    await hand.handles('Отвори: chest', 'Вземи: 3 злато', 'Вземи: oil can', 'Скрий');
    await hand.handles('Избор: oil can', 'Ползвай върху…', 'crank');
    await friend.reads('The crank stops squeaking.');
    await hand.presses('Дюкян', 'Купи: bun, 2 злато');
    await becomes(() => friend.at('#carried .name').allTextContents(), ['ticket', 'oil can', 'bun']);
  },
  FAIR,
);

scenario(
  'a menu opens and closes by keyboard, and goes when its thing does',
  async (scene) => {
    const { player, hand } = await atTheFair(scene);
    const { keyboard } = player.page;
    const focused = () => player.page.evaluate(() => document.activeElement.id);
    await player.button('Options: bun').focus();
    await keyboard.press('Enter');
    await becomes(focused, 'sheet');
    await keyboard.press('Escape');
    await becomes(() => player.at('#sheet').isVisible(), false);
    assert.equal(await focused(), 'command');

    await hand.handles('Options: bun');
    await player.types('eat bun');
    await becomes(() => player.at('#sheet').isVisible(), false);
    await hand.presses('Actions');
    await player.types('east');
    await becomes(() => player.at('#sheet').isVisible(), false);
  },
  FAIR,
);
