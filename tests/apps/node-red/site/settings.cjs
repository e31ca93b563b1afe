const { hashSync } = require('bcryptjs');
const { env } = require('node:process');

const password = hashSync(env.EDITOR_PASSWORD, 8);
const writers = ['admin', 'colleague', 'newcomer', 'forgetful', 'leaver'];

module.exports = {
  uiHost: '127.0.0.1',
  flowFile: 'flows.json',
  credentialSecret: false,
  adminAuth: {
    type: 'credentials',
    users: [...writers.map((username) => ({ username, password, permissions: '*' })), { username: 'viewer', password, permissions: 'read' }],
  },
  contextStorage: { default: { module: 'localfilesystem', config: { cache: false } } },
  runtimeState: { enabled: true, ui: true },
  telemetry: { enabled: false, updateNotification: false },
  externalModules: { autoInstall: false, palette: { allowUpload: false } },
  editorTheme: { tours: false, palette: { catalogues: [] }, projects: { enabled: false } },
};
