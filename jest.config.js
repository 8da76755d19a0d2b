/** @type {import('jest').Config} */
export default {
  roots: ['services', 'packages'],
  testMatch: ['**/test/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  testTimeout: 60_000,
  // Each test file's embedded store holds memory that only a new worker gives back.
  workerIdleMemoryLimit: '700MB',
  maxWorkers: 2,
  workerGracefulExitTimeout: 15_000,
};
