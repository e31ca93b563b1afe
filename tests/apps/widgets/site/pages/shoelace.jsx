import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/components/button/button.js';
import '@shoelace-style/shoelace/dist/components/dropdown/dropdown.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/menu/menu.js';
import '@shoelace-style/shoelace/dist/components/menu-item/menu-item.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/range/range.js';
import '@shoelace-style/shoelace/dist/components/rating/rating.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/components/switch/switch.js';
import { add, keep } from '../form.jsx';

const options = (labels) => labels.map((label) => `<sl-option value="${label.toLowerCase()}">${label}</sl-option>`).join('');
const watch = (name, markup, property = 'value') => add(markup).addEventListener('sl-change', ({ target }) => keep(name)(target[property]));

watch('nick', '<sl-input label="Nickname"></sl-input>');
watch('due', '<sl-input label="Due" type="date"></sl-input>');
watch('priority', `<sl-select label="Priority" value="low">${options(['Low', 'High'])}</sl-select>`);
watch('colours', `<sl-select label="Colours" multiple>${options(['Red', 'Green', 'Blue'])}</sl-select>`);
watch('volume', '<sl-range label="Volume"></sl-range>');
watch('stars', '<sl-rating label="Stars"></sl-rating>');
watch('notify', '<sl-switch>Notify</sl-switch>', 'checked');
add('<sl-dropdown><sl-button slot="trigger">Actions</sl-button><sl-menu><sl-menu-item>Archive</sl-menu-item><sl-menu-item>Duplicate</sl-menu-item></sl-menu></sl-dropdown>')
  .addEventListener('sl-select', ({ detail }) => keep('menu')(detail.item.textContent));
