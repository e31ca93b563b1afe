import { useCallback, useEffect, useState } from 'react';

export const language = new URLSearchParams(location.search).get('lang') ?? 'en';

/** Resolves to the answer's JSON. Unless the status is 2xx it throws, with that JSON as the error's `body`. */
export async function api(method, path, values) {
  const headers = { 'Content-Type': 'application/json', 'Accept-Language': language };
  const response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(values) });
  if (response.status === 401 && location.pathname !== '/login') location.assign('/login');
  const body = await response.json().catch(() => ({}));
  if (!response.ok) throw Object.assign(new Error(body.message ?? response.statusText), { body });
  return body;
}

export function useList(path) {
  const [records, setRecords] = useState([]);
  const reload = useCallback(() => api('GET', path).then(setRecords), [path]);
  useEffect(() => {
    reload();
  }, [reload]);
  return [records, reload];
}

export const valuesOf = (form) => Object.fromEntries(new FormData(form));
