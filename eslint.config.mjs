import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'data', 'data-demo', '**/test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: {
        console: false,
        process: false,
        __dirname: false,
        document: false,
        localStorage: false,
      },
    },
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.*'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Every string goes through i18next.' },
        {
          selector:
            'JSXAttribute[name.name=/^(label|title|placeholder|aria-label|alt)$/] > Literal[value=/[A-Za-z] |^[A-Z]/]',
          message: 'Every string goes through i18next.',
        },
        {
          selector: 'JSXAttribute[name.name="type"] > Literal[value="number"]',
          message: 'A number input changes under the scroll wheel. Give FormField a range.',
        },
      ],
      'no-restricted-imports': [
        'error',
        { name: '@apollo/client', importNames: ['gql'], message: 'Write a .graphql file.' },
        {
          name: '@apollo/client/react',
          importNames: ['useQuery', 'useMutation', 'useSubscription'],
          message: 'Use the generated hook, or useLiveSubscription for a subscription.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { property: 'subscribeToMore', message: 'Use useLiveSubscription.' },
        { object: 'client', property: 'subscribe', message: 'Use useLiveSubscription.' },
      ],
    },
  },
  {
    // These hooks take any document, so they cannot use a generated hook.
    files: ['web/src/lib/live/*.ts'],
    rules: { 'no-restricted-imports': 'off' },
  },
  {
    // Tests need no annotations, and read answers as plain JSON.
    files: ['**/*.test.{ts,tsx}', '**/*.spec.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
    },
  },
);
