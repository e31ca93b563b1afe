// The names of the options, which `types/` describes.

export const POLICY_OPTIONS = ['policy', 'guards', 'allowPrivateHosts', 'allowHosts', 'ruleModules'];
const HOOKS = ['approve', 'saveState', 'writeArtifact', 'resolveUpload', 'secret', 'verifier', 'record', 'log'];
export const SESSION_OPTIONS = ['browser', 'browserHeaders', 'tools', 'groups', 'inlineImages', 'savedState', 'audit', 'auditKey', ...POLICY_OPTIONS, ...HOOKS];
