import { randomUUID } from 'node:crypto';
import { env } from 'node:process';
import { Router } from 'express';
import { change, read } from './db.js';

export const session = Router().post('/', (req, res) => {
  const user = read().users.find(({ name }) => name === req.body.username);
  if (!user || req.body.password !== env.STAFF_PASSWORD) return res.status(401).json({ message: 'Incorrect username or password' });
  const token = randomUUID();
  change((db) => db.sessions.push({ token, user: user.name }));
  res.cookie('sid', token, { httpOnly: true, sameSite: 'lax' }).json({ user });
});

export function requireUser(req, res, next) {
  const { sessions, users } = read();
  const sent = req.headers.cookie?.match(/\bsid=([\w-]+)/)?.[1];
  const current = sessions.find(({ token }) => token === sent);
  if (!current) return res.status(401).json({ message: 'Unauthenticated' });
  req.user = users.find(({ name }) => name === current.user);
  next();
}
