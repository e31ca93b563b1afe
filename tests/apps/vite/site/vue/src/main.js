import { createApp } from 'vue';
import App from './App.vue';
import './shop.css';
import './theme.css';

createApp(App).mount('#app');
