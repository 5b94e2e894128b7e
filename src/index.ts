// The public API. Whatever is exported here keeps working in every later release.
export * from './api.js';
export {
  type ContainerOptions,
  createContainer,
  playDialogue,
} from './container/create-container.js';
