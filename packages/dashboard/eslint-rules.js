import reactHooks from 'eslint-plugin-react-hooks';

export const reactRules = { ...reactHooks.configs.flat.recommended, files: ['packages/dashboard/src/**/*.{ts,tsx}'] };
