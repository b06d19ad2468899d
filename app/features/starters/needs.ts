export const neededForTemplates = ["templates:manage", "document-types:manage"] as const;
export const neededForGrid = ["forms:manage", "rating:manage"] as const;
export const neededForStarters = [...neededForTemplates, ...neededForGrid];
