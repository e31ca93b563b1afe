// The systems that get a binary, as npm and Python's installers know them. .ci/dist.sh builds for them.

/**
 * @typedef {object} System
 * @property {string} program The binary's file name.
 * @property {{ os: string[], cpu: string[], libc?: string[] }} npm
 * @property {string} wheel The platform tag, which names the oldest system that the binary runs on.
 */

/** @type {Record<string, System>} */
export const SYSTEMS = {
  'linux-x64': {
    program: 'tabwarden',
    npm: { os: ['linux'], cpu: ['x64'], libc: ['glibc'] },
    wheel: 'manylinux_2_17_x86_64.manylinux2014_x86_64',
  },
  'linux-arm64': {
    program: 'tabwarden',
    npm: { os: ['linux'], cpu: ['arm64'], libc: ['glibc'] },
    wheel: 'manylinux_2_17_aarch64.manylinux2014_aarch64',
  },
  'macos-arm64': { program: 'tabwarden', npm: { os: ['darwin'], cpu: ['arm64'] }, wheel: 'macosx_13_0_arm64' },
  'macos-x64': { program: 'tabwarden', npm: { os: ['darwin'], cpu: ['x64'] }, wheel: 'macosx_13_0_x86_64' },
  // Windows on Arm runs x64 programs.
  'windows-x64': { program: 'tabwarden.exe', npm: { os: ['win32'], cpu: ['x64', 'arm64'] }, wheel: 'win_amd64' },
};
