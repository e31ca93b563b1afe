import '@material/web/button/filled-button.js';
import '@material/web/checkbox/checkbox.js';
import '@material/web/menu/menu.js';
import '@material/web/menu/menu-item.js';
import '@material/web/radio/radio.js';
import '@material/web/select/outlined-select.js';
import '@material/web/select/select-option.js';
import '@material/web/slider/slider.js';
import '@material/web/switch/switch.js';
import '@material/web/textfield/outlined-text-field.js';
import { add, keep } from '../form.jsx';

const headlines = (tag, labels) => labels.map((label) => `<${tag} value="${label.toLowerCase()}"><div slot="headline">${label}</div></${tag}>`).join('');
const watch = (name, markup, property = 'value') => add(markup).addEventListener('change', ({ target }) => keep(name)(target[property]));

watch('nick', '<md-outlined-text-field label="Nickname"></md-outlined-text-field>');
watch('fruit', `<md-outlined-select label="Fruit">${headlines('md-select-option', ['Apple', 'Pear'])}</md-outlined-select>`);
watch('volume', '<md-slider aria-label="Volume"></md-slider>');
watch('notify', '<label><md-switch></md-switch>Notify</label>', 'selected');
watch('archive', '<label><md-checkbox></md-checkbox>Keep a copy</label>', 'checked');
watch('pet', `<div>${['Cats', 'Dogs'].map((pet) => `<md-radio id="${pet}" name="pet" value="${pet}"></md-radio><label for="${pet}">${pet}</label>`).join('')}</div>`);
const [button, menu] = add(`<div style="position: relative"><md-filled-button id="actions">Actions</md-filled-button>
  <md-menu anchor="actions">${headlines('md-menu-item', ['Archive', 'Duplicate'])}</md-menu></div>`).children;
button.onclick = () => (menu.open = true);
menu.addEventListener('close-menu', ({ detail }) => keep('menu')(detail.initiator.textContent));
