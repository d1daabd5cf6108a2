export default {
  roots: ['<rootDir>/tests'],
  globalSetup: '<rootDir>/tests/support/set-up.js',
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/tests/install/'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '^.+\\.tsx?$': ['ts-jest', { useESM: true, diagnostics: { ignoreCodes: [151002] } }],
  },
  // Only a guard against hangs: no test asserts on speed.
  testTimeout: 180_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
