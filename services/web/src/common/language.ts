// Every text stands in both languages at the place where it is used, so that neither can be missing.
type Language = "en" | "zh-CN";

const STORAGE_KEY = "formwright.language";

function preferred(): Language {
  const chosen = globalThis.window?.localStorage.getItem(STORAGE_KEY) ?? globalThis.window?.navigator.language;
  return chosen?.startsWith("zh") ? "zh-CN" : "en";
}

/** Fixed for as long as the page is loaded. */
export const language = preferred();

export const t = (english: string, chinese: string): string => (language === "en" ? english : chinese);

/** As in "1 page" and "2 pages". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function switchLanguage(): void {
  localStorage.setItem(STORAGE_KEY, language === "en" ? "zh-CN" : "en");
  location.reload();
}

const timeFormat = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
export const formatTime = (time: string): string => timeFormat.format(new Date(time));

export const formatShare = (share: number): string => `${Math.round(share * 100)}%`;

/** Exact, however many digits it has. */
export function formatAmount(amount: string, currency: string | null): string {
  const digits = Math.min(amount.split(".")[1]?.length ?? 0, 20);
  const figures = new Intl.NumberFormat(language, { minimumFractionDigits: digits }).format(amount as `${number}`);
  return currency ? `${figures} ${currency}` : figures;
}
