import Link from 'next/link';
import './style.css';

export const metadata = { title: 'Tool library' };

const PAGES = ['Tools', 'Loans', 'Notes', 'Manuals', 'Rules'];

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        <nav>
          {PAGES.map((page) => (
            <Link key={page} href={`/${page.toLowerCase()}`}>
              {page}
            </Link>
          ))}
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
