import { isRouteErrorResponse, Links, NavLink, Outlet, Scripts } from 'react-router';
import { memberOf, sessionOf } from './session.server.js';

export const loader = async ({ request }) => ({ member: memberOf(await sessionOf(request)) });

export function Layout({ children }) {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <title>Allotment society</title>
        <link rel="icon" href="data:," />
        <Links />
      </head>
      <body>
        <nav>
          <NavLink to="/">Plots</NavLink> <NavLink to="/chores">Chores</NavLink> <NavLink to="/seeds">Seed swap</NavLink>
        </nav>
        <main>{children}</main>
        <Scripts />
      </body>
    </html>
  );
}

export default function Society({ loaderData: { member } }) {
  return (
    <>
      {member && <p>Gardening as {member}</p>}
      <Outlet />
    </>
  );
}

export function ErrorBoundary({ error }) {
  return <h1>{isRouteErrorResponse(error) ? error.data : 'Something broke on our side'}</h1>;
}
