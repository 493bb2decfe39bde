// The frame around every tab: the three areas, their tabs, the gallery, and the work that is open.
import { announce, box, button, element, fill } from '../dom';
import { loadDescription } from '../engine/description';
import { Form } from '../form';
import { Keeper } from '../history/keeper';
import { showHistory } from '../history/panel';
import { type Work, listWorks, readWork } from '../history/store';
import { copyToClipboard } from '../parts/exports';
import { applyToField, onRemedy } from '../parts/remedies';
import { type Fields, load, pageAddress, save, toFragment } from '../saved';
import { AREAS, type Area, tabWithId } from '../tabs';
import type { Opener, Tab } from '../tabs/tab';
import { say } from '../words';
import { brand, footer, languageButton, themeButton } from './frame';
import { guideButton } from './guide';

/** Each window remembers its own works, so a reload does not bring up another's. */
function openWorkId(tab: Tab, id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(`razbor.open.${tab.id}`, id);
    return sessionStorage.getItem(`razbor.open.${tab.id}`);
  } catch {
    return null;
  }
}

async function lastWork(tab: Tab): Promise<Work | { fields: Fields }> {
  try {
    const id = openWorkId(tab) ?? (await listWorks()).find((work) => work.tab === tab.id)?.id;
    const work = id ? await readWork(id) : undefined;
    if (work) return work;
  } catch {
    // Without a history, what storage of version 1 holds is still there.
  }
  return { fields: load().fields[tab.id] ?? blankOf(tab) };
}

function blankOf(tab: Tab): Fields {
  return tab.blank?.() ?? tab.examples()[0]?.fields ?? {};
}

export class Shell implements Opener {
  private readonly keepers = new Map<Tab, Keeper>();
  private readonly announcements = element('div', { id: 'announcements', role: 'status' });
  private tab: Tab = tabWithId(load().tab) ?? AREAS[0].tabs[0];
  private visit = new AbortController();
  private warnedOfStorage = false;

  /** Shows the tab as it was left. `focusId` keeps the keyboard's place. */
  async show(tab = this.tab, focusId?: string): Promise<void> {
    this.tab = tab;
    await loadDescription();
    if (!this.keepers.has(tab)) {
      const work = await lastWork(tab);
      if (!this.keepers.has(tab)) this.keep(tab, work);
    }
    if (this.tab === tab) this.draw(focusId);
  }

  openNew(tabId: string, fields: Fields): void {
    const tab = tabWithId(tabId);
    if (!tab) return;
    this.start(tab, { fields }).save([]);
  }

  async openWork(id: string): Promise<void> {
    const work = await readWork(id);
    const tab = tabWithId(work?.tab);
    if (!work || !tab) return;
    this.start(tab, work);
    openWorkId(tab, id);
  }

  private start(tab: Tab, source: Work | { fields: Fields }, focusId?: string): Keeper {
    const keeper = this.keep(tab, source);
    this.tab = tab;
    this.draw(focusId);
    return keeper;
  }

  private keep(tab: Tab, source: Work | { fields: Fields }): Keeper {
    const keeper = new Keeper(tab, source);
    keeper.onSaved = (id) => {
      this.warnedOfStorage = false;
      if (this.keepers.get(tab) === keeper) openWorkId(tab, id);
    };
    keeper.onFailure = () => this.warnOfStorage();
    this.keepers.set(tab, keeper);
    return keeper;
  }

  private warnOfStorage(): void {
    if (this.warnedOfStorage) return;
    this.warnedOfStorage = true;
    announce(
      say(
        'The browser cannot keep this for your next visit',
        'Браузер не может сохранить это до следующего раза',
      ),
    );
  }

