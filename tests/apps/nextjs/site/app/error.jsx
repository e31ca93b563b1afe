'use client';

export default function Fault({ reset }) {
  return (
    <>
      <h2>That did not go as planned</h2>
      <button onClick={() => reset()}>Back to the page</button>
    </>
  );
}
