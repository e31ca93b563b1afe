import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import App from './App.jsx';
import './shop.css';
import './theme.css';

createRoot(document.getElementById('app')).render(createElement(App));
