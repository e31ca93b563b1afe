import { requireUser } from '../lib/session.js';

export default async function Home() {
  return <h1>Welcome, {await requireUser()}</h1>;
}
