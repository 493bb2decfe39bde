// Starts the page: from a link if it was opened by one, or else where the user left off.
import { announce } from './dom';
import { loadDescription } from './engine/description';
import { adoptOldFields } from './history/transfer';
import { fromFragment, load, pageAddress } from './saved';
import { Shell } from './shell/shell';
import { tabWithId } from './tabs';
import { browserLanguage, say } from './words';

const saved = load();
const prefersDark = matchMedia('(prefers-color-scheme: dark)').matches;
document.documentElement.lang = saved.language ?? browserLanguage();
document.documentElement.dataset.theme = saved.theme ?? (prefersDark ? 'dark' : 'light');

const shell = new Shell();

async function followLink(): Promise<void> {
  const link = fromFragment(location.hash);
  if (typeof link === 'object' && tabWithId(link.tab)) {
    shell.openNew(link.tab, link.fields);
    // Otherwise a reload would put the link's text back over the user's edits.
    history.replaceState(null, '', pageAddress());
    return;
  }
  await shell.show();
  if (link)
    announce(
      say('This link needs a newer razbor', 'Для этой ссылки нужна более новая версия razbor'),
    );
}

addEventListener('hashchange', followLink);
// Where there is no history to move them to, the old fields stay where they are.
void Promise.allSettled([loadDescription(), adoptOldFields()]).then(followLink);
