import js from '@eslint/js';
import typescript from 'typescript-eslint';

export default typescript.config(
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**'],
    rules: {
      'no-nested-ternary': 'error',
      'no-cond-assign': ['error', 'always'],
      'no-return-assign': ['error', 'always'],
    },
  },
  // tsc checks the names in build.mjs; the tests mix Node's globals with the browser's.
  { files: ['**/*.mjs'], rules: { 'no-undef': 'off' } },
);
