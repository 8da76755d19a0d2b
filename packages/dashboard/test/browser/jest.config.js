import root from '../../../../jest.config.js';

/** @type {import('jest').Config} */
export default { ...root, roots: ['.'], testMatch: ['**/*.browser.ts'], testTimeout: 120_000 };
