import { mount } from 'svelte';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import App from './App.svelte';
import { keepFocus } from './browser/focus.ts';
import { readPageData } from './browser/page-data.ts';
import { readRoute } from './browser/route.ts';

// A page that comes back from the browser's back-forward cache has closed sockets and old news.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});

// A private link, pasted over the same room's address, changes only the fragment.
addEventListener('hashchange', () => location.reload());

void readPageData().then((data) => {
  keepFocus();
  mount(App, { target: document.body, props: { route: readRoute(), data } });
});
