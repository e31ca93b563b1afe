import { data, Form, isRouteErrorResponse, redirect } from 'react-router';
import { keeping, requireMember, sessionOf } from '../session.server.js';
import { all, run } from '../store.server.js';

export async function loader({ request, params }) {
  const [plot] = all('SELECT * FROM plots WHERE id = ?', params.id);
  if (!plot) throw data('There is no such plot.', { status: 404 });
  const session = await sessionOf(request);
  return data({ plot, notice: session.get('notice') }, await keeping(session));
}

export async function action({ request, params }) {
  const member = await requireMember(request);
  if (request.method === 'DELETE') {
    if (member !== 'warden') throw new Response('Only the warden removes plots.', { status: 403 });
    run('DELETE FROM plots WHERE id = ?', params.id);
    return redirect('/');
  }
  const { crop, version } = Object.fromEntries(await request.formData());
  const { changes } = run('UPDATE plots SET crop = ?, version = version + 1 WHERE id = ? AND version = ?', crop, params.id, version);
  if (changes) return { message: 'Crop saved.' };
  const session = await sessionOf(request);
  session.flash('notice', 'Another member changed this plot first. Check it and try again.');
  return redirect(`/plots/${params.id}`, await keeping(session));
}

export default function Plot({ loaderData: { plot, notice }, actionData }) {
  return (
    <>
      <h1>{plot.name}</h1>
      {notice && <div className="flash">{notice}</div>}
      <p>Growing {plot.crop} on {plot.area} square metres</p>
      <Form method="post" key={plot.version}>
        <input type="hidden" name="version" value={plot.version} />
        <label>Next crop <input name="crop" /></label>
        <button>Save</button>
      </Form>
      <p role="status">{actionData?.message}</p>
      <Form method="delete"><button>Remove plot</button></Form>
    </>
  );
}

export function ErrorBoundary({ error }) {
  if (!isRouteErrorResponse(error)) throw error;
  return <section><h1>{error.status}</h1><p>{error.data}</p></section>;
}
