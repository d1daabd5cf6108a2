import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports run one way: `client → shared ← server`, and `cli → http, sockets → rooms → store`. */
function layer(files, forbidden) {
  const patterns = [{ group: forbidden, message: 'See the layers in docs/architecture.md.' }];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const serverLayers = (...names) => ['**/client/**', ...names.map((name) => `../**/${name}/*`)];

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['tests/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    files: ['{shared,server,client}/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['process', 'Buffer', 'window', 'document', 'performance', 'crypto', 'fetch', 'console'],
        ...['setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
    },
  },
  {
    files: ['client/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'JSXOpeningElement[name.name=/^(input|textarea)$/]:has(> [name.name="value"]):not(:has(> [name.name=/^(onInput|readOnly|checked)$/]))',
          message: 'Each redraw writes `value` over what is being typed. Keep that with `onInput`.',
        },
      ],
    },
  },
  layer(['shared/**'], ['node:*', '**/server/**', '**/client/**']),
  layer(['client/**'], ['node:*', '**/server/**']),
  layer(['server/**'], serverLayers('cli', 'http', 'sockets')),
  layer(['server/store/**'], serverLayers('cli', 'http', 'sockets', 'rooms')),
  layer(['server/http/**'], serverLayers('cli', 'sockets')),
  layer(['server/sockets/**'], serverLayers('cli', 'http')),
  layer(['server/cli/**'], ['**/client/*/*', '!**/client/connection/*']),
);
