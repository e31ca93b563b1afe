import { mount } from 'svelte';
import App from './App.svelte';
import './shop.css';
import './theme.css';

mount(App, { target: document.getElementById('app') });
