// The public API.
export * from './api.js';
export {
  type ContainerOptions,
  createContainer,
  playDialogue,
} from './container/create-container.js';
