// The least that must be sent to turn one text into another.

/** @param {string} text Each line keeps its end. */
const linesOf = (text) => text.split(/(?<=\n)/);

/**
 * @param {string} old
 * @param {string} now
 * @returns {{head: number, tail: number}} How many lines they share at each end, with no line counted twice.
 */
export function sharedLines(old, now) {
  const [before, after] = [linesOf(old), linesOf(now)];
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { head, tail };
}

/**
 * @param {string} old
 * @param {string} now
 * @returns {{before: string, after: string}} Whole lines. `before` is in `old` just once.
 */
export function passageBetween(old, now) {
  const lines = linesOf(old);
  let { head, tail } = sharedLines(old, now);
  /** @param {string[]} all */
  const middle = (all) => all.slice(head, all.length - tail).join('');
  /** @param {string} passage */
  const isUnique = (passage) => passage !== '' && old.indexOf(passage) === old.lastIndexOf(passage);
  for (let round = 0; head + tail > 0 && !isUnique(middle(lines)); round += 1) {
    // It grows faster in a text that repeats itself at length.
    const step = 1 + (round >> 3) ** 2;
    if (tail === 0 || (head > 0 && round % 2 === 0)) head = Math.max(head - step, 0);
    else tail = Math.max(tail - step, 0);
  }
  return { before: middle(lines), after: middle(linesOf(now)) };
}