  private draw(focusId?: string): void {
    const { tab } = this;
    const keeper = this.keepers.get(tab);
    const area = AREAS.find(({ tabs }) => tabs.includes(tab));
    if (!keeper || !area) return;
    document.title = say(
      'razbor: worked solutions in informatics',
      'razbor: разбор задач по информатике',
    );
    save({ tab: tab.id });
    this.visit.abort();
    this.visit = new AbortController();
    const form = new Form(keeper.fields);
    form.onChange((name) => keeper.edited(name));
    const hasTabs = area.tabs.length > 1;
    const role = hasTabs ? { role: 'tabpanel', 'aria-labelledby': `tab-${tab.id}` } : {};
    const panel = element(
      'div',
      { id: 'panel', ...role },
      this.gallery(),
      tab.mount(form, this.visit.signal, this),
    );
    onRemedy(panel, (remedy) => {
      const named = remedy.isCommand && tabWithId(remedy.name);
      if (!named) return applyToField(panel, form, remedy);
      void this.show(named);
      return true;
    });
    const main = element('main', {}, hasTabs && this.tabList(area), panel);
    fill(document.body, this.header(area, form), main, footer(), this.announcements);
    const focused = focusId ? document.getElementById(focusId) : null;
    focused?.focus({ preventScroll: true });
    focused?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  private share(form: Form): void {
    const { fields, warning } = this.tab.link?.(form.fields) ?? { fields: form.fields };
    const link = pageAddress() + toFragment({ tab: this.tab.id, fields });
    const done = say('Link copied', 'Ссылка скопирована');
    copyToClipboard({ 'text/plain': link }, warning ? `${done}. ${warning}` : done);
  }

  private async browse(): Promise<void> {
    await Promise.all([...this.keepers.values()].map(({ settled }) => settled));
    showHistory((id) => void this.openWork(id));
  }

  private header(current: Area, form: Form): HTMLElement {
    const areas = AREAS.map((area) =>
      button(area.title(), () => void this.show(area.tabs[0], `area-${area.id}`), {
        id: `area-${area.id}`,
        'aria-current': area === current && 'page',
      }),
    );
    return element(
      'header',
      {},
      brand(),
      element('nav', { class: 'areas', 'aria-label': say('Sections', 'Разделы') }, ...areas),
      box(
        'tools',
        button(say('History', 'История'), () => void this.browse(), { id: 'history' }),
        button(say('Link', 'Ссылка'), () => this.share(form), {
          id: 'share',
          title: say('Copy a link to this exercise', 'Скопировать ссылку на это задание'),
        }),
        languageButton(() => void this.show(this.tab, 'language')),
        themeButton(),
        guideButton(),
      ),
    );
  }

  private tabList({ tabs }: Area): HTMLElement {
    const current = tabs.indexOf(this.tab);
    const keydown = (event: KeyboardEvent): void => {
      const places: Partial<Record<string, number>> = {
        ArrowLeft: current - 1,
        ArrowRight: current + 1,
        Home: 0,
        End: -1,
      };
      const index = places[event.key];
      const next = index === undefined ? undefined : tabs.at(index % tabs.length);
      if (!next) return;
      event.preventDefault();
      void this.show(next, `tab-${next.id}`);
    };
    return element(
      'div',
      { role: 'tablist', 'aria-label': say('Topics', 'Темы'), keydown },
      ...tabs.map((tab) =>
        button(tab.title(), () => void this.show(tab, `tab-${tab.id}`), {
          id: `tab-${tab.id}`,
          role: 'tab',
          'aria-controls': 'panel',
          'aria-selected': String(tab === this.tab),
          tabindex: tab === this.tab ? 0 : -1,
        }),
      ),
    );
  }

  /** An example opens as something new, and enters the history only if it is edited. */
  private gallery(): HTMLElement {
    const { tab } = this;
    const opener = (label: string, fields: Fields, id: string): HTMLElement =>
      button(label, () => this.start(tab, { fields }, id), { id });
    const examples = tab.examples();
    return box(
      'gallery',
      opener(say('Start anew', 'Начать заново'), blankOf(tab), 'anew'),
      examples.length > 0 && element('span', {}, say('Examples', 'Примеры')),
      ...examples.map(({ title, fields }, index) => opener(title, fields, `example-${index}`)),
    );
  }
}
