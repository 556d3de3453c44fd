import './platform/no-eval';
import { mount } from 'svelte';
import App from './App.svelte';
import './ui/global.css';
import { restoreTheme } from './ui/theme';

restoreTheme();
mount(App, { target: document.getElementById('app')! });
