// JSON-RPC 2.0: reads and writes alike are posted to one address, and answered 200.

import { Router } from 'express';
import { JSONRPCErrorException, JSONRPCServer } from 'json-rpc-2.0';
import { change, read } from './db.js';

const rpc = new JSONRPCServer();
rpc.addMethod('settings.get', () => read().settings);
rpc.addMethod('settings.update', (values, user) => {
  if (!user.isManager) throw new JSONRPCErrorException('Only managers may change the settings', -32001);
  return change((db) => Object.assign(db.settings, values));
});

export const settings = Router().post('/', async (req, res) => res.json(await rpc.receive(req.body, req.user)));
