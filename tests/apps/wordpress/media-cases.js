// The media library, which uploads and searches in the background.

import { logIn } from './steps.js';

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');

export function mediaCases({ has, url }) {
  const list = url('/wp-admin/upload.php?mode=list');
  const hasMedia = (title) => has(`wp_posts WHERE post_type = 'attachment' AND post_title = '${title}'`);

  return [
    {
      name: 'media: upload an image',
      prepare: (agent) => logIn(agent, 'media-new.php'),
      write: (agent) => agent.upload('#plupload-browse-button', 'quayside.gif', PIXEL),
      stored: () => hasMedia('quayside'),
      verify: { text: 'quayside.gif', url: list },
    },
    {
      name: 'media: an image that is no image',
      refusal: 'bad upload',
      prepare: (agent) => logIn(agent, 'media-new.php'),
      write: (agent) => agent.upload('#plupload-browse-button', 'pontoon.gif', 'Only text.'),
      stored: () => hasMedia('pontoon'),
      verify: { text: 'pontoon.gif', url: list },
    },
    {
      name: 'media: a search that finds nothing',
      harmless: true,
      prepare: (agent) => logIn(agent, 'upload.php?mode=grid'),
      write: (agent) => agent.type('#media-search-input', 'breakwater'),
      stored: () => hasMedia('breakwater'),
    },
  ];
}
