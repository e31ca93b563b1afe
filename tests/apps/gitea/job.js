// The writer plans a second edition: a milestone, an issue that waits on another, and a first commit towards it.

const NOTE = 'March has none.\nSee the attached list.';
const PHASES = 'March\n  8: full moon\n  23: new moon\n';
const OF_THE_ISSUE = "JOIN issue ON issue.id = issue_id AND issue.name = 'Moon phases are missing'";

export const job = ({ git, has }) => ({
  name: 'Plan a milestone, open an issue and commit a file',
  async play(agent) {
    await agent.open('/user/login');
    await agent.fill([['textbox "Username or Email Address *"', 'writer'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
    await agent.click('button "Sign In"');
    await agent.click('link "writer/almanac"');
    await agent.click('link "Issues 7"');
    await agent.click({ line: 'link "Milestones"', after: 'link "Labels"' });
    await agent.click('link "New Milestone"');
    await agent.fill([['textbox "Title"', 'Second edition'], ['textbox "Due Date', '2031-03-01']]);
    await agent.click('button "Create Milestone"');

    await agent.click('link "Issues 7"');
    await agent.click('link "New Issue"');
    // The lists at the side have no names, so each is known by the text before it.
    await agent.fill([
      ['textbox "Title"', 'Moon phases are missing'],
      ['textbox "Leave a comment"', NOTE],
      [{ line: 'combobox', after: '"No Label"' }, 'Second edition'],
      [{ line: 'combobox', after: '"No project"' }, 'writer'],
    ]);
    await agent.upload('button "Drop files or click here to upload."', 'phases.txt', 'Full moon on the 8th.');
    await agent.click('button "Create Issue"');
    await agent.type('combobox hint="search"', 'buoy');
    await agent.click('option "#4 Check the buoy list');
    await agent.click({ line: 'button octicon-plus', after: '"Dependencies"' });
    await agent.read('added a new dependency');

    await agent.click('link "Code"');
    await agent.select({ line: 'menu', after: '"Go to file"' }, 'New File');
    await agent.fill([['textbox "Name your file…"', 'moon.txt'], ['textbox "Editor content"', PHASES], ['textbox "Add \'', 'List the phases for #8']]);
    await agent.click('button "Commit Changes"');
    await agent.read('23: new moon');
  },
  stored: {
    'the milestone': () => has("milestone WHERE name = 'Second edition' AND date(deadline_unix, 'unixepoch', 'localtime') = '2031-03-01'"),
    'the issue': () => has("issue WHERE name = 'Moon phases are missing' AND milestone_id = 1 AND replace(content, char(13), '') = ?", NOTE),
    'its assignee': () => has(`issue_assignees ${OF_THE_ISSUE} JOIN user ON user.id = assignee_id WHERE user.name = 'writer'`),
    'its file': () => has(`attachment ${OF_THE_ISSUE} WHERE attachment.name = 'phases.txt' AND size = 21`),
    'its dependency': () => has(`issue_dependency ${OF_THE_ISSUE} WHERE dependency_id = 4`),
    'the commit': () => git('writer/almanac', 'log', '-1', '--format=%s', 'main') === 'List the phases for #8\n' && git('writer/almanac', 'show', 'main:moon.txt') === PHASES,
  },
});
