export const calls = [];
export const jobs = [];
export const subscribers = [];
