import { lazy, Suspense } from 'react';
import { createRoot } from 'react-dom/client';

const SECTIONS = {
  Suppliers: lazy(() => import('./pages/Suppliers.jsx')),
  Orders: lazy(() => import('./pages/Orders.jsx')),
  Stock: lazy(() => import('./pages/Stock.jsx')),
  Notes: lazy(() => import('./pages/Notes.jsx')),
  Inspections: lazy(() => import('./pages/Inspections.jsx')),
  Settings: lazy(() => import('./pages/Settings.jsx')),
};
const Login = lazy(() => import('./pages/Login.jsx'));
const pathOf = (section) => `/${section.toLowerCase()}`;

function App() {
  if (location.pathname === '/login') return <Login />;
  const Page = SECTIONS[Object.keys(SECTIONS).find((section) => pathOf(section) === location.pathname)];
  return (
    <>
      <nav style={{ display: 'flex', gap: 16 }}>
        {Object.keys(SECTIONS).map((section) => (
          <a key={section} href={pathOf(section)}>
            {section}
          </a>
        ))}
      </nav>
      <main>{Page ? <Page /> : <h1>Welcome to the stockroom</h1>}</main>
    </>
  );
}

createRoot(document.getElementById('root')).render(
  <Suspense fallback="Loading…">
    <App />
  </Suspense>,
);
