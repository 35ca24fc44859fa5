// The page's own words. tools/web/pack.py takes them from the `page` section of assets/text/.
import LANGUAGES from './languages.js';

let language;

// The words for a key, with each {name} replaced.
export function tr(key, values = {}) {
    return (LANGUAGES[language][key] ?? LANGUAGES.en[key]).replace(/\{(\w+)\}/g, (all, name) => values[name] ?? all);
}

// Takes the first of these tags that the page has, or else English.
export function useLanguage(wishes) {
    const chosen = wishes.flatMap(tag => [tag, tag.split(/[-_]/)[0]]).map(tag => tag.toLowerCase())
        .find(tag => Object.hasOwn(LANGUAGES, tag)) ?? 'en';

    if (chosen !== language) {
        document.documentElement.lang = language = chosen;
        document.querySelectorAll('[data-words]').forEach(item => item.textContent = tr(item.dataset.words));
    }
}
