const KEPT = 40;

/** What a screen reader has been told. Each is a new node, so that the same words are spoken again. */
class Announcements {
  lines = $state.raw<{ text: string }[]>([]);

  say(text: string): void {
    this.lines = [...this.lines.slice(1 - KEPT), { text }];
  }
}

export const announcements = new Announcements();
