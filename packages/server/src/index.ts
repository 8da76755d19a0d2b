export { openEmbeddedStore } from './embedded/open-store.ts';
export { ALL_SERVICES, launch, type Launched } from './launch.ts';
export { migrationsIn } from './stores.ts';
