// The page's own words. Workings and messages come from the library, already translated.

export type Language = 'en' | 'ru';

export function language(): Language {
  return document.documentElement.lang === 'ru' ? 'ru' : 'en';
}

export function browserLanguage(): Language {
  return navigator.language.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}

/** Both versions stand together, so that neither can be missing. */
export function say(english: string, russian: string): string {
  return language() === 'ru' ? russian : english;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
