// Words as the server compares them.

/** @param {string} text Case and accents make no difference. */
export const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
