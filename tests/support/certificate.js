// @ts-nocheck
// A self-signed certificate for the loopback names, made once for each test file.

import { execFileSync } from 'node:child_process';
import { X509Certificate, createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, tempFile } from './temp.js';

let made;

/** Returns `key` and `cert` in PEM, and `spki`, the hash by which Chromium can be told to trust it. */
export function certificate() {
  if (made) return made;
  const cwd = tempDir();
  const request = `req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost
    -addext subjectAltName=DNS:localhost,DNS:*.localhost,IP:127.0.0.1 -keyout key.pem -out cert.pem`;
  execFileSync('openssl', request.split(/\s+/), { cwd, stdio: 'pipe' });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(cwd, name)));
  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
  made = { key, cert, spki: createHash('sha256').update(publicKey).digest('base64') };
  return made;
}

/** The same certificate, but valid only in the second of its making. */
export function shortLived() {
  const { key, cert } = certificate();
  return { key, cert: execFileSync('openssl', ['x509', '-signkey', tempFile('key.pem', key), '-days', '0'], { input: cert, stdio: 'pipe' }) };
}

/** A new authority. `issue(names)` gives a certificate as `{ key, cert }` and as `keyFile` and `file`. */
export function authority() {
  const cwd = tempDir();
  let issued = 0;
  function make(more) {
    const [keyFile, file] = ['key', 'pem'].map((ending) => join(cwd, `${issued}.${ending}`));
    const request = `req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=holder-${issued++}`;
    execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', file, ...more], { stdio: 'pipe' });
    return { keyFile, file, key: readFileSync(keyFile), cert: readFileSync(file) };
  }
  const own = make([]);
  const signed = ['-CA', own.file, '-CAkey', own.keyFile, '-addext', 'basicConstraints=CA:false'];
  return { ...own, issue: (names) => make([...signed, '-addext', `subjectAltName=${names}`]) };
}
