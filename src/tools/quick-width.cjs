// Stands in for string-width in the bundle, for Ink and the game alike. string-width has a fast path only for ASCII,
// so one border on the screen makes it compile its table of every emoji and then try each character against it.

/** Colour codes, which take no room. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they begin with the escape character
const COLOURS = /\u001b\[[\d;]*m/g;

/** ASCII, Latin letters, punctuation, arrows, mathematical signs, borders, blocks and shapes: one column each. */
const NARROW = /^[ -~\u00b0-\u017f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2605]*$/;

module.exports = function quickWidth(text, options) {
  const visible = typeof text === 'string' && options === undefined ? text.replace(COLOURS, '') : undefined;
  return visible !== undefined && NARROW.test(visible)
    ? visible.length
    : require('string-width').default(text, options);
};
