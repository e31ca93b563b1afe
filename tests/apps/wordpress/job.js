// The editor publishes the new ferry times with a tag and a picture, then takes the old post off the site.

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const LINES = ['The ferry leaves on the hour.', 'The last one is at six.'];
const CONTENT = LINES.map((line) => `<!-- wp:paragraph -->\n<p>${line}</p>\n<!-- /wp:paragraph -->`).join('\n\n');
const THE_POST = "(SELECT ID FROM wp_posts WHERE post_title = 'New ferry times' AND post_type = 'post')";
const THE_PICTURE = "(SELECT ID FROM wp_posts WHERE post_title = 'ferry' AND post_type = 'attachment')";

export const job = ({ has }) => ({
  name: 'Publish a post, and withdraw the old one',
  async play(agent) {
    await agent.open('/wp-admin/');
    await agent.fill([['textbox "Username or Email Address"', 'admin'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Log In"');
    await agent.click({ line: 'link "Add New"', after: '"All Posts"' });
    // The editor is drawn some time after its page has loaded.
    await agent.type('textbox "Add title"', 'New ferry times');
    await agent.click('button "Add default block"');
    await agent.type('document "Empty block', LINES.join('\n'));
    await agent.click({ line: 'button "Post"', after: '"Editor settings"' });
    await agent.click('button "Tags"');
    await agent.type('combobox "Add New Tag"', 'timetable\n');
    await agent.click('button "Featured image"');
    await agent.click('button "Set featured image"');
    await agent.upload('button "Select Files', 'ferry.gif', PIXEL);
    await agent.fill([['textbox "Alt Text"', 'The ferry at the quay']]);
    await agent.click('button "Set featured image"');
    await agent.click('button "Publish"');
    await agent.click({ line: 'button "Publish"', after: '"Editor publish"' });
    await agent.read('is now live');

    await agent.click('link "View Posts"');
    await agent.click('button "Quick edit “Old ferry times” inline"');
    await agent.fill([['combobox "Tags"', 'outdated'], ['combobox "Status"', 'Draft']]);
    await agent.click('button "Update"');
  },
  stored: {
    'the post': () => has(`wp_posts WHERE ID = ${THE_POST} AND post_status = 'publish' AND post_content = '${CONTENT}'`),
    'its tag': () => has(`wp_term_relationships JOIN wp_term_taxonomy USING (term_taxonomy_id) JOIN wp_terms USING (term_id) WHERE object_id = ${THE_POST} AND name = 'timetable'`),
    'its picture': () => has(`wp_postmeta WHERE post_id = ${THE_POST} AND meta_key = '_thumbnail_id' AND meta_value = ${THE_PICTURE}`),
    "the picture's text": () => has(`wp_postmeta WHERE post_id = ${THE_PICTURE} AND meta_key = '_wp_attachment_image_alt' AND meta_value = 'The ferry at the quay'`),
    'the old post, as a draft': () => has("wp_posts WHERE ID = 102 AND post_title = 'Old ferry times' AND post_status = 'draft'"),
    'its new tag': () => has("wp_term_relationships JOIN wp_term_taxonomy USING (term_taxonomy_id) JOIN wp_terms USING (term_id) WHERE object_id = 102 AND name = 'outdated'"),
  },
});
