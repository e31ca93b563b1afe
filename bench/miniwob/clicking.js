// Solvers for the tasks that are done by clicking.

/** @typedef {import('./agent.js').Agent} Agent */
/** @typedef {import('./agent.js').Line} Line */

/** @param {Agent} agent */
const clickNamedButton = (agent) => agent.click(agent.all('button', agent.quoted[0])[0]);

/** @param {Agent} agent */
async function checkNamed(agent) {
  const wanted = agent.asked(/Select (.*) and click/)[0].split(', ');
  const boxes = [...agent.all('checkbox'), ...agent.all('radio')].filter((box) => wanted.includes(box.name));
  if (boxes.length > 0) await agent.fill(boxes, boxes.map(() => 'true'));
  await agent.submit();
}

/** @param {Agent} agent */
async function findLinkInSections(agent) {
  const link = () => agent.all('clickable', agent.quoted[0])[0];
  for (const section of agent.all('tab').filter((tab) => tab.rest.includes('collapsed'))) {
    if (link()) break;
    await agent.click(section);
    await agent.look();
  }
  await agent.click(link());
}

/** @param {Agent} agent */
async function expandAndSubmit(agent) {
  await agent.click(agent.all('tab')[0]);
  await agent.submit();
}

/** @param {Agent} agent */
async function handleEmail(agent) {
  const [sender] = agent.asked(/email by (\S+)/);
  const [name] = agent.all('text', sender);
  const icon = /trash|star/.exec(agent.instruction)?.[0];
  if (icon) return agent.click(agent.after(name).filter((line) => line.hint === icon)[0]);
  await agent.click(agent.lines[agent.lines.indexOf(name) - 1]);
  const isReply = agent.instruction.includes('reply');
  await agent.click(isReply ? 'Reply' : 'Forward');
  await agent.look();
  await agent.type(agent.all('textbox')[0], isReply ? agent.quoted[0] : agent.asked(/to (\S+)\.$/)[0]);
  return agent.click(agent.lines.filter((line) => line.hint.startsWith('send'))[0]);
}

/** @type {(agent: Agent, user: string, icon: string) => Line[]} */
const iconsOfPosts = (agent, user, icon) =>
  agent
    .all('text')
    .filter((line) => line.name.split(' ').includes(user))
    .map((post) => agent.after(post).filter((line) => line.hint === icon)[0]);

/** @param {Agent} agent */
async function markPosts(agent) {
  const [button, count, user] = agent.asked(/"(\w+)" button on (all|\d+) posts? by (@\w+)/);
  for (const icon of iconsOfPosts(agent, user, button.toLowerCase()).slice(0, Number(count) || undefined)) await agent.click(icon);
  await agent.submit();
}

/** @type {import('./agent.js').Solvers} */
export const CLICKING = {
  async 'buy-ticket'(agent) {
    const offers = agent.all('button').map((button) => {
      const [hours, minutes] = (agent.lines[agent.lines.indexOf(button) - 1].name.match(/\d+/g) ?? []).map(Number);
      return { button, measure: /duration/.test(agent.instruction) ? hours * 60 + minutes : Number(button.name.split('$')[1]) };
    });
    offers.sort((a, b) => (a.measure - b.measure) * (/shortest|cheapest/.test(agent.instruction) ? 1 : -1));
    await agent.click(offers[0].button);
  },
  'click-button': clickNamedButton,
  async 'click-button-sequence'(agent) {
    await agent.click('ONE');
    await agent.click('TWO');
  },
  'click-checkboxes': checkNamed,
  'click-checkboxes-large': checkNamed,
  'click-checkboxes-transfer': checkNamed,
  'click-collapsible': expandAndSubmit,
  'click-collapsible-2': findLinkInSections,
  async 'click-color'(agent) {
    const colour = agent.hinted('query-color')[0]?.hint.split(' ')[1] ?? agent.asked(/the (\w+) colored/)[0];
    await agent.click(agent.hinted(colour).slice(-1)[0]);
  },
  'click-dialog': (agent) => agent.click('Close'),
  'click-dialog-2': (agent) => agent.click(`button "${agent.quoted[0].replace(/^x$/, 'Close')}"`),
  'click-link': (agent) => agent.click(agent.all('clickable', agent.quoted[0])[0]),
  async 'click-menu'(agent) {
    const path = agent.asked(/Select (.*)/)[0].split('>');
    for (const name of path.slice(0, -1)) await agent.call('hover', { ref: `menuitem "${name}"` });
    await agent.click(`menuitem "${path.at(-1)}"`);
  },
  'click-option': checkNamed,
  'click-tab': (agent) => agent.click(agent.asked(/(Tab #\d+)/)[0]),
  'click-tab-2': findLinkInSections,
  'click-tab-2-hard': findLinkInSections,
  'click-test': (agent) => agent.click(agent.all('button')[0]),
  'click-test-2': (agent) => agent.click('ONE'),
  async 'click-widget'(agent) {
    const [kind] = agent.quoted;
    const fields = agent.all('textbox').filter((field) => field.rest.includes('multiline') === (kind === 'textarea'));
    await agent.click((kind.startsWith('text') ? fields : agent.all(kind))[0]);
  },
  'email-inbox': handleEmail,
  'email-inbox-delete': handleEmail,
  'email-inbox-forward': handleEmail,
  'email-inbox-important': handleEmail,
  'email-inbox-reply': handleEmail,
  'focus-text': (agent) => agent.click(agent.all('textbox')[0]),
  'focus-text-2': (agent) => agent.click(agent.all('textbox')[Number(agent.asked(/(\d)/)[0]) - 1]),
  async 'navigate-tree'(agent) {
    const shown = () => agent.lines.find((line) => line.name === agent.quoted[0]);
    while (!shown()) {
      await agent.click(agent.hinted('expandable-hitarea')[0]);
      await agent.look();
    }
    await agent.click(`text=${agent.quoted[0]}`);
  },
  async 'odd-or-even'(agent) {
    for (const odd of agent.all('button', 'Odd')) {
      const [number, even] = agent.after(odd);
      await agent.click(Number(number.name) % 2 ? odd : even);
    }
    await agent.submit();
  },
  async 'phone-book'(agent) {
    const [name, detail] = agent.asked(/Find (\S+) .* their (\w+)/);
    while (agent.all('heading', name).length === 0) {
      await agent.click('link ">"');
      await agent.look();
    }
    await agent.click(agent.after(agent.all('text').filter((line) => line.name.toLowerCase() === `${detail}:`)[0])[0]);
  },
  async 'social-media'(agent) {
    const [user, button] = agent.asked(/user (@\w+), click on the "(.*)"/);
    const [icon] = iconsOfPosts(agent, user, button.toLowerCase()).filter(Boolean);
    if (icon) return agent.click(icon);
    await agent.click(iconsOfPosts(agent, user, 'more')[0]);
    return agent.click((await agent.look()).filter((line) => line.ref && line.name.startsWith(button))[0]);
  },
  'social-media-all': markPosts,
  'social-media-some': markPosts,
  'unicode-test': clickNamedButton,
};
