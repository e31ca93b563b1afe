import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { Router } from 'express';
import { insert, read } from './db.js';

export const inspections = Router()
  .get('/', (_req, res) => res.json(read().inspections))
  .post('/', (req, res) => {
    const { equipment, status, message } = req.body;
    writeFileSync(`storage/certificates/${randomUUID()}.txt`, `${equipment}: ${status}\n${message}\n`);
    res.status(201).json(insert('inspections', { equipment, status, message }));
  });
