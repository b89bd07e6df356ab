// Paths are from the top of the repository, where scripts/lint-web runs ESLint.

import js from '@eslint/js';
import globals from 'globals';

const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP.map((property) => ({ property, message: 'What players write must stay text.' })),
      ],
    },
  },
  { files: ['data/web/**/*.js'], languageOptions: { globals: globals.browser }, rules: { 'no-console': 'error' } },
  { files: ['data/web/build/**/*.js'], languageOptions: { globals: { CodeMirror: 'readonly', L: 'readonly' } } },
  // The tests hand functions to the browser to run.
  { files: ['tests/browser/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
