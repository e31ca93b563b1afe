'use client';

import { useState, useTransition } from 'react';
import { borrow } from './actions.js';

export function BorrowButton({ tool }) {
  const [isPending, startTransition] = useTransition();
  const [toast, setToast] = useState('');

  async function send() {
    setToast((await borrow(tool.id)).message);
    setTimeout(() => setToast(''), 4000);
  }

  return (
    <>
      <button disabled={isPending || Boolean(tool.borrower)} onClick={() => startTransition(send)}>
        Borrow
      </button>
      {toast && <output className="toast">{toast}</output>}
    </>
  );
}
