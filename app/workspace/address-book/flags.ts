export const flagSize = { width: 24, height: 16 };

export const flagsPath = "/ui/flags.svg";
