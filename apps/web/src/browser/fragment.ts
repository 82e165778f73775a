/** Takes the fragment out of the address bar, so that it is neither shared by mistake nor read again after a reload. */
export function clearFragment(): void {
  history.replaceState(history.state, '', location.pathname + location.search);
}
