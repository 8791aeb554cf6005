const agent = navigator.userAgent;

// Safari, and every browser on an iPhone or iPad.
export const isApple = navigator.vendor.startsWith("Apple");
export const isApplePhone = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
export const isAndroid = /Android/.test(agent);
export const isInstalled = Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
