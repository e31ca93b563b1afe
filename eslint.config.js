import js from '@eslint/js';
import globals from 'globals';

const PAGE_SCRIPTS = ['guest/toolset/page/**', 'host/cdp/src/attach/*.js'];
const APP_SOURCES = 'tests/apps/*/site/**/*.{js,jsx,mjs}';

export default [
  { ignores: ['**/target/', '**/generated/', '**/dist/', 'guest/toolset/page/built/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { ignores: PAGE_SCRIPTS, languageOptions: { globals: globals.nodeBuiltin } },
  { files: PAGE_SCRIPTS, languageOptions: { globals: globals.browser } },
  { files: ['host/cdp/**/*.js'], languageOptions: { sourceType: 'script' } },
  { files: [APP_SOURCES], languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } } },
];
