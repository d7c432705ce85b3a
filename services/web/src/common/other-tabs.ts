const tabs = new BroadcastChannel("formwright");

/** Has the browser's other tabs fetch again what they show. */
export const alertOtherTabs = (): void => tabs.postMessage(null);

export const onAlert = (listener: () => unknown): void => tabs.addEventListener("message", listener);
