// Takes the place of files.js on Workers, where artifacts and secrets need their hooks.

export const artifactFolder = () => undefined;

export function readSecret() {
  throw new Error('on Workers, secrets come from the option secret');
}
