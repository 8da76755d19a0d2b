export * from './product.ts';
export * from './receiver.ts';
export * from './throwaway-stores.ts';
export * from './until.ts';
export * from './workspace.ts';
