const STORAGE_KEY = 'elido-theme';

export const storedTheme = (): string => localStorage.getItem(STORAGE_KEY) ?? 'system';

export function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem(STORAGE_KEY, theme);
}
